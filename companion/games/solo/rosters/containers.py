"""Getting at a roster's bytes, whatever the file is called."""

import io
import zipfile
import zlib

from companion import files
from companion.rules.errors import Illegal

LARGEST = 20_000_000
"""Bytes, before and after unzipping. A real roster is under a tenth of it."""

_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a gzip archive",
    b"{\\rtf": "rich text",
}
CURE = "Save the roster as .ros, .rosz or JSON, or the list as CSV."


def unpack(content: bytes) -> bytes:
    if not content.strip():
        raise Illegal("it is empty.")
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise Illegal(f"it is {kind}. {CURE}")
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return content
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, archive.open(_roster_in(archive)) as file:
            content = file.read(LARGEST + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError) as error:
        raise Illegal("the zip archive is cut off or damaged.") from error
    except RuntimeError as error:
        raise Illegal("the zip archive has a password, or is packed in a way that I cannot read.") from error
    if len(content) > LARGEST:
        raise Illegal(f"unzipped, it is over the limit of {files.size(LARGEST)}.")
    if content.startswith(b"PK\x03\x04"):
        raise Illegal("it is one zip archive inside another. Unzip it first.")
    return content


def _roster_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise Illegal(f"it is an office document. {CURE}")
    members = [
        m for m in archive.infolist() if not m.is_dir() and not m.filename.startswith(("__MACOSX", "."))
    ]
    members = [member for member in members if member.filename.lower().endswith(".ros")] or members
    if len(members) != 1:
        raise Illegal(f"the zip archive should hold one roster, but holds {len(members)} files.")
    if members[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError  # The other methods unpack without bound.
    return members[0]
