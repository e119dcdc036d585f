"""Standard input, output and error as plain lines, for pipes and scripts."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict

from companion.dialogue.exchange import Exchange
from companion.table.table import LONGEST_LINE


def typed_lines() -> Iterator[str]:
    """However long a line is, no more of it is kept than shows it to be too long."""
    try:
        raw = io.BufferedReader(io.FileIO(0, closefd=False))
        utf16 = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    except OSError:  # A service may have no standard input at all.
        return
    text = io.TextIOWrapper(raw, "utf-16" if utf16 else "utf-8-sig", "replace")
    while line := text.readline(LONGEST_LINE + 1):
        rest, blank = line, line.isspace()
        while rest and not rest.endswith("\n"):
            rest = text.readline(1 << 16)
            blank = blank and not rest.strip()
        if not blank:
            yield line.rstrip("\n") if line.strip() else f"{line}…"


def notice(text: str) -> None:
    """A remark about the machine. It goes to standard error, so that standard output is only the game."""
    print(text, file=sys.stderr, flush=True)


def print_json(exchange: Exchange) -> None:
    print(json.dumps(asdict(exchange)), flush=True)


def print_plain(exchange: Exchange) -> None:
    print(exchange.reply if exchange.heard is None else f"> {exchange.heard}\n{exchange.reply}", flush=True)
