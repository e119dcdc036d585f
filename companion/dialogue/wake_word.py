"""The word that calls the companion: what it may be, and finding it in speech, typing and replies."""

import re

from companion.language import words
from companion.language.words import Words

USUAL = "companion"
LONGEST = 40


def from_setting(text: str) -> str | None:
    """As it is spoken, or None for "off". Raises `ValueError`."""
    parts = words.spoken(words.split(text[:LONGEST]))
    if len(text) > LONGEST or not parts or not all(part.strip("'").isalpha() for part in parts):
        raise ValueError(f" takes a word or a short phrase of up to {LONGEST} letters, or off.")
    return None if parts == ("off",) else words.join(parts)


def parted(heard: Words, wake_word: Words) -> tuple[bool, Words]:
    """Whether speech has the wake word, and what follows its last occurrence."""
    length = len(wake_word)
    calls = [at for at in range(len(heard)) if length and heard[at : at + length] == wake_word]
    return bool(calls), heard[calls[-1] + length :] if calls else heard


def dropped_from_typing(line: str, wake_word: str | None) -> str:
    """A typed line needs none, but may open with it or with the usual one."""
    either = "|".join(map(re.escape, filter(None, [wake_word, USUAL])))
    return re.sub(rf"^(?:hey\W+)?(?:{either})\b\W*", "", line, flags=re.IGNORECASE)


def dropped_from_reply(reply: str, wake_word: str | None) -> str:
    """The companion never says it aloud, lest it wake itself."""
    return re.sub(rf"\b{re.escape(wake_word)}\b[, ]*", "", reply, flags=re.IGNORECASE) if wake_word else reply
