"""Teaching Whisper to hear a player across a table, and the games' words and wordings."""

import time
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from companion.listening.whisper import FILES, PREPARED, graphs
from companion.listening.whisper.network import ENCODED_SILENCE, STEP, spectrogram
from companion.listening.whisper.preparation import published_encoder
from companion.listening.whisper.spelling import EARLIER, END, NO_TIMES, START, Speller
from scripts.adaptation.corpus import LONGEST_LINE, corpus
from scripts.adaptation.lines import LEARNED, Line
from scripts.adaptation.scenes import Scenes, pick, sinking, voiced
from scripts.adaptation.whisper import Decoder, Encoder
from tests.support.speech import RATE
from tests.support.surroundings import loudest
from tests.support.tools import whisper_model

LINES, REAL = 7, 3
"""In each step: synthetic lines, and real recordings."""
PACE = 1.2e-3
LIKENESS = 8
"""How much it counts that the encoder hears what the published one does from the player alone."""
STRENGTH = {"encoder": 0.65, "decoder": 0.8}
"""How much of what is learned is kept. With more, real voices are heard worse."""
LEARNERS = 2
"""Processes. Each changes the shared weights without waiting for the other."""


class Lesson(NamedTuple):
    spectrogram: torch.Tensor
    mask: torch.Tensor
    sound: list
    """What the published encoder makes of the player, close and alone."""
    given: tuple = ()
    written: tuple = ()
    """The tokens that follow those given. There are none for speech in another language."""


class Lessons:
    def __init__(self, recorded, teacher):
        self._recorded, self._teacher = recorded, teacher
        self._speller = Speller(whisper_model() / PREPARED)
        self._scenes, self._corpus = Scenes([speech for _, speech in recorded]), corpus()

    def of(self, step):
        rng = np.random.default_rng(step)
        lines = (self._recorded[(step * LINES + at) % len(self._recorded)] for at in range(LINES))
        return [self._lesson(*each, rng) for each in (*lines, *(self._real(rng) for _ in range(REAL)))]

    def _real(self, rng):
        if (kind := rng.random()) < 0.2:
            text, speech = pick(self._corpus.prompts, rng)
            return Line(pick(self._recorded, rng)[0].prompt, "", text), speech
        return None, pick(self._corpus.words if kind < 0.55 else self._corpus.dialogue, rng)[
            : LONGEST_LINE * RATE
        ]

    def _lesson(self, line, speech, rng):
        margins = rng.uniform([0.05, 0.08], [0.45, 0.35 if rng.random() < 0.8 else 1.2])
        player = np.pad(sinking(voiced(speech, rng), rng), (margins * RATE).astype(int))
        heard = self._scenes.around(player, rng, has_talk=True if line and line.cuts_in else None).heard
        hiss = rng.standard_normal(len(player), np.float32) * loudest(player) / 1000
        sound, mask = self._teacher.encode(player + hiss)
        length = len(player) // STEP + ENCODED_SILENCE
        return Lesson(
            torch.from_numpy(spectrogram(np.pad(heard, (0, length * STEP - len(heard))))),
            torch.from_numpy(mask),
            [torch.from_numpy(part[None, :, -length:]) for part in sound],
            *(self._tokens(line) if line else ()),
        )

    def _tokens(self, line):
        """The wake word is given, not taught: the published decoder is its judge."""
        text = line.whole if line.whole.endswith(",") else f"{line.whole}."
        call, whole = (self._speller.tokens(f" {part.capitalize()}") for part in (line.call, text))
        given = len(call) if line.call else 0
        return (EARLIER, *line.prompt, START, NO_TIMES, *whole[:given]), (*whole[given:], END)


def errors(encoder, decoder, lessons):
    """How unlike its teacher's the encoder's sound is, and how unlikely the decoder holds the words."""
    masks = [lesson.mask for lesson in lessons]
    sounds = decoder.sounds(*encoder.states([lesson.spectrogram for lesson in lessons], masks))
    got, wanted = (
        [torch.cat(parts, 2) for parts in zip(*each, strict=True)]
        for each in (sounds, [lesson.sound for lesson in lessons])
    )
    unlike = [functional.mse_loss(a, b) / b.var(2).mean() for a, b in zip(got, wanted, strict=True)]
    taught = [(lesson, sound) for lesson, sound in zip(lessons, sounds, strict=True) if lesson.written]
    lessons, sounds = zip(*taught, strict=True)
    states = decoder.states(
        [it.given + it.written[:-1] for it in lessons], sounds, [it.mask for it in lessons]
    )
    odds = decoder.odds(torch.cat([own[-len(it.written) :] for own, it in zip(states, lessons, strict=True)]))
    tokens = torch.tensor([token for lesson in lessons for token in lesson.written])
    return sum(unlike) / len(unlike), functional.nll_loss(odds, tokens)


def train(recorded, steps, out, earlier=None):
    """With the file of an `earlier` adapter, it goes on from that, more gently."""
    torch.manual_seed(1)
    torch.set_num_threads(1)
    weights = [graphs.weights(whisper_model() / file) for file in FILES[:2]]
    teacher = published_encoder(*weights)
    halves = {
        "encoder": Encoder(weights[0], teacher.padding),
        "decoder": Decoder(weights[1], teacher.padding),
    }
    if earlier:
        _restore(halves, earlier)
    for change in (change for half in halves.values() for change in half.changes.values()):
        change.share_memory_()
    job = halves, Lessons(recorded, teacher), steps, out, PACE / 4 if earlier else PACE
    torch.multiprocessing.start_processes(_learn, job, LEARNERS, start_method="fork")
    _save(halves, out)


def _learn(learner, halves, lessons, steps, out, pace):
    changes = [change for half in halves.values() for change in half.changes.values()]
    optimiser, own = torch.optim.AdamW(changes, pace, weight_decay=0.03), range(learner, steps, LEARNERS)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, pace, len(own), pct_start=0.04, cycle_momentum=False
    )
    began, lately = time.monotonic(), []
    for step in own:
        unlike, unlikely = errors(*halves.values(), lessons.of(step))
        (LIKENESS * unlike + unlikely).backward()
        for half in halves.values():
            torch.nn.utils.clip_grad_norm_(half.changes.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        lately.append((unlike.item(), unlikely.item()))
        if not step % 50:
            means, seconds = np.mean(lately[-25:], axis=0).round(3), time.monotonic() - began
            print(f"Step {step} of {steps}: {means} after {seconds:.0f} s", flush=True)
            _save(halves, out)


def _restore(halves, file):
    with np.load(file) as learned:
        for name, half in halves.items():
            for matrix, change in half.changes.items():
                change.data.copy_(torch.from_numpy(learned[f"{name}.{matrix}"]) / STRENGTH[name] ** 0.5)


def _save(halves, out):
    learned = {
        f"{name}.{matrix}": (STRENGTH[name] ** 0.5 * change).detach().half().numpy()
        for name, half in halves.items()
        for matrix, change in half.changes.items()
    }
    np.savez_compressed(out, sources=sorted(LEARNED), **learned)
