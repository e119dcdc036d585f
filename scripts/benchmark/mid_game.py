"""Whole games in players' own words, each line typed at its moment."""

import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from companion.table.game import identified
from scripts.benchmark.bench import share
from tests.support.player import Player

GAMES = Path(__file__).with_name("own_words.txt")
TALK = "-"


class Row(NamedTuple):
    game: str
    before: list[str]
    """The plain lines that lead to it."""
    said: str
    plain: list[str]
    """With none, nothing may change."""


def mid_game(bench):
    results = list(judged(rows(bench.lines or GAMES)[:: bench.every]))
    _report(bench, "Own words in mid-game", results)
    for game in dict.fromkeys(row.game for row, *_ in results):
        _report(bench, f"Of those, in {game}", [each for each in results if each[0].game == game])


def _report(bench, measure, results):
    went, times = Counter(outcome for _, outcome, _, _ in results), [taken for *_, taken in results[1:]]
    talk = sum(not row.plain for row, *_ in results)
    commands = len(results) - talk
    bench.report(
        measure,
        f"right {share(went['right'], commands)}, "
        f"after a yes {share(went['right'] + went['asked'], commands)}, "
        f"wrong {went['wrong']}, acted on talk {went['acted']} of {talk}, a guess at talk {went['queried']}, "
        f"a guess that would remove the wrong piece {went['fatal']}; "
        f"median {np.median(times):.0f} ms, p99 {np.percentile(times, 99):.0f} ms",
    )


def rows(file):
    """From JSON lines, or from scripts such as those of `own_words.txt`."""
    lines = [line.strip() for line in file.read_text("utf-8").splitlines() if line.strip()]
    if file.suffix == ".jsonl":
        return [Row(**json.loads(line)) for line in lines]
    found = []
    for line in (line for line in lines if not line.startswith("##")):
        if line.startswith("# "):
            game, before = line[2:], []
            continue
        said, _, meant = line.rpartition(" => ")
        plain = [each.strip() for each in meant.split(";") if each != TALK]
        found += [Row(game, before, said, plain)] * bool(said)
        before = before + plain
    return found


def judged(measured):
    """Each row, with how it came out, the exchange that it got, and the milliseconds that it took."""
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        table = player.table

        def after(row, *lines):
            table.say("start listening") if table.asleep else None
            return [table.start(row.game), *map(table.say, [*row.before, *lines])][-1]

        for row in measured:
            wanted, before = after(row, *row.plain), after(row)
            began = time.perf_counter()
            got = table.say(row.said)
            taken = 1000 * (time.perf_counter() - began)
            yield row, _outcome(row, before, wanted, got, table.say("yes") if got.guess else None), got, taken


def _outcome(row, before, wanted, got, after_yes):
    """A line is right if it leaves the game as its plain wording does, with the same question open."""

    def matches(exchange):
        is_alike = exchange and exchange.status == "ok" and exchange.state == wanted.state
        return is_alike and (exchange.state != before.state or exchange.question == wanted.question)

    if row.plain and matches(got):
        return "right"
    if got.state != before.state:
        return "wrong" if row.plain else "acted"
    if after_yes and _pieces(wanted.state) & _pieces(before.state) - _pieces(after_yes.state):
        return "fatal"
    if not row.plain:
        return "queried" if after_yes else "left"
    return "asked" if matches(after_yes) else "missed"


def _pieces(state):
    return {
        (kind, piece) for kind, each in state.items() if isinstance(each, dict) for piece in identified(each)
    }
