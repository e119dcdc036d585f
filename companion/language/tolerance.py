"""The liberties that may be taken with a typed line that matches no sentence as it stands.

Each is from a closed list or needs a whole clause with no bearing on the game, so that a negation, a
question or a "what if" can never be passed over.
"""

from itertools import groupby

from companion.language import words
from companion.language.language import Language
from companion.language.words import HEDGES, PAUSES, Words

SLIGHT = frozenset(
    """a an the that this those these my our his its their of is are was were has have had been got just
    's 're 've i we there it really totally completely finally actually definitely officially basically
    also too again here about roughly currently today all damn bloody little lovely up""".split()  # noqa: SIM905
)
"""Words that may be passed over."""
OMISSIBLE = ("a", "an", "the", "is", "are", "has", "to", "of", "on", "in", "for", "with")

_ALIKE = [
    "dead toast history finished eliminated slain down vaporised vaporized",
    "killed fragged wasted nailed eliminated slew dropped flamed finished",
    "destroyed demolished obliterated trashed smashed wrecked",
    "rolled threw thrown roll",
    "new fresh extra",
    "inches inch",
    "squares tiles square",
    "within inside",
    "merge group link combine",
    "reached hit made touched",
    "override overrule",
    "has have had",
    "is are was were",
    "turn go",
    "see spot",
]
_STANDS_FOR = {word: group[0] for group in map(str.split, _ALIKE) for word in group[1:]}
_BEFORE_A_CLAUSE = PAUSES | {"and", "so", "but", "okay", "ok", "now", "um", "right", "well", "hey", "then"}
_SECOND_THOUGHTS = frozenset(
    {"sorry", "wait", "actually", "kidding", "joking", "wrong", "mistake", "oops", "but"}
)


def is_inverted(tokens: Words) -> bool:
    """Some clause opens with its verb, as "is blip two dead" does."""
    openings = (
        word for before, word in zip((",", *tokens), tokens, strict=False) if before in _BEFORE_A_CLAUSE
    )
    return any(word in ("is", "are", "was", "were", "has", "have", "had") for word in openings)


def alternatives(word: str) -> list[str]:
    """The plainer word for it, and its other endings."""
    if word in HEDGES or not word.isalpha():
        return []
    forms = [_STANDS_FOR.get(word, word)]
    if len(word) > 3:
        stem = word.removesuffix("s")
        forms += stem, f"{stem}s"
    return [form for form in forms if form not in HEDGES]


def without_asides(language: Language, tokens: Words) -> Words:
    """Without the clauses after the first that are only remarks, as in "stop listening, kettle's boiling"."""
    clauses = [tuple(run) for is_pause, run in groupby(tokens, PAUSES.__contains__) if not is_pause]
    kept = clauses[:1] + [clause for clause in clauses[1:] if not _is_aside(language, clause)]
    return tokens if kept == clauses else tuple(word for clause in kept for word in (*clause, ","))


def _is_aside(language: Language, clause: Words) -> bool:
    """It is mostly in words that the game does not have, and names nothing that it does."""
    telling = [word for word in clause if word not in SLIGHT and not word.startswith("'")]
    listed = (language.vocabulary - language.sentences.keywords) | HEDGES | _SECOND_THOUGHTS | words.NUMBERS
    if any(word in listed or not word.isalpha() for word in telling):
        return False
    return 2 * sum(word not in language.vocabulary for word in telling) > len(telling) - 1 and bool(telling)
