"""The wheel, built from the source distribution, works away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from site_files import contents


def test_init_and_build_work_from_the_wheel(run, folder, repository):
    uv = os.environ.get("UV") or shutil.which("uv")
    if uv is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs uv, to build the wheel")
    subprocess.run([uv, "build", "--quiet", "--python", sys.executable, "--out-dir", "dist", repository], check=True)
    (wheel,) = Path("dist").glob("reportgen_audit-*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("installed")
    (metadata,) = Path("installed").glob("*.dist-info")
    assert sorted(os.listdir("installed")) == ["reportgen", metadata.name]
    assert "reportgen = reportgen.cli:main" in (metadata / "entry_points.txt").read_text()
    assert contents("installed/reportgen/_templates") == contents(repository / "templates")

    # With -S the dependencies are found, but not the .pth file that leads to the checkout.
    places = [str(folder / "installed"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    for command in ("init", "build"):
        env = os.environ | {"PYTHONPATH": os.pathsep.join(places)}
        subprocess.run([sys.executable, "-S", "-m", "reportgen", command], env=env, check=True)
    assert run("build", "--check") == (0, "site is up to date.\n", "")
