"""Which speech was meant for the companion."""

from companion.listening.ear import Utterance

AFTER_REPLY = 8
"""Seconds in which an answer or a correction needs no wake word."""


def is_meant(utterance: Utterance, *, needs_wake_word: bool, since_reply: float, follows_on: bool) -> bool:
    """`since_reply` is negative for speech that began while the companion was talking."""
    if utterance.addressed:
        return utterance.understood or since_reply >= 0
    if not utterance.understood or since_reply < 0:
        return False
    return not needs_wake_word or (follows_on and since_reply <= AFTER_REPLY)
