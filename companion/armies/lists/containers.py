"""Getting at a roster's bytes, whatever the file is called."""

import io
import zipfile
import zlib
from itertools import islice

from companion import files
from companion.rules.errors import Illegal

LARGEST = 20_000_000
"""Bytes, before and after unzipping. A real roster is under a tenth of it."""

MOST_ROWS = 5_000
MOST_COLUMNS = 100

Rows = list[tuple[int, list[str]]]
"""The cells of each, with its number."""

_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a gzip archive",
    b"{\\rtf": "rich text",
}
CURE = "Save the roster as .ros, .rosz, JSON or text, or the list as .xlsx or CSV."


def unpack(content: bytes) -> bytes | Rows:
    """A workbook gives its rows."""
    if not content.strip():
        raise Illegal("it is empty.")
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise Illegal(f"it is {kind}. {CURE}")
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return content
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if "xl/workbook.xml" in archive.namelist():
                return _sheet(archive, content)
            with archive.open(_roster_in(archive)) as file:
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


def _sheet(archive: zipfile.ZipFile, content: bytes) -> Rows:
    """The sheet that was open when the workbook was saved."""
    import openpyxl  # Slow to import.

    if sum(member.file_size for member in archive.infolist()) > LARGEST:
        raise Illegal(f"unzipped, it is over the limit of {files.size(LARGEST)}.")
    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheet = book.active if book.active in book.worksheets else book.worksheets[0]
        rows = list(islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), MOST_ROWS + 1))
    except (LookupError, SyntaxError, TypeError, AttributeError) as error:
        raise Illegal("the workbook is damaged.") from error
    filled = [max((at + 1 for at, cell in enumerate(row) if cell is not None), default=0) for row in rows]
    if any(filled[MOST_ROWS:]):
        raise Illegal(f"it is over the limit of {MOST_ROWS:,} rows for a list.")
    cells = (["" if cell is None else str(cell) for cell in row[: max(filled)]] for row in rows)
    return list(enumerate(cells, 1))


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
