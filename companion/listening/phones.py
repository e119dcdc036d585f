"""Pronunciations of words that no dictionary has, guessed by espeak-ng."""

# ruff: noqa: RUF001

import re
import subprocess

_FROM_IPA = {
    "aɪ": "AY", "aʊ": "AW", "dʒ": "JH", "eɪ": "EY", "oʊ": "OW", "tʃ": "CH", "ɔɪ": "OY", "n̩": "AH N",
    "a": "AE", "æ": "AE", "ɐ": "AH", "ɑ": "AA", "ɔ": "AO", "e": "EH", "ə": "AH", "ɚ": "ER", "ɛ": "EH",
    "ɜ": "ER", "i": "IY", "ɪ": "IH", "ᵻ": "IH", "o": "AO", "u": "UW", "ʊ": "UH", "ʌ": "AH",
    "b": "B", "d": "D", "ð": "DH", "f": "F", "ɡ": "G", "h": "HH", "j": "Y", "k": "K", "l": "L", "ɬ": "L",
    "m": "M", "n": "N", "ŋ": "NG", "p": "P", "r": "R", "ɹ": "R", "ɾ": "T", "s": "S", "ʃ": "SH", "t": "T",
    "θ": "TH", "v": "V", "w": "W", "x": "K", "z": "Z", "ʒ": "ZH", "ʔ": "T",
}  # fmt: skip
_SOUND = re.compile("|".join(_FROM_IPA))

ALL = sorted({phone for phones in _FROM_IPA.values() for phone in phones.split()})
"""The phones of the CMU dictionary."""


def guess(word: str) -> str | None:
    """None if espeak-ng is missing or makes nothing of the word."""
    try:
        command = ["espeak-ng", "-q", "--ipa", "-v", "en-us"]
        ipa = subprocess.run(command, input=word.encode(), capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    return " ".join(_FROM_IPA[sound] for sound in _SOUND.findall(ipa.decode(errors="replace"))) or None
