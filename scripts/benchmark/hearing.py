"""How often it hears the player right, and how often wrong."""

import json
import tempfile
from collections import Counter
from functools import partial
from itertools import cycle, product
from pathlib import Path

import numpy as np

from companion.dialogue import arbiter, responding
from companion.engine.reading import parse
from companion.games.skirmish import files as opponent_files
from companion.games.skirmish import vocabulary
from companion.language import sentences
from companion.language.language import Language
from companion.language.reading import read as read_line
from companion.listening.stages import Wanted
from scripts.benchmark.bench import SET_UPS, playing, share
from tests.support.echo import echo_of, over, system_voice
from tests.support.player import Player
from tests.support.speech import RATE, VOICES, silence, spoken
from tests.support.surroundings import TALKERS, halved, read

COMPUTER = ("computer",)
NEW_OPPONENT = Path(__file__).with_name("new_opponent.yaml")
DIGITS = "language: en\nintents: {n: {data: [{sentences: ['{n}']}]}}\nlists: {n: {range: {from: 1, to: 6}}}"


ANSWERS = [
    ("hulk", ["genestealer turn"], ["yes", "no", "just three", "none", "both", "I don't know", "undo"]),
    ("hulk", ["I roll", "new blip"], ["three", "a five", "I rolled six"]),
    ("solo", ["havocs"], ["one", "two", "four", "it's a six"]),
    (
        "solo",
        ["marines disembark", "havocs rolled one", "walk me through it"],
        ["yes", "no", "twelve inches"],
    ),
    ("maniple", ["controller one overrides alpha"], ["in range", "out of range", "rolled seven"]),
]
"""A game, the lines that open a question in it, and answers."""


def judged(bench, samples, language, plain, preview=arbiter.as_said, **how):
    """Right or wrong if it acted; asked if "yes" would make it right; else missed. Slots count too."""
    wanted = [preview(reading) for reading in read_line(language, plain)]
    verdicts = [verdict for verdict in bench.verdicts(samples, language, preview, **how) if verdict.readings]
    fits = [(v.is_sure, any(preview(reading) in wanted for reading in v.readings)) for v in verdicts]
    if (True, False) in fits:
        return "wrong"
    return "right" if (True, True) in fits else "asked" if (False, True) in fits else "missed"


def previewer(player):
    with player.table.held() as now:
        return partial(responding.preview, now)


def tally(bench, measure, outcomes):
    count = Counter(outcomes)
    kinds = ("right", "asked", "missed", "wrong")
    bench.report(measure, ", ".join(f"{kind} {share(count[kind], count.total())}" for kind in kinds))


def commands(bench):
    if not bench.audio:
        return
    language, orders = _orders(bench)
    for decibels in 24, 12, 6:
        clips = (
            (bench.surroundings.heard(order, "close", decibels), slots)
            for order, slots in orders[:: bench.every]
        )
        outcomes = (
            _by_slots(bench.verdicts(clip, language, arbiter.with_no_game, (), Wanted.ANYTHING), slots)
            for clip, slots in clips
        )
        tally(bench, f"Real commands at {decibels} dB", outcomes)


def calls(bench):
    if not bench.audio:
        return
    (language, orders), files, outcomes = _orders(bench), sorted(bench.audio.glob("computer/*")), []
    for turn, (order, slots) in list(enumerate(orders[:-TALKERS]))[:: bench.every]:
        clip = bench.heard(np.concatenate([trimmed(read(files[turn % len(files)])), trimmed(order)]))
        outcomes.append(_by_slots(bench.verdicts(clip, language, arbiter.with_no_game, COMPUTER), slots))
    tally(bench, 'A real "computer", then a real order', outcomes)


def trimmed(recording):
    """With no more than 0.15 seconds of quiet at either end."""
    loud, margin = np.flatnonzero(np.abs(recording) > np.abs(recording).max() / 12), round(0.15 * RATE)
    return halved(recording[max(0, loud[0] - margin) : loud[-1] + margin])


def _orders(bench):
    """Their sentences, and each recording with its labels."""
    labelled = sorted(json.loads((bench.audio / "commands.json").read_text()).items())
    orders = [(read(bench.audio / "commands" / file), slots) for file, slots in labelled]
    return Language(sentences.load(bench.audio / "commands.yaml")), orders


