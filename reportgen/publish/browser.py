"""Prints HTML to PDF through an installed Chromium, Chrome or Edge."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from reportgen.problems import quoted, refusal

BROWSER_SETTING = "REPORTGEN_BROWSER"
_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
_MAC_APPLICATIONS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
QUIET_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_SECONDS = 180
_INSTEAD = "or export to .html and print that from any browser"


def find_browser() -> str | None:
    if chosen := os.environ.get(BROWSER_SETTING):
        return shutil.which(chosen)
    places = [*_COMMANDS, *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _MAC_APPLICATIONS)]
    places += [
        f"{os.environ[folder]}/{program}"
        for folder in _WINDOWS_FOLDERS
        if folder in os.environ
        for program in _WINDOWS_PROGRAMS
    ]
    return next(filter(None, map(shutil.which, places)), None)


def print_to_pdf(html: str, out: Path) -> bytes:
    browser = find_browser()
    if browser is None:
        chosen = os.environ.get(BROWSER_SETTING)
        fault = f"{BROWSER_SETTING} names {quoted(chosen)}, which is no program" if chosen else "none was found"
        raise refusal(
            out,
            f"a PDF needs Chromium, Chrome or Edge, and {fault}; install one (on Debian: apt install chromium), "
            f"set {BROWSER_SETTING} to its path, {_INSTEAD}",
        )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page, pdf = Path(folder, "report.html"), Path(folder, "report.pdf")
        page.write_bytes(html.encode())
        # Chromium refuses to start as root with its sandbox on, and CI containers often run as root.
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        printing = ["--no-pdf-header-footer", "--generate-pdf-document-outline", f"--print-to-pdf={pdf}"]
        command = [
            browser,
            "--headless",
            *QUIET_FLAGS,
            *as_root,
            f"--user-data-dir={folder}/profile",
            *printing,
            page.as_uri(),
        ]
        try:
            said = subprocess.run(command, capture_output=True, timeout=_SECONDS).stderr.decode(errors="replace")
        except (OSError, subprocess.TimeoutExpired) as error:
            said = str(error)
        if not pdf.is_file():
            last = said.strip().rpartition("\n")[2][-200:]
            raise refusal(
                out, f"{browser} printed no PDF ({last}); set {BROWSER_SETTING} to another browser, {_INSTEAD}"
            )
        return pdf.read_bytes()
