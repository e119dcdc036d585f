"""What a clause can mean: a plain sentence with blanks, and the ways to fill those from the clause."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

from companion.language import words
from companion.language.masking import NUMBER, PIECE, Token

TALK = "-"
"""The meaning of what reports nothing and asks for nothing."""
GARBLED = "?"
"""That of a report whose telling word is missing or unknown."""

BLANK = re.compile(r"(?P<noun>\b(?:the|blips?|controller) )?\{(?P<name>(?P<kind>[a-z]+)\d?)\}")

FAINT = 0.005
"""A role that is less likely than this is not tried."""
MOST_TRIED = 200
DISSENT, IDLE_DISSENT = 0.08, 0.02
"""How far it counts against a meaning that the roles do not fit it: a report about a piece, and any other."""
LOOSE_LIST = 0.9
"""A factor for subjects that have more than an "and" between them, as in "two is dead and three is too"."""

_PLURALS = {"is": "are", "has": "have", "moves": "move", "targets": "target"}
_PLURALS |= {"shoots": "shoot", "fights": "fight", "takes": "take", "joins": "join"}
_IN_A_LIST = frozenset({",", "and", "nor", "plus", "with", "also", "then", "the", "number", "robot", "both"})


class Role(IntEnum):
    BYSTANDER = 0
    """Such as the killer, a die, or a slip of the tongue."""
    SUBJECT = 1
    """The first of its kind in the plain sentence. It may be a list, or be left to "it"."""
    OBJECT = 2
    AMOUNT = 3
    SECOND_AMOUNT = 4
    THIRD_AMOUNT = 5


class Blank(NamedTuple):
    kind: str
    role: Role


Cast = Mapping[Blank, Sequence[str]]
"""What fills each blank. A subject that is left to "it" has nothing."""


class Meaning(NamedTuple):
    plain: str
    """A sentence with blanks such as "{piece}" and "{n2}"."""
    is_a_report: bool

    def casts(self, clause: Sequence[Token], roles: Sequence[Sequence[float]]) -> list[tuple[Cast, float]]:
        """`roles` has the odds of every role, for each token."""
        wanted, places = (
            set(blanks(self.plain).values()),
            [at for at, token in enumerate(clause) if token.kind],
        )
        choices = [
            [
                role
                for role in Role
                if not role or (roles[at][role] > FAINT and (clause[at].kind, role) in wanted)
            ]
            for at in places
        ]
        found = []
        for chosen in product(*choices) if prod(map(len, choices)) <= MOST_TRIED else ():
            parts = dict(zip(places, chosen, strict=True))
            filling = {b: [at for at in places if (clause[at].kind, parts[at]) == b] for b in wanted}
            objects = [at for at, role in parts.items() if role == Role.OBJECT]
            if fit := prod(_fit(blank, filled, clause, objects) for blank, filled in filling.items()):
                cast = {b: [*dict.fromkeys(words.join(clause[at].said) for at in filling[b])] for b in wanted}
                found.append((cast, fit, prod(roles[at][role] for at, role in parts.items())))
        fitting = sum(odds for *_, odds in found)
        is_about_a_piece = self.is_a_report and any(blank.role == Role.SUBJECT for blank in wanted)
        whole = fitting + (DISSENT if is_about_a_piece else IDLE_DISSENT) * (1 - fitting)
        return [(cast, fit * odds / whole) for cast, fit, odds in found]

    def wordings(self, cast: Cast, unnamed: Mapping[str, Sequence[str]]) -> Iterator[str]:
        """`unnamed` has what may stand for a missing subject, by its kind or its noun."""

        def ways(found: re.Match[str]) -> Sequence[str]:
            noun, texts = found["noun"] or "", cast[blanks(self.plain)[found["name"]]]
            if texts:
                noun = "" if texts[0].split()[0] in words.OWN else noun
                return [
                    (f"{noun.rstrip(' s')}s " if texts[1:] and found["kind"] == NUMBER and noun else noun)
                    + " and ".join(texts)
                ]
            kind = noun.strip() if found["kind"] == NUMBER else found["kind"]
            return unnamed.get(kind, ())

        kinds = [blank.kind for blank in blanks(self.plain).values()]
        between = BLANK.sub("|", self.plain).split("|")
        for filled in product(*map(ways, BLANK.finditer(self.plain))):
            said = between[0] + "".join(map(agreeing, filled, between[1:], kinds))
            yield from dict.fromkeys([said, between[0] + "".join(map(str.__add__, filled, between[1:]))])


@cache
def blanks(plain: str) -> dict[str, Blank]:
    """By name. A number after a noun such as "blip" is a piece, and any other is an amount."""
    found: dict[str, Blank] = {}
    for each in BLANK.finditer(plain):
        is_an_amount = each["kind"] == NUMBER and each["noun"] in (None, "the ")
        roles = list(Role)[Role.AMOUNT :] if is_an_amount else [Role.SUBJECT, Role.OBJECT]
        free = (Blank(each["kind"], role) for role in roles)
        found[each["name"]] = next(blank for blank in free if blank not in found.values())
    return found


def _fit(blank: Blank, places: Sequence[int], clause: Sequence[Token], objects: Sequence[int]) -> float:
    """How well those tokens fill it. A subject is left to "it" only if the clause names none of its kind,
    or names only its object and has a pronoun.
    """
    if not places:
        spared = objects if words.PRONOUNS.intersection(token.shown for token in clause) else ()
        is_named = any(
            t.kind == blank.kind and t.is_a_piece for at, t in enumerate(clause) if at not in spared
        )
        return blank.role == Role.OBJECT or (blank.role == Role.SUBJECT and not is_named)
    if len({clause[at].said for at in places}) == 1:
        return 1
    gaps = [{t.shown for t in clause[one + 1 : other] if not t.is_a_noun} for one, other in pairwise(places)]
    is_a_list = all(gap <= _IN_A_LIST or "so" in gap for gap in gaps) or clause[-1].shown in ("too", "well")
    return blank.role < Role.AMOUNT and (is_a_list or LOOSE_LIST * all("and" in gap for gap in gaps))


def agreeing(subject: str, rest: str, kind: str = PIECE) -> str:
    """A guess is read out, so its verb agrees where it can."""
    if re.search(r" and |^they$|^both", subject) or (kind == PIECE and re.search(r"[^s]s$|z$", subject)):
        return subject + re.sub(rf"^ ({'|'.join(_PLURALS)})\b", lambda verb: f" {_PLURALS[verb[1]]}", rest)
    return subject + re.sub(r"^ are\b", " is", rest)
