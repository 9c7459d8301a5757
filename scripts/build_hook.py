"""Compile the engine with mypyc while a wheel is built. If that fails, the wheel is pure Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileEngine(BuildHookInterface):
    _scratch = ""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or os.environ.get("BIAS_AGENT_COMPILED") == "0":
            return
        self._scratch = tempfile.mkdtemp()
        if subprocess.run([sys.executable, Path(__file__).with_name("compile_engine.py"), self._scratch]).returncode:
            self.app.display_warning("The engine was not compiled. It will run as Python, which is slower.")
            return
        for path in Path(self._scratch).rglob("*"):
            if path.is_file():
                build_data["force_include"][str(path)] = path.relative_to(self._scratch).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
