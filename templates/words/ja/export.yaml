export:
  contents: 目次
  licences: フォントとライセンス
  fonts: 使用フォント：{fonts}
  font:
    math: STIX Two Math（© The STIX Fonts Project Authors、SIL OFL 1.1）
    japanese: IPAexゴシック（© IPA、IPAフォントライセンスv1.0）
