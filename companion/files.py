"""Reading the files that players bring, however their editors saved them, and keeping our own safe."""

import codecs
import os
from itertools import count
from pathlib import Path

from companion.errors import Explained


class BadFile(Explained):
    """A file that cannot be used. The message names it and the cause."""


def read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > limit:
        raise BadFile(f"{path} is over the limit of {size(limit)}.")
    return content


def unused(stem: Path) -> Path:
    """With the first number after it that nothing has."""
    return next(path for n in count(1) if not (path := stem.with_name(f"{stem.name}-{n}")).exists())


def flush(path: Path) -> None:
    """Wait until a file, or a folder's list of names, would survive a power cut."""
    if os.name == "posix" or path.is_file():
        handle = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def size(limit: int) -> str:
    return f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"


def decode(content: bytes, name: object) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        text = content.decode(_wide_encoding(content) or "utf-8")
    except UnicodeDecodeError as error:
        if _wide_encoding(content):
            raise BadFile(f"{name} is cut off or damaged: it is not whole text.") from error
        text = content.decode("cp1252", "replace")
    if "\0" in text:
        raise BadFile(f"{name} is not a text file.")
    return (
        text.replace("\ufeff", "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
        .rstrip("\x1a")
    )


def _wide_encoding(content: bytes) -> str | None:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    zeros = "".join("x" if byte else "0" for byte in content[:4])
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros)
