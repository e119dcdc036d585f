"""The course of a file's game: who is there, who comes on, what is drawn, and how it ends."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from companion.engine.opponent import (
    Arrivals,
    Batch,
    Card,
    Goals,
    Opponent,
    Recruit,
    Reserves,
    Surprises,
    Wave,
)
from companion.engine.reading import tables
from companion.engine.reading.terms import MOST, File, Terms, fixed_words, listed, named, names
from companion.engine.tables import Die
from companion.rules.clock import LAST_TURN
from companion.yaml_files import Node, plain

MOST_OBJECTIVES, MOST_WAVES, MOST_AT_ONCE = 12, 10, 20

_COUNTS = {"a": 1, "an": 1, "the": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PLURALS = ("", ""), ("s$", ""), ("es$", ""), ("ies$", "y"), ("ves$", "f"), ("men$", "man")
_SO_MANY = re.compile(
    rf"(?:(?P<die>\d?d\d+) |(?P<digits>\d{{1,3}}) ?x? |(?P<word>{'|'.join(_COUNTS)}) )?(?P<type>.+)"
)
_WINS = "win: {destroy: troll, survive: 6}"


def with_events(opponent: Opponent, file: File, terms: Terms) -> Opponent:
    objectives = tuple({plain(name): name for name in names(file["objectives"], MOST_OBJECTIVES)}.values())
    start, die = _recruits(file["start"], opponent, terms, ()), tables.die(file["die"], Die())
    win = file["win"].fields("kills", "kill", "destroy", "survive", "hold", example=_WINS)
    for recruit in start if "destroy" in win else ():
        if recruit.name in names(win["destroy"]) and not _singular(recruit.name, terms):
            raise win["destroy"].wrong(f"This takes a type. That of {recruit.name} is {recruit.type}.")
    return replace(
        opponent,
        reserves=_reserves(file["reserves"], terms),
        objectives=objectives,
        waves=tuple(_wave(node, terms, die) for node in listed(file["waves"], MOST_WAVES)),
        surprises=_surprises(file["surprises"], terms) if file["surprises"].value else None,
        turns=file["turns"].number(1, LAST_TURN) if file["turns"].value else None,
        win=_goals(win, objectives, terms),
        lose=_goals(file["lose"].fields("pieces", "hold"), objectives, terms),
        start=start,
        example=_recruits(file["example"], opponent, terms, start),
    )


def _turn(given: Mapping[str, Node], key: str, default: int) -> int:
    return given[key].number(1, LAST_TURN) if key in given else default


def _needs(given: Mapping[str, Node], default: int) -> int:
    return given["needs"].number(1, 6) if "needs" in given else default


def _reserves(node: Node, terms: Terms) -> Reserves:
    given, usual = node.fields("from", "needs", "certain", "order"), Reserves()
    return Reserves(
        _turn(given, "from", usual.first_turn),
        _needs(given, usual.needs),
        _turn(given, "certain", 0) or None,
        terms.order(given["order"]) if "order" in given else None,
    )


def _wave(node: Node, terms: Terms, die: Die) -> Wave:
    given = node.fields("roll", "die", "modifier", "from", "until", "at", needs=["roll"])
    if not (turns := range(_turn(given, "from", 1), _turn(given, "until", LAST_TURN) + 1)):
        raise given["until"].wrong("This wave ends before it begins.")
    return Wave(tables.table(given, die, partial(_arrivals, terms=terms)), turns, _places(given))


def _places(given: Mapping[str, Node]) -> tuple[str, ...]:
    return tuple(names(given["at"])) if "at" in given else ()


def _arrivals(node: Node, terms: Terms) -> Arrivals:
    """Of "D3 shamblers and a brute", or a list of such."""
    parts = (
        (item, part)
        for item in node.items()
        for part in re.split(r", and |, | and | \+ ", item.text().lower())
    )
    found = tuple(
        _batch(item, part, terms) for item, part in parts if part not in ("nothing", "none", "nobody")
    )
    if sum(each.size.faces[-1] if isinstance(each.size, Die) else each.size for each in found) > MOST_AT_ONCE:
        raise node.wrong(f"Up to {MOST_AT_ONCE} pieces can come on at once.")
    return found


def _batch(node: Node, text: str, terms: Terms) -> Batch:
    if not (found := _SO_MANY.fullmatch(text)):
        raise node.wrong("A type is missing here, as in: 2 brutes and a hound.")
    size = int(found["digits"] or _COUNTS.get(found["word"], 1))
    die = found["die"] and tables.die(Node(node.line, found["die"]), Die())
    return Batch(_type(node, found["type"], terms), die or size, found["word"] == "the")


def _type(node: Node, text: str, terms: Terms) -> str:
    """It may be in the plural."""
    return node.one_of(terms.types, "There is no type", _singular(text, terms) or text)


def _singular(text: str, terms: Terms) -> str | None:
    """None if it is no type."""
    ones, known = (re.sub(*each, plain(text)) for each in _PLURALS), {*map(plain, terms.types)}
    return next((one for one in ones if one in known), None)


def _surprises(node: Node, terms: Terms) -> Surprises:
    given = node.fields("cards", "from", "needs", needs=["cards"]) if node.is_a_mapping else {"cards": node}
    cards = tuple(_card(each, terms) for each in listed(given["cards"]))
    return Surprises(cards, _turn(given, "from", 1), _needs(given, 1))


def _card(node: Node, terms: Terms) -> Card:
    keys = "say", "bring", "at", "everyone"
    if node.is_text:
        return Card(fixed_words(node.filled()))
    if len(entries := node.entries()) == 1 and plain(entries[0][0].text()) not in keys:
        return Card(": ".join(map(fixed_words, entries[0])))  # Words with a colon in them.
    card = node.fields(*keys, needs=["say"])
    arrivals = _arrivals(card["bring"], terms) if "bring" in card else ()
    order = terms.order(card["everyone"]) if "everyone" in card else None
    return Card(fixed_words(card["say"]), arrivals, order, _places(card))


def _goals(given: Mapping[str, Node], objectives: tuple[str, ...], terms: Terms) -> Goals:
    if kill := given.get("kill"):
        given = {"kills" if _is_a_number(kill) else "destroy": kill, **given}
    kills, survive, pieces = (_turn(given, key, 0) or None for key in ("kills", "survive", "pieces"))
    doomed = given.get("destroy")
    destroy = tuple(_type(doomed, name, terms) for name in names(doomed)) if doomed else ()
    if (hold := given.get("hold")) and _is_a_number(hold):
        return Goals(kills, destroy, survive, pieces, hold.number(1, len(objectives) or MOST_OBJECTIVES))
    held = (
        tuple(hold.one_of(objectives, "There is no objective", name) for name in names(hold)) if hold else ()
    )
    return Goals(kills, destroy, survive, pieces, held)


def _is_a_number(node: Node) -> bool:
    return node.is_text and node.text().isdigit()


def _recruits(
    node: Node, opponent: Opponent, terms: Terms, already: tuple[Recruit, ...]
) -> tuple[Recruit, ...]:
    """By name, as in `grim: brute`, or in a list, as in "3 brutes" and "Grim the brute"."""
    found = [*already]
    for name, given in named(node).items() if node.is_a_mapping else _in_a_list(node, terms, found):
        if any(plain(name) == plain(other.name) for other in found):
            raise given.wrong(f"There is a piece called {name} already.")
        if len(found) >= MOST:
            raise node.wrong(f"A game can have up to {MOST} pieces.")
        found.append(_recruit(name, given, opponent, terms))
    return tuple(found[len(already) :])


def _in_a_list(node: Node, terms: Terms, found: list[Recruit]) -> Iterator[tuple[str, Node]]:
    for item in node.names():
        first, *rest = item.text().lower().split(",")
        name, the, kind = first.partition(" the ")
        batch = _batch(item, kind if the else first, terms)
        if isinstance(batch.size, Die):
            raise item.wrong("The pieces at the start are a fixed number.")
        for _ in range(batch.size):
            number = 1 + sum(other.name.rpartition(" ")[0] == plain(batch.type) for other in found)
            own = Node(item.line, name).name() if the else f"{plain(batch.type)} {number}"
            yield own, Node(item.line, ",".join([batch.type, *rest]))


def _recruit(name: str, given: Node, opponent: Opponent, terms: Terms) -> Recruit:
    """Its type, any standing order, and perhaps "in reserve"."""
    parts = [part.text().lower() for part in given.filled().names()]
    kind, *chosen = [part for part in parts if part.removeprefix("in ") != "reserve"] or [""]
    standing = opponent.types[kind := _type(given, kind, terms)].standing
    if len(chosen) > bool(standing) or (standing[1:] and not chosen):
        raise given.wrong(f"A {kind} takes {'one standing order' if standing else 'no standing order'}.")
    order = given.one_of(standing, f"A {kind} has no standing order", chosen[0]) if chosen else None
    return Recruit(name, kind, order, len(parts) > len(chosen) + 1)
