"""The type of a file, by its name. `mimetypes` asks the system, and Windows may call a script plain text."""

from posixpath import splitext

from reportgen.project.references import IMAGE_TYPES

_TYPES = IMAGE_TYPES | {
    ".bmp": "image/bmp",
    ".ico": "image/vnd.microsoft.icon",
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".csv": "text/csv",
    ".txt": "text/plain",
    ".pdf": "application/pdf",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def media_type(name: str) -> str:
    return _TYPES.get(splitext(name)[1].lower(), "application/octet-stream")
