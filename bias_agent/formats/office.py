"""Convert DOC, RTF and ODT files to DOCX with LibreOffice."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
from functools import cache
from pathlib import Path

from bias_agent.formats import limits
from bias_agent.formats.limits import Unreadable

_ENCRYPTED = "the file is encrypted; save a copy without the password"
_OLE = b"\xd0\xcf\x11\xe0"
# Left to guess, LibreOffice reads a damaged file as plain text. Word saves all of these under the name .doc.
_FILTERS = {
    re.escape(_OLE): "MS Word 97",
    rb"(\xef\xbb\xbf)?\s*\{\\rtf": "Rich Text Format",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)": "HTML (StarWriter)",
}
_NO_MACROS_OR_LINKS = """<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop></item>
<item oor:path="/org.openoffice.Office.Writer/Content/Update"><prop oor:name="Link"><value>2</value></prop></item>
</oor:items>"""
_one_at_a_time = threading.Lock()  # A second LibreOffice with the same profile would hand its work to the first.


def find_libreoffice() -> str | None:
    """Its installers for Windows and macOS do not put it on the PATH."""
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
    usual = [*(Path(root, "LibreOffice", "program") for root in roots), "/Applications/LibreOffice.app/Contents/MacOS"]
    places = os.pathsep.join(map(str, usual))
    return shutil.which("soffice") or shutil.which("libreoffice") or shutil.which("soffice", path=places)


@cache
def _profile() -> tempfile.TemporaryDirectory[str]:
    """Our own, so that the user's LibreOffice may be open. It lasts for the run, since the first start is slow."""
    profile = tempfile.TemporaryDirectory(prefix="bias-agent-", ignore_cleanup_errors=True)
    Path(profile.name, "user").mkdir()
    Path(profile.name, "user", "registrymodifications.xcu").write_text(_NO_MACROS_OR_LINKS, "utf-8")
    return profile


def to_docx(data: bytes, kind: str) -> bytes:
    """`kind` is the file's extension in capitals, for messages."""
    damaged = Unreadable(f"not a readable {kind} file: it is damaged, cut short, or another kind of file")
    if not data:
        raise Unreadable("the file is empty")
    named = (name for start, name in _FILTERS.items() if re.match(start, data))
    if not (reader := _packaged(data, kind) if data.startswith(b"PK") else next(named, None)):
        raise damaged
    with _one_at_a_time, tempfile.TemporaryDirectory(prefix="bias-agent-", ignore_cleanup_errors=True) as folder:
        source, converted = Path(folder, f"source.{kind.lower()}"), Path(folder, "source.docx")
        source.write_bytes(data)
        _run(f"--infilter={reader}", "--convert-to", "docx:MS Word 2007 XML", "--outdir", folder, str(source))
        if converted.exists():
            return limits.read_bytes(converted)
    raise Unreadable(_ENCRYPTED) if _is_locked_doc(data) else damaged


def _packaged(data: bytes, kind: str) -> str:
    """The filter for a zip file, which must keep to the limits before LibreOffice unpacks it."""
    from bias_agent.formats.package import Package

    package, manifest = Package(data, kind), "META-INF/manifest.xml"
    if manifest not in package:
        return "MS Word 2007 XML"
    if b"encryption-data" in package.read(manifest):
        raise Unreadable(_ENCRYPTED)
    return "writer8"


def _is_locked_doc(data: bytes) -> bool:
    """Word's header starts a sector, and has a flag for a password."""
    starts = range(512, len(data) - 12, 64) if data.startswith(_OLE) else ()
    return any(data[at : at + 2] == b"\xec\xa5" and data[at + 3] < 2 and data[at + 11] & 1 for at in starts)


def _run(*arguments: str) -> None:
    import psutil

    from bias_agent.formats import processes

    profile = f"-env:UserInstallation={Path(_profile().name).as_uri()}"
    command = [find_libreoffice() or "soffice", profile, "--headless", "--norestore", *arguments]
    process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        process.wait(limits.MAX_CONVERSION_SECONDS)
    except psutil.TimeoutExpired as error:
        _profile.cache_clear()  # It may be left half-written.
        raise Unreadable(
            f"LibreOffice did not convert the file within {limits.MAX_CONVERSION_SECONDS} seconds; save it as DOCX"
        ) from error
    finally:
        processes.end(process)
