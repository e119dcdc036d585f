"""Wordings that the sentences were not built from."""

import csv
from pathlib import Path

from companion.listening.listener import Listener
from scripts.benchmark.bench import framed, playing
from scripts.benchmark.hearing import tally

PHRASES = Path(__file__).with_name("natural.tsv")


def natural(bench):
    """A phrase is right if it leaves the game as its plain wording does; a query, if it gets that reply."""
    with PHRASES.open(encoding="utf-8") as file:
        rows = [row for row in csv.reader(file, delimiter="\t") if not row[0].startswith("#")][:: bench.every]

    def typed(player, text, _):
        player.table.say(text)

    def spoken(player, text, turn):
        clip = framed(bench.said(f"companion, {text}", turn))
        Listener(player.table, bench.passes()).listen(clip)

    for measure, say in ("typed", typed), ("spoken, synthetic", spoken):
        outcomes = []
        for turn, (game, phrase, plain) in enumerate(rows):
            (wanted, _), (got, asked) = _outcome(game, typed, plain, turn), _outcome(game, say, phrase, turn)
            if got is not None and got == wanted:
                outcomes.append("asked" if asked else "right")
            else:
                outcomes.append("missed" if got is None or asked else "wrong")
        tally(bench, f"Natural phrases, {measure}", outcomes)


def _outcome(game, say, text, turn):
    """What came of it, with a "yes" to any guess; and whether there was one."""
    with playing(game) as player:
        before = player.table.latest
        say(player, text, turn)
        if asked := player.table.latest.guess:
            player.table.say("yes")
        after = player.table.latest
    if after is before or after.status != "ok":
        return None, asked
    return after.reply if after.state == before.state else after.state, asked
