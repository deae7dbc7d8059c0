export:
  contents: Contents
  licences: Fonts and their licences
  fonts: "Fonts: subsets of {fonts}."
  font:
    math: STIX Two Math (© The STIX Fonts Project Authors, SIL Open Font License 1.1)
    japanese: IPAexGothic (© IPA, IPA Font License 1.0)
