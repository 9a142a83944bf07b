"""Installs the package as a user would, from a git URL, and puts it first on the path."""

import os
import shutil
import subprocess
import sys

import pytest

from harness import BUILD, ROOT, Snake

SITE = BUILD / "python-site"


def install():
    """The repository is a new one, so that it has what is not yet committed."""
    source = BUILD / "python-source"
    for folder in SITE, source:
        shutil.rmtree(folder, ignore_errors=True)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org",
           "-c", "commit.gpgsign=false", f"--git-dir={source}", f"--work-tree={ROOT}"]
    subprocess.run(["git", "init", "-q", "--bare", source], check=True)
    subprocess.run([*git, "add", "pyproject.toml", "setup.py", "CMakeLists.txt", "levels", "python",
                    "src"], check=True, cwd=ROOT)
    subprocess.run([*git, "commit", "-qm", "Test"], check=True)
    # Only a compiler may be needed. To optimise would take longer than the tests do.
    tools = source / "tools"
    tools.mkdir()
    for name in "git", "cc", "as", "ld":
        (tools / name).symlink_to(shutil.which(name, path=os.defpath) or shutil.which(name))
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index",
                    "--no-build-isolation", "--no-cache-dir", "--root-user-action=ignore",
                    "--target", SITE, f"git+{source.as_uri()}"],
                   check=True, env={"PATH": str(tools), "CC": "cc", "CFLAGS": "-O0"})


def pytest_configure():
    install()
    sys.path.insert(0, str(SITE))


@pytest.fixture
def snake(tmp_path):
    return Snake(tmp_path, {"PATH": os.environ["PATH"], "HOME": str(tmp_path),
                            "PYTHONPATH": str(SITE)})
