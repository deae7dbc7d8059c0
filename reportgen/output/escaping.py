"""Keeps users' text as text."""

import re
from urllib.parse import quote

from reportgen.document.blocks import Href

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_MARKDOWN = re.compile(
    r"[\\`*\[\]|$~#]|(?<![^\W_])_|_(?![^\W_])|!\Z|\A[>=]|\A[-+](?![0-9])"
    r"|(?<=[0-9])[.)](?=\s|\Z)|&(?=#?\w+;|\w*\Z)|<(?!=? )"
)
_LEADING_NUMBER = re.compile(r"\s*[0-9]+")
_PLAIN_ASCII = b"\t\n" + bytes(range(32, 127))
_ENTITIES = {"&": "&amp;", "<": "&lt;"}


def without_controls(text: str) -> str:
    # Whole pages come through here, and dropping their plain bytes is many times quicker than searching them.
    rest = text.encode(errors="replace").translate(None, _PLAIN_ASCII).decode()
    return _CONTROLS.sub("\ufffd", text) if _CONTROLS.search(rest) else text


def markdown_text(text: str) -> str:
    line = re.sub(r"\s+", lambda gap: " " if "\n" in gap[0] else gap[0], text) if "\n" in text else text
    number = _LEADING_NUMBER.match(line)

    def escape(match: re.Match[str]) -> str:
        # "1." makes a list only at the start.
        is_harmless = match[0] in ".)" and not (number and number.end() == match.start())
        return match[0] if is_harmless else _ENTITIES.get(match[0], "\\" + match[0])

    return _MARKDOWN.sub(escape, line)


def url(href: Href, extension: str) -> str:
    path = quote(href.path + extension if href.is_page else href.path)
    return f"{path}#{quote(href.anchor)}" if href.anchor else path


def web_url(address: str) -> str:
    return quote(address, safe="%/:?#@!$&'*+,;=")
