"""Remarks about the machine. They go to standard error, so that standard output is only the game."""

import sys


def notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
