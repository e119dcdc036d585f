"""What a player can say to one opponent: its names, and the ways to report its facts and conditions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle

from companion.engine import names
from companion.engine.opponent import Fact, Opponent, inches_in
from companion.engine.reading.questions import PLAYERS_SIDE, statement
from companion.games.skirmish import wording
from companion.games.skirmish.rules.state import Skirmish
from companion.games.skirmish.wording import spoken
from companion.language.command import Names
from companion.table.wording import plural

NOT = "not "
"""It opens the value of a wording that denies a fact or ends a condition."""

_FORMS = {
    "can": (("can",), ("can't", "cannot")),
    "is": (("",), ("not", "isn't", "aren't", "no longer")),
    "has": (("has", "have"), ("hasn't", "haven't", "has not")),
    "does": (("does",), ("doesn't", "don't", "does not")),
}
"""For the verb of a question: what stands for it in a statement, and in a denial."""
_OF_THE_PIECE = re.compile(
    r"(can|is|has|does) (?:\{name\}|it) ([^{}?]+)\?|if (?:it|\{name\}) (can|is|has) ([^{}]+)"
)
_OF_THE_TABLE = re.compile(r"(are you|is there|are there|can you) ([^{}?]+)\?")
_TOWARDS_THE_PIECE = re.compile(r"((?:an?|the|any|your) [\w ]+?) (is|are) ([^{}]+) it")
_OPENINGS = {
    "are you": (("i am", "i'm"), ("i am not", "i'm not")),
    "can you": (("i can",), ("i can't", "i cannot")),
    "is there": (("there is", "there's"), ("there isn't",)),
    "are there": (("there are",), ("there aren't",)),
}


def in_play(game: Skirmish) -> Names:
    found = {**_of_the_file(game.opponent), **names.in_play(game)}
    found["unit"] = {**found["unit"], **{said: said for said in herds(game)}}
    return found if game.clock.begun else found | {"stock": {r.name: r.name for r in game.opponent.example}}


def herds(game: Skirmish) -> dict[str, list[str]]:
    """The pieces of each type, by its plural, unless one of them has that for its own name."""
    found = defaultdict[str, list[str]](list)
    for unit in game.units:
        found[plural(spoken(unit.profile.type))].append(unit.name)
    return {said: herd for said, herd in found.items() if all(unit.name != said for unit in game.units)}


@lru_cache(maxsize=4)
def _of_the_file(opponent: Opponent) -> Names:
    reports = {
        text: f"{NOT * (not holds)}{name}"
        for name, holds, text in (*_implicit(opponent), *wordings(opponent))
    }
    reports = {other: value for text, value in reports.items() for other in _other_articles(text)} | reports
    numbers = (
        name for each in opponent.types.values() for name, text in each.values.items() if inches_in(text)
    )
    own_words_for_you = (name for name in opponent.players_side if name not in PLAYERS_SIDE)
    return {
        "type": {said: name for name in opponent.types for said in (spoken(name), plural(spoken(name)))},
        "order": {spoken(name): name for name in opponent.orders},
        "phase": {
            said: name
            for name in opponent.phases
            for said in (spoken(name), *dict(opponent.nicknames).get(name, ()))
        },
        "towards": {
            text: f"{NOT * (not holds)}{name}" for name, holds, text in _ending_in_the_piece(opponent)
        },
        "value": {spoken(name): name for name in numbers},
        "topic": {spoken(name): name for name, _ in opponent.rules},
        "foe": {said: name for name in own_words_for_you for said in (name, plural(name))},
        "report": reports,
        # With no name before it, a single word could be a slip for any other.
        "remark": {
            text: value for text, value in reports.items() if " " in text and not text.startswith(NOT)
        },
    }


def _ending_in_the_piece(opponent: Opponent) -> Iterator[tuple[str, bool, str]]:
    """ "Is a guard behind {name}?" gives "a guard is behind", to go before a piece's name."""
    for name, fact in opponent.facts.items():
        if found := _TOWARDS_THE_PIECE.fullmatch(statement(fact.ask) or ""):
            subject, verb, rest = found.groups()
            _, _, noun = subject.partition(" ")
            for who in dict.fromkeys([subject, f"the {noun}", f"my {noun}"]):
                yield from (
                    (name, holds, f"{who} {verb} {'not ' * (not holds)}{rest}") for holds in (True, False)
                )
            yield name, False, f"no {noun} {verb} {rest}"


