"""The battle report: a game's steps and where it stands, in Markdown."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice

from companion.formats.steps import Moment
from companion.table.game import Game, Panel, State
from companion.table.lines import Part
from companion.table.wording import capital, printable


def markdown(game: Game[State], now: State, history: Iterable[Moment[State]], played_at: datetime) -> str:
    opening = [f"# {capital(game.title)}: battle report\n\nLast played on {played_at:%Y-%m-%d}."]
    if house_rules := game.house_rules(now):
        opening.append(f"\nHouse rules: {_literal('; '.join(house_rules))}.")
    board = game.board(now)
    tables = (_table(panel) for panel in board.panels if panel.rows)
    return "\n".join([*opening, *_steps(game, history), f"\n## As it stands\n\n{board.title}.", *tables, ""])


def _steps(game: Game[State], history: Iterable[Moment[State]]) -> Iterator[str]:
    heading = ""
    for moment in islice(history, 1, None):
        shown = game.view(moment.state)
        turn = "Setting up" if shown["phase"] == "setup" else f"Turn {shown['turn']}"
        if turn != heading:
            yield f"\n## {(heading := turn)}\n"
        yield f"- **{_literal(moment.heard or '')}**"
        yield from (f"  - Roll. {_literal(roll)}" for roll in moment.talk.rolls)
        yield from (f"  - {_literal(str(part))}" for part in moment.parts or [Part("Noted.")])


def _table(panel: Panel) -> str:
    rows = [
        map(_literal, panel.columns),
        ["---"] * len(panel.columns),
        *(map(_literal, row) for row in panel.rows),
    ]
    return "".join(f"\n| {' | '.join(row)} |" for row in rows)


def _literal(text: str) -> str:
    """The player's words stay words, and never become markup."""
    return re.sub(r"[\\`*_\[\]<>|#~&!]|^[-+]|(?<=^\d)[.)]|:(?=//)", r"\\\g<0>", printable(text))
