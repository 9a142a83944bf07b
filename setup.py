"""Compiles libsnake into the Python package, with nothing but a C compiler."""

import os
import re
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext

LAYERS = [Path("src", name) for name in
          "core/base core/engine core/formats core/players play/round doors/library".split()]
LEVELS = sorted(Path("levels").glob("*.txt"))
# In place of the flags that Python was built with, these are the game's own.
TUNING = ["-O2", "-g0", "-fno-wrapv", "-fno-tree-slp-vectorize"]


class BuildLibrary(build_ext):
    """It is loaded by ctypes, so it is tied to no version of Python and needs no Python.h."""

    def get_ext_filename(self, fullname: str) -> str:
        return fullname.replace(".", "/") + ".so"

    def build_extension(self, ext: Extension) -> None:
        # As src/core/formats/CMakeLists.txt does.
        strings = ["".join(f"\\x{byte:02x}" for byte in level.read_bytes()) for level in LEVELS]
        generated = Path(self.build_temp, "campaign_files.inc")
        generated.parent.mkdir(parents=True, exist_ok=True)
        generated.write_text("".join(f'"{string}",\n' for string in strings))
        ext.include_dirs.append(self.build_temp)
        super().build_extension(ext)


class WheelForAnyPython(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


def files(pattern: str) -> list[str]:
    return sorted(str(path) for layer in LAYERS for path in layer.rglob(pattern))


setup(
    version=re.findall(r"project\(snake VERSION (\S+)", Path("CMakeLists.txt").read_text())[0],
    cmdclass={"build_ext": BuildLibrary, "bdist_wheel": WheelForAnyPython},
    ext_modules=[Extension(
        "snake_env.libsnake", files("*.c"),
        depends=[*files("*.h"), *map(str, LEVELS), "CMakeLists.txt"],
        include_dirs=sorted({str(layer.parent) for layer in LAYERS}),
        undef_macros=["NDEBUG"],
        extra_compile_args=["-std=c11", "-fvisibility=hidden",
                            *([] if "CFLAGS" in os.environ else TUNING)])],
)
