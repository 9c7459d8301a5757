"""Compile the modules that every sentence passes through, into FOLDER/bias_agent. The source tree is left as it is."""

import argparse
import contextlib
import shutil
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

SOURCE = Path(__file__).resolve().parent.parent / "bias_agent"
MODULES = ("engine.py", "checker.py", "text/**/*.py", "grammar/**/*.py", "detect/**/*.py", "edits/**/*.py")
# mypyc cannot subclass `str`, as the first does. The rest would gain nothing.
AS_PYTHON = ("text/structured.py", "text/decoding.py", "text/tables.py", "text/deletion.py", "__init__.py")
# The product's own dependencies are not installed while it is built.
MYPY_OPTIONS = ["--ignore-missing-imports", "--follow-imports=silent", "--no-site-packages", "--config-file="]


def build(extensions: list[Extension], folder: Path) -> None:
    setup(name="engine", packages=[], ext_modules=extensions, script_args=["-q", "build_ext", f"--build-lib={folder}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--check", action="store_true", help="only see whether mypyc accepts the source")
    options = parser.parse_args()
    folder = options.folder.resolve()
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build([Extension("probe", ["probe.c"])], Path("probed"))  # Without a compiler, fail now and not in a minute.

        copy = Path(shutil.copytree(SOURCE, SOURCE.name))
        (copy / "__init__.py").write_text("")  # It would lead mypy through the whole product.
        found = [path for pattern in MODULES for path in sorted(copy.glob(pattern))]
        paths = [str(path) for path in found if not any(map(path.match, AS_PYTHON))]
        extensions = mypycify([*MYPY_OPTIONS, *paths], opt_level="2", debug_level="0", group_name="bias_agent._engine")
        if not options.check:
            build(extensions, folder)


if __name__ == "__main__":
    main()