def _by_slots(verdicts, labels):
    """Of the verdict that `companion hear` would print."""
    if not (verdicts := [verdict for verdict in verdicts if verdict.readings]):
        return "missed"
    best = max(verdicts, key=lambda verdict: (verdict.is_sure, len(verdict.readings[0].wording)))
    slots = dict(best.readings[0].commands[-1].slots)
    if all(slots.get(name) == value.strip() for name, value in labels.items()):
        return "right" if best.is_sure else "asked"
    return "wrong" if best.is_sure else "missed"


def digits(bench):
    if not bench.audio:
        return
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "digits.yaml")).write_text(DIGITS)
        language, files, outcomes = Language(sentences.load(file)), sorted(bench.audio.glob("computer/*")), []
        for turn, digit in list(enumerate(sorted(bench.audio.glob("digits/[1-6]*"))))[:: bench.every]:
            parts = halved(read(files[turn % len(files)])), silence(0.1), halved(read(digit)), silence(0.8)
            outcomes.append(judged(bench, np.concatenate(parts), language, digit.name[0], wake_word=COMPUTER))
    tally(bench, 'A real "computer" and a real digit', outcomes)


def phrases(bench):
    for game in SET_UPS:
        tally(bench, f"The help's examples in {game}, five synthetic voices", _examples_heard(bench, game))


def _examples_heard(bench, game):
    with playing(game) as player:
        language, preview = player.table.language, previewer(player)
        own = [form.example for form in language.forms if form.example and game in (form.source, "hulk")]
        for text, voice in [(text, voice) for text in own for voice in VOICES][:: bench.every]:
            yield judged(bench, bench.said(f"companion, {text}", voice), language, text, preview)


def opponent(bench):
    tally(bench, "A new opponent's plain wordings, five synthetic voices", _opponent_heard(bench))


def _opponent_heard(bench):
    """The help's examples, and each way that the file gives to report something, for each piece by turns."""
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        player.table.start("skirmish", opponent_files.read(NEW_OPPONENT))
        player.says("set up the example", "enemy turn")
        language, preview = player.table.language, previewer(player)
        own = {form.intent for form in language.forms if form.source == "skirmish"}
        reports = zip(cycle(player.state["units"]), vocabulary.wordings(parse(NEW_OPPONENT.read_text())))
        texts = [
            *language.examples(*sorted(own), "phase"),
            *(vocabulary.said_of(n, r[2]) for n, r in reports),
        ]
        for text, voice in [(text, voice) for text in dict.fromkeys(texts) for voice in VOICES][
            :: bench.every
        ]:
            yield judged(bench, bench.said(f"companion, {text}", voice), language, text, preview)


def answers(bench):
    tally(bench, "Bare answers, five synthetic voices", _answers_heard(bench))


def _answers_heard(bench):
    """It has had no call, so it does not know how loud the player is."""
    for game, lines, texts in ANSWERS:
        with playing(game) as player:
            player.says(*lines)
            assert player.question
            language, preview = player.table.language, previewer(player)
            for text, voice in [(text, voice) for text in texts for voice in VOICES][:: bench.every]:
                yield judged(
                    bench, bench.said(text, voice), language, text, preview, without_a_call=Wanted.REPLY
                )


def stops(bench):
    """Calls over its own voice, in a simulated room: with its echo taken out, and left in."""
    reply = system_voice()
    with playing("hulk") as player:
        for how, cancels in ("taken out", True), ("left in", False):
            trials = list(enumerate(product(VOICES, [0, 4, 10], [0.6, 1.3, 2.1, 3.2])))[:: bench.every]
            stopped = 0
            for seed, (voice, decibels, at) in trials:
                call, played = spoken("companion, stop", voice), reply[seed * RATE // 10 :][: 7 * RATE]
                echo = echo_of(played, 0.15, seed) * np.abs(call).max() / 10 ** (decibels / 20)
                speech = np.concatenate([silence(at), call])
                hushed, _ = over(
                    echo, speech, bench.recognisers(), player.table.language, played if cancels else None
                )
                stopped += at < hushed < at + len(call) / RATE + 1
            bench.report(f"Replies cut short by a call, with the echo {how}", share(stopped, len(trials)))
