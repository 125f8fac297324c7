"""The Python package's extension module: the two lower layers of the C code, and their binding."""

import re
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

FOLDERS = ("base", "grid", "wave", "route", "map", "picture", "query", "draw", "python")

# Distances must be the same on every processor, so no product and sum may be fused into one rounding.
FLAGS = "-std=c11 -O3 -g0 -fvisibility=hidden -fno-wrapv -ffp-contract=off -fno-math-errno -fno-trapping-math"


def find(pattern: str) -> list[str]:
    folders = [Path("include"), *(Path("src", name) for name in FOLDERS)]
    return sorted(path.as_posix() for folder in folders for path in folder.rglob(pattern))


class BuildWithHeaders(build_ext):  # type: ignore[misc]
    def get_source_files(self) -> list[str]:
        """What an sdist holds."""
        return find("*.[ch]")


engine = Extension(
    "bmpway._engine",
    sources=find("*.c"),
    depends=find("*.h"),
    include_dirs=["include", "src"],
    extra_compile_args=FLAGS.split(),
    libraries=["m", "pthread"],
    py_limited_api=True,
)

setup(
    version=re.findall(r'#define BMPWAY_VERSION "(.*)"', Path("include/bmpway/bmpway.h").read_text())[0],
    ext_modules=[engine],
    cmdclass={"build_ext": BuildWithHeaders},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