def _other_articles(text: str) -> set[str]:
    """Neither a player nor a recogniser keeps "on a roof" apart from "on the roof", or "on roof"."""
    others = "a ", "the ", "its ", "his ", "her ", ""
    return {re.sub(r"(?<= )(an?|the|its|his|her|their) ", each, text) for each in others}


def wordings(opponent: Opponent) -> Iterator[tuple[str, bool, str]]:
    """For each fact and condition: its name, whether it holds, and words that say so after a piece's name."""
    for name, fact in opponent.facts.items():
        yield from ((name, holds, text) for holds, text in _of_a_fact(fact))
    for name, condition in opponent.conditions.items():
        yield from ((name, True, text) for text in (condition.called, *condition.say))
        yield from ((name, False, text) for text in (condition.over, *condition.deny))


def _implicit(opponent: Opponent) -> Iterator[tuple[str, bool, str]]:
    """A name is a wording too, and each has its denial, as in "grim is not pinned"."""
    named = [(name, text) for name, fact in opponent.facts.items() for text in (spoken(name), *fact.say)]
    for name, condition in opponent.conditions.items():
        named += ((name, text) for text in (spoken(name), condition.called, *condition.say))
    for name, text in named:
        verb, _, rest = text.lower().partition(" ")
        forms, words = (_FORMS[verb], rest) if verb in _FORMS and rest else (_FORMS["is"], text)
        yield from ((name, holds, wording) for holds, wording in _both_ways(forms, words))


def _of_a_fact(fact: Fact) -> Iterator[tuple[bool, str]]:
    """Those in the file, and those that its question and its "when" turn into."""
    yield from ((True, text) for text in fact.say)
    yield from ((False, text) for text in fact.deny)
    for text in fact.ask.lower(), fact.when.lower():
        if re.search(r"\b(not|no|or|and)\b", text):  # Its denial would not be plain.
            continue
        if found := _OF_THE_PIECE.fullmatch(text):
            yield from _both_ways(_FORMS[found[1] or found[3]], found[2] or found[4])
        elif found := _OF_THE_TABLE.fullmatch(text):
            yield from _both_ways(_OPENINGS[found[1]], found[2])


def _both_ways(openings: tuple[tuple[str, ...], tuple[str, ...]], rest: str) -> Iterator[tuple[bool, str]]:
    mine = re.sub(r"\byour\b", "my", re.sub(r"\byou\b", "me", rest))
    for holds, each in zip((True, False), openings, strict=True):
        yield from ((holds, f"{opening} {mine}".strip()) for opening in each)


def said_of(name: str, report: str) -> str:
    """One of the `wordings` as a whole line."""
    if re.match(r"(i|there)\b", report):
        return report
    has_a_verb = re.match(r"(is|are|can|cannot|has|have|do|does)(n?'t)?\b|\w+(s|ed) (?!in )", report)
    return f"{name} {'' if has_a_verb else 'is '}{report}"


def examples(game: Skirmish) -> dict[str, str]:
    """By intent, with this opponent's own words, and its pieces by turns. The commonest come first."""
    opponent, facts = game.opponent, game.opponent.facts.values()
    name = cycle([unit.name for unit in game.units] or ["alpha"]).__next__
    goal = game.objectives[0].name if game.objectives else None
    report = next((text for _, holds, text in wordings(opponent) if holds), None)
    in_play = {
        "rolled": f"{name()} rolled four",
        "destroy": f"{name()} is destroyed",
        "activate": f"do {name()}",
        "distance": f"{name()} is nine inches away" if any(fact.distance for fact in facts) else "",
        "sight": f"{name()} can see me" if any(fact.is_sight for fact in facts) else "",
        "report": said_of(name(), report) if report else "",
        "objective": f"{name()} is on the {goal}" if goal else "",
        "phase": f"{spoken(opponent.phases[-1])} phase" if opponent.phases[1:] else "",
        "set_order": f"set {name()} to {spoken([*opponent.orders][-1])}",
        "orders": f"what is {name()} doing",
        "contest": f"I hold the {goal}" if goal else "",
    }
    adding = {"add_unit": wording.adding(game)}
    return in_play | adding if game.clock.begun else adding | in_play
