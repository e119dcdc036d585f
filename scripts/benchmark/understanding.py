"""Wordings that the sentences were not built from."""

import csv
from pathlib import Path

from companion.listening.listener import Listener
from scripts.benchmark.bench import framed, playing, share

PHRASES = Path(__file__).with_name("natural.tsv")


def natural(bench):
    """A phrase is right if it leaves the game as its plain wording does; a query, if it gets that reply."""
    with PHRASES.open(encoding="utf-8") as file:
        rows = [row for row in csv.reader(file, delimiter="\t") if not row[0].startswith("#")][:: bench.every]

    def typed(player, text, _):
        player.table.say(text)

    def spoken(player, text, turn):
        clip = framed(bench.said(f"companion, {text}", turn))
        Listener(player.table, bench.ear(lambda: player.table.language)).listen(clip)

    for measure, say in ("typed", typed), ("spoken, synthetic", spoken):
        right = misread = 0
        for turn, (game, phrase, plain) in enumerate(rows):
            wanted, got = _outcome(game, typed, plain, turn), _outcome(game, say, phrase, turn)
            right += got is not None and got == wanted
            misread += got is not None and got != wanted
        figure = f"right {share(right, len(rows))}, misread {share(misread, len(rows))}"
        bench.report(f"Natural phrases, {measure}", figure)


def _outcome(game, say, text, turn):
    with playing(game) as player:
        before = player.table.latest
        say(player, text, turn)
        after = player.table.latest
    if after is before or after.status != "ok":
        return None
    return after.reply if after.state == before.state else after.state
