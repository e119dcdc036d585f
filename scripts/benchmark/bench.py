"""What every measure needs: the recognisers, clips, and a game in progress."""

import os
import tempfile
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

from companion.listening.alone import Alone
from companion.listening.clips import Fixed, verdicts_on
from companion.listening.first_pass import FirstPass
from companion.listening.recognisers import Recognisers
from companion.listening.whisper import second_pass
from companion.listening.whisper.second_pass import SecondPass
from scripts.benchmark.baselines import PlainSecondPass
from tests.support.listening import framed, played
from tests.support.player import Player
from tests.support.speech import VOICES, spoken
from tests.support.surroundings import Surroundings, padded
from tests.support.tools import install_whisper, whisper_model

WAKE_WORD = ("companion",)

SET_UPS = {
    "hulk": ["add asset nest", "there is a way behind", "new blips rolled 1, 2, 4 and 1", "marine turn"],
    "solo": [
        *["add unit rhino manoeuvre transport range 24", "add unit marines hybrid range 24 half 12"],
        *["add unit berserkers melee", "add unit terminators hybrid range 24 deep strike"],
        *["add unit havocs support range 48", "add unit cultists manoeuvre range 24 half 12"],
        *["marines ride in rhino", "I roll", "enemy turn", "enemy turn", "I don't know"],
    ],
    "maniple": [
        *["add 2 controllers", "a and b assault", "c secure bunker", "d destroy tanks", "movement phase"],
    ],
    "general": [
        *["play on hard", "set up the example", "deploy", "enemy turn", "my turn", "enemy turn"],
        *["movement phase", "shooting phase"],
    ],
}


SECOND_PASSES = {"two passes": SecondPass, "first pass alone": None, "plain Whisper": PlainSecondPass}


@dataclass
class Bench:
    audio: Path | None = None
    chatter: Path | None = None
    phrases: Path | None = None
    lines: Path | None = None
    rosters: Path | None = None
    model: Path | None = None
    every: int = 1
    design: str = "two passes"
    condition: str = "close"
    seed: int = 1
    """Of the rooms, and of the stretches of noise, music and talk."""

    def __enter__(self):
        """A companion that it starts has Whisper, the system's voice, and nothing to download."""
        self._open, self._made = ExitStack(), {}
        self.surroundings = Surroundings(self.audio, self.seed)
        home = self._open.enter_context(tempfile.TemporaryDirectory())
        install_whisper(home)
        self._open.enter_context(patch.dict(os.environ, XDG_DATA_HOME=home))
        # A clip is no live speech. On a busy machine the watchdog would decide what was heard.
        self._open.enter_context(patch.object(second_pass, "PATIENCE", 60))
        return self

    def __exit__(self, *_):
        self._open.close()

    @property
    def options(self):
        first = ["--model", self.model] if self.model else ["--engine", "sphinx"]
        return [*first, "--second-pass", "auto" if SECOND_PASSES[self.design] else "off"]

    def recognisers(self, wake_word=WAKE_WORD):
        if wake_word not in self._made:
            first = self._open.enter_context(closing(FirstPass(self.model, wake_word)))
            self._made[wake_word] = Recognisers(first, self.second_pass or Alone(first))
        return self._made[wake_word]

    def verdicts(self, samples, language, preview, wake_word=WAKE_WORD, without_a_call=None):
        """Of an ear that has heard nothing before."""
        ear = self.recognisers(wake_word).ear(Fixed(language, without_a_call))
        return verdicts_on(ear.hear(framed(samples)), language, preview)

    def play(self, samples, table):
        return played(samples, table, self.recognisers())

    @cached_property
    def second_pass(self):
        kind = SECOND_PASSES[self.design]
        return kind and self._open.enter_context(closing(kind(whisper_model())))

    def report(self, measure, figure):
        engine = f"Vosk, {self.model.name}" if self.model else "PocketSphinx"
        print(f"{measure} [{engine}; {self.design}; {self.condition}]: {figure}", flush=True)

    def heard(self, speech):
        """In the next room, with the background before and after."""
        self.surroundings.move()
        return self.surroundings.heard(padded(speech), self.condition)

    def said(self, text, voice):
        """A number picks each of the five voices by turns."""
        return self.heard(spoken(text, voice if isinstance(voice, str) else VOICES[voice % len(VOICES)]))


def share(count, total):
    return f"{100 * count / total:.0f}% ({count} of {total})"


@contextmanager
def playing(game):
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        player.table.start(game)
        player.says(*SET_UPS[game])
        yield player
