"""What a game knows of the looser ways to put things. docs/design.md has the format."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

Paraphrase = tuple[str, str]


@dataclass(frozen=True, eq=False)
class Gist:
    means: str
    cues: Sequence[str]
    """Regular expressions, all of which must be found, in any order."""
    terms: Mapping[str, str]
    is_report: bool
    """It changes the game."""


@dataclass(frozen=True, eq=False)
class Loose:
    paraphrases: tuple[Paraphrase, ...] = ()
    gists: tuple[Gist, ...] = ()
    pieces: tuple[str, ...] = ()
    """The lists whose names may never be passed over."""

    @classmethod
    def of(cls, file: Mapping[str, Any], inherited_terms: Mapping[str, Any]) -> Self:
        given = {**inherited_terms, **file.get("terms", {})}
        terms = {name: term if isinstance(term, str) else "|".join(term) for name, term in given.items()}
        gists = [
            Gist(means, [*cues, *_unplaced(means, cues)], terms, is_report=kind == "reports")
            for kind in ("reports", "requests")
            for means, *cues in file.get(kind, ())
        ]
        return cls(
            tuple(map(tuple, file.get("paraphrases", ()))), tuple(gists), tuple(file.get("pieces", ()))
        )

    def over(self, other: Self) -> Self:
        """Its own come first."""
        return type(self)(
            self.paraphrases + other.paraphrases, self.gists + other.gists, self.pieces + other.pieces
        )


def _unplaced(means: str, cues: Sequence[str]) -> list[str]:
    """A slot that no cue places is filled from anywhere in the line."""
    return [slot for slot in re.findall(r"\{\w+\}", means) if not any(slot in cue for cue in cues)]
