"""Compile the engine with mypyc while the package is installed. If that fails, the install goes on without it."""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SCRIPT = Path(__file__).with_name("compile_engine.py")


class CompileEngine(BuildHookInterface):
    _scratch = ""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        names = runpy.run_path(str(Path(self.root, "bias_agent", "compiled.py")))
        if os.environ.get(names["SWITCH"]) == "0":
            return
        self._scratch = tempfile.mkdtemp()
        if subprocess.run([sys.executable, SCRIPT, self._scratch]).returncode:
            self.app.display_warning("The engine was not compiled. It will run as Python, which is slower.")
            return
        included = build_data["force_include_editable" if version == "editable" else "force_include"]
        included[str(Path(self._scratch, names["PACKAGE"]))] = names["PACKAGE"]
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
