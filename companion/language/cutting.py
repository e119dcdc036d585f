"""The ways to cut a free wording into clauses, and what each way comes to."""

from collections import defaultdict
from functools import cache

import numpy as np

from companion.language import joining
from companion.language.clauses import Clause
from companion.language.joining import Wording
from companion.language.tagging import LEAST, MOST, FreeLine

AFTER_A_SENTENCE = 0.75
"""The least odds that a new clause begins after one of the game's own sentences."""
CLARITY = 3
"""How much it counts that each clause has one clear meaning."""


def wordings(line: FreeLine) -> dict[Wording, float]:
    """With the odds of each."""
    last = len(line.tokens)

    @cache
    def cuts(start: int) -> dict[int, float]:
        """Where a clause that begins there may end. Two that are run together have no one clear meaning."""
        found, unbroken = {}, 1.0
        chances = 1 / (1 + np.exp(-line.tags.begins[start + 1 :]))
        for end, breaks in enumerate([*chances.tolist(), 1], start + 1):
            is_a_sentence = line.ends_a_sentence(start, end)
            breaks = max(breaks, AFTER_A_SENTENCE) if is_a_sentence else breaks
            breaks *= not any(token.is_a_term for token in line.tokens[end : end + 1])
            if unbroken * breaks > LEAST / 2:
                onward = sum(cuts(end).values()) if end < last else 1
                clarity = line.meanings(start, end)[0][1] ** CLARITY * onward
                found[end] = unbroken * breaks * (1 if is_a_sentence else clarity)
            unbroken *= 1 - breaks
        return found

    @cache
    def onward_from(start: int) -> dict[Wording, float]:
        if start == last:
            return {Wording(): 1}
        found = defaultdict[Wording, float](float)
        for end, weight in cuts(start).items():
            for own, odds in Clause(line, start, end).wordings().items():
                for rest, more in onward_from(end).items():
                    if not (own.unread and rest.has_a_pronoun):  # That could be for what was not read.
                        share = weight / sum(cuts(start).values()) * odds * more
                        found[joining.before(own, rest, line.language)] += share
        best = sorted(found, key=found.__getitem__, reverse=True)[:MOST]
        return {wording: found[wording] for wording in best if found[wording] > LEAST}

    return onward_from(0) if last else {}
