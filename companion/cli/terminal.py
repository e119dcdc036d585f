"""The game at a keyboard: line editing, history, completion, and a table of the pieces."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import rich.table
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout
from rich import box
from rich.console import Console
from rich.text import Text

from companion.dialogue.exchange import Exchange, Status
from companion.table.game import Board, Panel
from companion.table.table import Table

HISTORY = 200_000
"""Bytes. Past this, the older half is dropped at the next start."""


class Terminal:
    def __init__(self, table: Table, history: Path) -> None:
        self._table = table
        self._console = Console(force_terminal=True, highlight=False)
        self._shown: Board | None = None
        self._session: PromptSession[str] = PromptSession(
            "> ",
            history=_History(history),
            completer=WordCompleter(lambda: table.language.examples(), sentence=True),
            complete_while_typing=False,
            reserve_space_for_menu=0,
            erase_when_done=True,
            bottom_toolbar=self._status,
        )

    def show(self, exchange: Exchange) -> None:
        if exchange.heard is not None:
            self._console.print(Text(f"> {exchange.heard}", "cyan"))
        board = self._table.board
        for panel in board.panels:
            if panel.rows and not (self._shown and panel in self._shown.panels):
                self._console.print(_drawn(panel))
        self._shown = board
        for part in exchange.parts:
            style = "bold" if exchange.status == Status.OK else "yellow"
            self._console.print(
                Text.assemble((part.who and f"{part.who}: ", "bold green"), (part.text, style))
            )
        self._session.app.invalidate()

    def typed_lines(self) -> Iterator[str]:
        """Ctrl-D ends the typing, and Ctrl-C the game."""
        try:
            while not self._table.closed.is_set():
                yield self._session.prompt(handle_sigint=False, pre_run=self._leave_if_closed)
        except KeyboardInterrupt:
            self._table.closed.set()
        except EOFError:
            pass

    @contextmanager
    def open(self, reader: threading.Thread) -> Iterator[None]:
        """Keep output above the prompt, and leave the terminal as it was found."""
        with patch_stdout(raw=True):
            try:
                yield
            finally:
                self._table.closed.set()
                if loop := self._session.app.loop:
                    with suppress(RuntimeError):  # The prompt has just ended by itself.
                        loop.call_soon_threadsafe(self._leave_if_closed)
                if reader.is_alive():
                    reader.join(2)

    def _leave_if_closed(self) -> None:
        app = self._session.app
        if self._table.closed.is_set() and app.future and not app.future.done():
            app.exit(exception=EOFError)

    def _status(self) -> str:
        latest = self._table.latest
        question = latest and (latest.reply if latest.guess else latest.question)
        return f" {self._shown.title if self._shown else ''}. {question or 'Tab completes; try help.'}"


class _History(FileHistory):
    def __init__(self, file: Path) -> None:
        super().__init__(file)
        with suppress(OSError):
            if file.stat().st_size > HISTORY:
                file.write_bytes(file.read_bytes()[-HISTORY // 2 :].partition(b"\n\n")[2])

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):  # A full disk must not cost the player their keyboard.
            super().store_string(string)


def _drawn(panel: Panel) -> rich.table.Table:
    drawn = rich.table.Table(*panel.columns, box=box.ROUNDED, border_style="dim")
    for row in panel.rows:
        drawn.add_row(*map(Text, row))
    return drawn
