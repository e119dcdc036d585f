"""Which speech was meant for the companion."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.listening.ear import Utterance

AFTER_WAKE_WORD = 5
AFTER_REPLY = 8
"""Seconds in which an answer or a correction needs no wake word."""


def with_pauses_bridged(utterances: Iterable[Utterance]) -> Iterator[Utterance]:
    """The wake word by itself addresses whatever is said next."""
    called = -math.inf
    for utterance in utterances:
        if utterance.addressed and not utterance.words:
            called = utterance.end
        elif utterance.words and utterance.start - called <= AFTER_WAKE_WORD:
            yield replace(utterance, addressed=True)
            called = -math.inf if utterance.understood else called
        elif utterance.words:
            yield utterance


def is_meant(utterance: Utterance, *, needs_wake_word: bool, since_reply: float, follows_on: bool) -> bool:
    """`since_reply` is negative for speech that began while the companion was talking."""
    if utterance.addressed:
        return utterance.understood or since_reply >= 0
    if not utterance.understood or since_reply < 0:
        return False
    return not needs_wake_word or (follows_on and since_reply <= AFTER_REPLY)
