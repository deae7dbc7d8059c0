"""`serve`: the preview's web server, for this machine alone, and its watch over the sources."""

import mimetypes
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from watchfiles import watch

from reportgen.problems import file_errors, refusal
from reportgen.publish.preview import Preview

_HOST = "127.0.0.1"
_VERSION_PATH = "_reportgen/version"


def serve(source: Path, port: int, announce: Callable[[str], None], report: Callable[[str], None]) -> None:
    """Runs until interrupted."""
    if not source.is_dir():
        raise refusal(source, "is not a folder; `reportgen init` makes one")
    preview = Preview(source, report)
    with file_errors(source, f"served on port {port}", "choose another with --port"):
        server = ThreadingHTTPServer((_HOST, port), _handler(preview))
    with server:
        stamps: dict[Path, tuple[int, int]] = {}
        # The first load waits for the watch to start, so that no save falls between the two.
        for changes in watch(source, watch_filter=None, debounce=300, step=15, rust_timeout=200, yield_on_timeout=True):
            is_first, now = not preview.version, _stamps(preview)
            if is_first or changes or now != stamps:
                preview.reload()
                stamps = {path: now.get(path, stamp) for path, stamp in _stamps(preview).items()}
            if is_first:
                threading.Thread(target=server.serve_forever, daemon=True).start()
                announce(f"http://{_HOST}:{server.server_port}/")


def _stamps(preview: Preview) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for path in preview.watched_outside():
        with suppress(OSError):
            status = os.stat(path)
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def _handler(preview: Preview) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = unquote(self.path.partition("?")[0]).removeprefix("/")
            path += "index.html" * (not path or path.endswith("/"))
            # Under any other name, the request comes from a web page that has pointed its own name at this machine.
            if self.headers.get("Host", _HOST).partition(":")[0] not in (_HOST, "localhost"):
                self._send(HTTPStatus.FORBIDDEN, "text/plain", f"Open http://{_HOST}/ instead.".encode())
            elif path == _VERSION_PATH:
                self._send(HTTPStatus.OK, "text/plain", preview.version.encode())
            elif (content := preview.file(path)) is None:
                self._send(HTTPStatus.NOT_FOUND, "text/html", preview.not_found(path))
            else:
                self._send(HTTPStatus.OK, mimetypes.guess_type(path)[0] or "application/octet-stream", content)

        def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
                self.send_header("Content-Length", str(len(content)))
                self.send_header("Cache-Control", "max-age=3600" if self.path.endswith(".woff2") else "no-store")
                self.end_headers()
                self.wfile.write(content)

        def log_message(self, format: str, *args: Any) -> None:
            """The terminal is for problems, not for each request."""

    return Handler
