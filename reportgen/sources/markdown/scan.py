"""Lifts code, math, placeholders and links out of a paragraph, so that nothing in them is read as emphasis."""

import html
import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from html.entities import html5
from typing import Literal, NamedTuple

from reportgen import limits

# Noncharacters, which no text holds: two mark where a piece was lifted out, and one passes for a letter.
OPEN = "\ufdd0"
CLOSE = "\ufdd1"
LETTER = "\ufdd2"
MARKER = re.compile(f".{OPEN}([0-9]+){CLOSE}.")
# Emphasis depends on what stands beside its marks, so a marker has edges like those of what it stands for.
_EDGES = {"placeholder": "x", "br": " "}

_ESCAPE = r"\\[!-/:-@\[-`{-~]|&(?:\#[0-9]{1,7}|\#[xX][0-9a-fA-F]{1,6}|[A-Za-z0-9]{2,31});"
_TOKEN = re.compile(
    rf"(?P<text>{_ESCAPE})"
    r"""
    | (?P<br>\\\n|(?<![ ])[ ]{2,}+\n)
    | (?P<code>`++)
    | \$\$(?P<display_math>.+?)\$\$
    | \$`(?P<quoted_math>[^`]++)`\$
    | \$(?![\s$])(?P<math>(?:\\.|[^$\\`])++)(?<!\s)\$(?![0-9])
    | \{\{(?P<placeholder>[^{}]*+)\}\}
    | (?P<unclosed>\{\{)
    | <(?P<url>(?:https?://|mailto:)[^<>\s]++|[\w.+-]++@[A-Za-z0-9.-]++)>
    | (?P<bare_url>(?<![A-Za-z0-9])https?://\w(?:[^\s<>()\[\]{}`|\\*"、。，「」『』（）]|\([^\s()]*+\))*+)
    | \[\^(?P<note>[^\s\[\]]{1,100}+)\](?!\()
    | (?P<opening>!?\[)
    | (?P<closing>\])
    """,
    re.VERBOSE | re.DOTALL,
)
_TITLE = r"""(?:\s++(?P<title>"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|\([^()]*+\)))?"""
# The last form is a file name with spaces, which GitHub would leave as text.
_ADDRESS = r"""(?P<address><[^<>\n]*+>|(?:\\\S|[^\s()]|\([^\s()]*+\))*+|[^()\n"<>]+\.[A-Za-z]{2,8})"""
_DESTINATION = re.compile(rf"\(\s*+{_ADDRESS}{_TITLE}\s*+\)")
_LABEL = re.compile(r"\[([^\[\]]{0,999}+)\]")
DEFINITION = re.compile(rf"\[(?P<label>[^\[\]]{{1,999}}+)\]:\s*+(?P<address><[^<>\n]*+>|\S++){_TITLE}[ \t]*+(?:\n|\Z)")

Kind = Literal["text", "br", "code", "math", "display_math", "placeholder", "unclosed", "url", "note", "a", "img"]
_KINDS: dict[str | None, Kind] = {
    "br": "br",
    "math": "math",
    "quoted_math": "math",
    "display_math": "display_math",
    "placeholder": "placeholder",
    "unclosed": "unclosed",
    "url": "url",
    "note": "note",
}


class Address(NamedTuple):
    url: str
    title: str
    offset: int  # in the excerpt


class Piece(NamedTuple):
    kind: Kind
    content: str  # of a link or an image: its text, with markers
    start: int  # in the paragraph
    address: Address | None = None


def label_key(label: str) -> str:
    return " ".join(label.casefold().split())


def read_address(match: re.Match[str], offset: Callable[[int], int]) -> Address:
    url = match["address"]
    url = url[1:-1] if url.startswith("<") and url.endswith(">") else url
    return Address(_unescaped(url), _unescaped((match["title"] or "")[1:-1]), offset(match.start("address")))


def scan(text: str, offset: Callable[[int], int], definitions: Mapping[str, Address]) -> tuple[str, list[Piece]]:
    """The text with a marker for each piece, and the pieces."""
    if not _TOKEN.search(text):
        return text, []
    scanner = _Scanner(text, offset, definitions)
    index = 0
    while token := _TOKEN.search(text, index):
        scanner.output.append(text[index : token.start()])
        index = scanner.lift(token)
    return "".join([*scanner.output, text[index:]]), scanner.pieces


def _unescaped(text: str) -> str:
    def plain(match: re.Match[str]) -> str:
        if match[0].startswith("\\"):
            return match[0][1]
        return html.unescape(match[0]) if match[0][1] == "#" else html5.get(match[0][1:], match[0])

    return re.sub(_ESCAPE, plain, text)


class _Scanner:
    def __init__(self, text: str, offset: Callable[[int], int], definitions: Mapping[str, Address]) -> None:
        self.text = text
        self.offset = offset
        self.definitions = definitions
        self.output: list[str] = []
        self.pieces: list[Piece] = []
        self.openings: deque[tuple[int, re.Match[str]]] = deque(maxlen=limits.MARKDOWN_DEPTH)
        self.last_link = -1
        self.ticks: dict[int, list[int]] = defaultdict(list)  # where the runs of each length start
        for run in re.finditer("`+", text):
            self.ticks[len(run[0])].append(run.start())

    def lift(self, token: re.Match[str]) -> int:
        """Gives the index to go on from."""
        kind = token.lastgroup
        start = token.start()
        if kind == "code":
            return self._code(token)
        if kind == "bare_url":
            address = token[0].rstrip("?!.,:;_~'")
            self._mark(Piece("url", address, start))
            return start + len(address)
        if kind == "closing" and (end := self._link(token)):
            return end
        if kind == "opening":
            self.openings.append((len(self.output), token))
        if kind in _KINDS:
            self._mark(Piece(_KINDS[kind], token[str(kind)].strip(), start))
        elif kind == "text":
            self._mark(Piece("text", _unescaped(token[0]), start))
        else:
            self.output.append(token[0])
        return token.end()

    def _mark(self, piece: Piece) -> None:
        edge = _EDGES.get(piece.kind, ";")
        self.output.append(f"{edge}{OPEN}{len(self.pieces)}{CLOSE}{edge}")
        self.pieces.append(piece)

    def _code(self, opening: re.Match[str]) -> int:
        starts = self.ticks[len(opening[0])]
        if (following := bisect_right(starts, opening.start())) == len(starts):
            self.output.append(opening[0])
            return opening.end()
        code = self.text[opening.end() : starts[following]].replace("\n", " ")
        is_padded = code.startswith(" ") and code.endswith(" ") and code.strip(" ")
        self._mark(Piece("code", code[1:-1] if is_padded else code, opening.start()))
        return starts[following] + len(opening[0])

    def _link(self, closing: re.Match[str]) -> int | None:
        if not self.openings:
            return None
        place, opening = self.openings.pop()
        is_image = opening[0] == "!["
        if not is_image and opening.start() < self.last_link:
            return None
        address: Address | None
        if destination := _DESTINATION.match(self.text, closing.end()):
            address = read_address(destination, self.offset)
            end = destination.end()
        else:
            label = _LABEL.match(self.text, closing.end())
            name = (label and label[1]) or self.text[opening.end() : min(closing.start(), opening.end() + 1_000)]
            address = self.definitions.get(label_key(name))
            end = (label or closing).end()
        if address is None:
            return None
        self.last_link = self.last_link if is_image else opening.start()
        text = "".join(self.output[place + 1 :])
        del self.output[place:]
        self._mark(Piece("img" if is_image else "a", text, opening.start(), address))
        return end
