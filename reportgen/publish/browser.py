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


def installed_browsers() -> list[str]:
    places = [*_COMMANDS, *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _MAC_APPLICATIONS)]
    places += [
        f"{os.environ[folder]}/{program}"
        for folder in _WINDOWS_FOLDERS
        if folder in os.environ
        for program in _WINDOWS_PROGRAMS
    ]
    chosen = os.environ.get(BROWSER_SETTING)
    return list(filter(None, map(shutil.which, [chosen] if chosen else places)))


def print_to_pdf(html: str, out: Path) -> bytes:
    browsers = installed_browsers()
    faults = []
    if not browsers:
        chosen = os.environ.get(BROWSER_SETTING)
        fault = f"{BROWSER_SETTING} names {quoted(chosen)}, which is no program" if chosen else "none was found"
        raise refusal(
            out,
            f"a PDF needs Chromium, Chrome or Edge, and {fault}; install one (on Debian: apt install chromium), "
            f"set {BROWSER_SETTING} to its path, {_INSTEAD}",
        )
    # One that is installed may not work: a confined package, for one, cannot see the temporary folder.
    for browser in browsers:
        try:
            return _print_with(browser, html)
        except (OSError, subprocess.TimeoutExpired) as error:
            faults.append(f"{browser} printed no PDF ({str(error)[-200:]})")
    raise refusal(out, f"{'; '.join(faults)}; set {BROWSER_SETTING} to another browser, {_INSTEAD}")


def _print_with(browser: str, html: str) -> bytes:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page, pdf = Path(folder, "report.html"), Path(folder, "report.pdf")
        page.write_bytes(html.encode())
        # Chromium refuses to start as root with its sandbox on, and CI containers often run as root.
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        printing = ["--no-pdf-header-footer", "--generate-pdf-document-outline", f"--print-to-pdf={pdf}"]
        profile = f"--user-data-dir={folder}/profile"
        command = [browser, "--headless", *QUIET_FLAGS, *as_root, profile, *printing, page.as_uri()]
        finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS)
        content = pdf.read_bytes() if pdf.is_file() else b""
    if not content.rstrip().endswith(b"%%EOF"):
        last_words = finished.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChildProcessError(last_words or f"exit status {finished.returncode}")
    return content
