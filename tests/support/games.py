"""Whole games in the help's wordings, and a player who speaks them. A line after "-" has no wake word."""

import tempfile
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from companion.dialogue.responding import preview
from companion.language.reading import read
from companion.listening import frames
from companion.listening.listener import Listener
from tests.support.player import Player
from tests.support.speech import RATE

HULK = """
    add asset nest; there is a way behind; genestealer turn; new blip rolled four; new blip rolled six
    marine turn; genestealer turn; - no; new blip rolled one; marine turn; blip three is two genestealers
    genestealer turn; - just one; marine turn; blip three lost one; blip one is dead
    genestealer turn; - no; new blip rolled two; marine turn; blip three is dead
    genestealer turn; - none; marine turn; blip two is within six
    genestealer turn; merge blip two and blip four; marine turn; the nest is destroyed
    genestealer turn; new blip rolled three; marine turn; blip two is dead; - undo; blip four is dead
    genestealer turn; - yes
"""
SOLO = """
    add unit havocs support range forty eight; add unit cultists manoeuvre range twenty four half twelve
    add unit terminators hybrid range twenty four; I roll the dice
    enemy turn; havocs rolled four; cultists rolled two; target is nine inches away; terminators rolled five
    shooting phase; assault phase; my turn; the cultists are falling back
    enemy turn; havocs rolled one; target is thirty inches away; do the terminators; - three
    shooting phase; my turn; the havocs are destroyed
    enemy turn; terminators order objective; terminators rolled six; shooting phase
"""
MANIPLE = """
    add controller leadership nine; add robot alpha assault; add robot bravo secure the bunker
    add robot charlie destroy tanks; I roll the dice
    movement phase; override robot alpha; - rolled seven; shooting phase; assault phase
    next turn; bravo has reached the bunker; override robot charlie; - out of range; shooting phase
    controller one shoots; assault phase
    next turn; alpha is immobilised; override robot bravo rolled five; charlie is destroyed; shooting phase
"""
GAMES = {
    game: [line.strip() for row in script.strip().splitlines() for line in row.split(";")]
    for game, script in {"hulk": HULK, "solo": SOLO, "maniple": MANIPLE}.items()
}
TRIES = 3
PATIENCE = 6
"""Seconds that the player waits for a reply."""


def play_aloud(game, say, lines=None, tries=TRIES):
    """Speak a game to a companion with seed 1. `say` gives the exchange that follows some words, if any.

    The player answers a guess, undoes a wrong echo, and otherwise says the line again.
    Gives how each line went, and the last state if it is the one that typing gives.
    """
    went, said, speak = Counter(), [], say

    def say(text):
        exchange = speak(text)
        said.append((text, exchange and (exchange["heard"], exchange["reply"][:60])))
        return exchange

    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as typist:
        typist.table.start(game)
        for line in lines or GAMES[game]:
            how, exchange = _say_until_taken(line, say, typist, tries)
            typist.says(line.lstrip("- "))
            if not (how and exchange) or exchange["state"] != typist.state:
                went[f"lost at {line}: {said[-8:]}"] += 1
                return went, None
            went[how] += 1
        return went, exchange["state"]


def _say_until_taken(line, say, typist, tries):
    plain = line.lstrip("- ")

    def is_right(text):
        with typist.table.held() as now:
            got, wanted = ([preview(now, r) for r in read(now.language, t)[:1]] for t in (text, plain))
        return got == wanted

    misheard = False
    for attempt in range(tries):
        again = "undone and repeated" if misheard else "repeated" if attempt else None
        again = f"only at try {attempt + 1}" if attempt >= TRIES else again
        exchange = say(plain if line != plain and not attempt else f"companion, {plain}")
        if exchange and exchange["guess"] and is_right(exchange["guess"]):
            for answer in "yes", "companion, yes":
                if (exchange := say(answer)) and exchange["status"] == "ok":
                    return again or "after a yes", exchange
            continue
        if exchange and exchange["guess"]:
            exchange = say("no")
        elif exchange and exchange["status"] == "ok" and is_right(exchange["heard"]):
            return again or "at once", exchange
        if exchange and exchange["state"] != typist.state:
            misheard = True
            undone = (say("companion, undo") for _ in range(tries))
            if (
                next((each for each in undone if each and each["status"] == "ok"), exchange)["state"]
                != typist.state
            ):
                break
    return None, exchange


def listener_at(table, recognisers, voice):
    """A `say` for a table in this process. `voice` turns words into a clip."""
    listener, clock = Listener(table, recognisers), 0.0

    def say(text):
        nonlocal clock
        before, clip = table.latest, voice(text)
        clock += len(clip) / RATE
        listener.listen(frames.cut([(clock, clip)]))
        return None if table.latest is before else asdict(table.latest)

    return say


def speaker_in(room, companion, voice):
    """A `say` for a companion that has just been started in a virtual room."""
    companion.exchange()
    companion.notice("Listening for")

    def say(text):
        if not text.startswith("companion"):
            room.let_it_finish()  # While it speaks, it needs the wake word.
        room.say(text, voice=voice)
        return companion.exchange_within(PATIENCE)

    return say
