"""Compile the modules that every sentence passes through, into a package in FOLDER. `bias_agent.compiled` loads it."""

import argparse
import contextlib
import runpy
import shutil
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

SOURCE = Path(__file__).resolve().parent.parent / "bias_agent"
MODULES = (
    "engine.py",
    "text/langid*.py",
    "text/masks.py",
    "text/sentences.py",
    "text/tokens.py",
    "morphology/[a-z]*.py",
    "rules/[a-z]*.py",
    "detect/allowed.py",
    "detect/detector.py",
    "detect/result.py",
    "rewrite/[a-z]*.py",
)
# The product's own dependencies are not installed while it is built.
MYPY_OPTIONS = ["--ignore-missing-imports", "--follow-imports=silent", "--no-site-packages", "--config-file="]


def build(extensions: list[Extension], folder: Path) -> None:
    setup(name="engine", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", f"--build-lib={folder}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    loader = runpy.run_path(str(SOURCE / "compiled.py"))
    package = parser.parse_args().folder.resolve() / loader["PACKAGE"]
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build([Extension("probe", ["probe.c"])], Path("probed"))  # Without a compiler, fail now and not in a minute.

        copy = Path(shutil.copytree(SOURCE, SOURCE.name))
        (copy / "__init__.py").write_text("")  # It would lead mypy through the whole product.
        paths = [path for pattern in MODULES for path in sorted(copy.glob(pattern))]
        options = {"opt_level": "2", "debug_level": "0", "group_name": f"{package.name}.engine"}
        build(mypycify([*MYPY_OPTIONS, *map(str, paths)], **options), Path("built"))

        shutil.copytree(Path("built", package.name), package, dirs_exist_ok=True)
        shutil.copytree(Path("built", copy.name), package / copy.name, dirs_exist_ok=True)
        names = [".".join(path.with_suffix("").parts) for path in paths]
        (package / "__init__.py").write_text(f"FINGERPRINT = {loader['fingerprint'](copy)}\nMODULES = {names}\n")


if __name__ == "__main__":
    main()
