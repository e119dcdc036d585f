"""How often it hears right, hears wrong, and answers what was not meant for it."""

import json
import tempfile
import time
from pathlib import Path

import numpy as np

from companion.language import sentences
from companion.language.language import Language
from companion.language.reading import read as read_line
from companion.listening.listener import Listener
from scripts.benchmark.bench import SET_UPS, framed, halved, playing, read, share
from tests.support.speech import RATE, silence

DIGITS = "language: en\nintents: {n: {data: [{sentences: ['{n}']}]}}\nlists: {n: {range: {from: 1, to: 6}}}"


def heard(ear, language, samples):
    """The commands of each utterance that it would act on."""
    meant = (
        u for u in ear.utterances(framed(samples)) if u.understood and (u.addressed or not ear.wake_word)
    )
    return [read_line(language, utterance.text, typed=False)[0].commands for utterance in meant]


def tally(bench, measure, results):
    """Each result is what was heard and what should have been."""
    right = sum(got == [wanted] for got, wanted in results)
    wrong = sum(bool(got) for got, _ in results) - right
    bench.report(measure, f"right {share(right, len(results))}, wrong {share(wrong, len(results))}")


def commands(bench):
    if not bench.audio:
        return
    language = Language(sentences.load(bench.audio / "commands.yaml"))
    ear = bench.ear(lambda: language, ())
    labelled = list(json.loads((bench.audio / "commands.json").read_text()).items())[:: bench.every]
    for decibels in 24, 12, 6:
        right = 0
        for file, labels in labelled:
            got = heard(ear, language, bench.noisy(read(bench.audio / "commands" / file), decibels))
            slots = max((dict(found[0].slots) for found in got), key=len, default={})
            right += all(slots.get(name) == value.strip() for name, value in labels.items())
        bench.report(f"Real commands at {decibels} dB", share(right, len(labelled)))


def digits(bench):
    if not bench.audio:
        return
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "digits.yaml")).write_text(DIGITS)
        language = Language(sentences.load(file))
    ear, calls = bench.ear(lambda: language, ("computer",)), sorted(bench.audio.glob("computer/*"))
    results = []
    for turn, digit in enumerate(sorted(bench.audio.glob("digits/[1-6]*"))[:: bench.every]):
        parts = halved(read(calls[turn % len(calls)])), silence(0.1), halved(read(digit)), silence(0.8)
        wanted = read_line(language, digit.name[0])[0].commands
        results.append((heard(ear, language, np.concatenate(parts)), wanted))
    tally(bench, 'A real "computer" and a real digit', results)


def phrases(bench):
    results = []
    for game in SET_UPS:
        with playing(game) as player:
            language = player.table.language
        ear = bench.ear(lambda language=language: language)
        own = [form.example for form in language.forms if form.example and game in (form.source, "hulk")]
        for turn, text in enumerate(own[:: bench.every]):
            got = heard(ear, language, bench.said(f"companion, {text}", turn))
            results.append((got, read_line(language, text)[0].commands))
    tally(bench, "The help's examples, synthetic, 18 dB", results)


def chatter(bench):
    """Through the whole listener, in a game that has just been answered."""
    if bench.chatter:
        lines = bench.chatter.read_text().splitlines()[:: bench.every]
        _reactions(bench, "Chatter, synthetic", [bench.said(text, turn) for turn, text in enumerate(lines)])
        _after_a_call(bench, lines)
    if bench.audio:
        files = sorted(bench.audio.glob("commands/*"))[:: bench.every]
        _reactions(bench, "Real speech", [read(file) for file in files])


def _after_a_call(bench, lines):
    with playing("hulk") as player:
        language = player.table.language
    ear = bench.ear(lambda: language)
    others = [line for line in lines if not read_line(language, line, typed=False)][::3]
    taken = sum(
        bool(heard(ear, language, bench.said(f"companion, {line}", n))) for n, line in enumerate(others)
    )
    bench.report("Chatter after the wake word, taken as a command", share(taken, len(others)))


def _reactions(bench, measure, clips):
    with playing("hulk") as player:
        exchanges, samples = [], np.concatenate(clips)
        player.table.watch(exchanges.append)
        began = time.process_time()
        Listener(player.table, bench.ear(lambda: player.table.language)).listen(framed(samples))
        seconds, busy = len(samples) / RATE, time.process_time() - began
    obeyed = sum(exchange.status != "unclear" for exchange in exchanges)
    figure = f"{len(exchanges)} reactions ({obeyed} taken as commands) in {seconds / 60:.0f} minutes"
    bench.report(measure, f"{figure}; processor {100 * busy / seconds:.1f}%")
