"""An opponent file as it has been understood, for its author to check."""

import re
from collections.abc import Iterator

from companion.engine.opponent import NO_ORDER, Arrivals, Batch, Fact, Lasts, Opponent, Surprises, Type
from companion.engine.priorities import Line
from companion.engine.tables import RollTable
from companion.games.skirmish import standing, vocabulary
from companion.games.skirmish.rules import army
from companion.games.skirmish.wording import spoken
from companion.rules.dice import Dice
from companion.table.game import Panel
from companion.table.wording import counted, listing, plural

MOST_WORDINGS = 4
"""Shown for one fact."""


def notes(opponent: Opponent, text: str) -> list[str]:
    sizes = {"type": opponent.types, "order": [*opponent.orders][1:], "fact": opponent.facts}
    summary = f"{opponent.name}: {listing([counted(len(each), noun) for noun, each in sizes.items()])}."
    lines = [line for plan in opponent.orders.values() for each in plan.phases.values() for line in each]
    used = {test.fact for line in lines for test in line.tests}
    used |= {test.fact for rule in opponent.implications for test in rule.tests}
    unmeasured = [
        name
        for name, fact in opponent.facts.items()
        if re.search(r"within [\d{]", fact.ask) and not fact.distance
    ]
    return [
        summary,
        standing.aims(army.set_out(Dice(0), text, opponent.name)) or "To win, destroy every piece.",
        *opponent.remarks,
        *(f"No line tests the fact {name}." for name in opponent.facts if name not in used),
        *(
            f"No distance settles the fact {name}. If it is from your side, give it a 'within'."
            for name in unmeasured
        ),
    ]


def panels(opponent: Opponent) -> list[Panel]:
    said = [*vocabulary.wordings(opponent)]
    facts = [
        (
            f"{spoken(name)}, for a {fact.lasts}",
            fact.ask or "Never asked",
            fact.when,
            "; ".join(_settled_by(fact, name, said)),
        )
        for name, fact in opponent.facts.items()
    ]
    waves = [
        (
            f"From turn {wave.turns[0]}, {_die(wave.table)}{_at(wave.places)}" * (not at),
            rolls,
            _arrivals(arrivals),
        )
        for wave in opponent.waves
        for at, (rolls, arrivals) in enumerate(wave.table.rows())
    ]
    deck = opponent.surprises or Surprises(())
    cards = [
        (
            card.words,
            (_arrivals(card.arrivals) + _at(card.places)) * bool(card.arrivals),
            spoken(card.order or ""),
        )
        for card in deck.cards
    ]
    surprise = f"Surprise, from turn {deck.first_turn}" + f", on {deck.needs} or more" * (deck.needs > 1)
    values = [(spoken(name), listed) for name, kind in opponent.types.items() if (listed := _values(kind))]
    conditions = [
        (
            each.called,
            spoken(each.order or "its own"),
            "until ended" if each.lasts == Lasts.GAME else f"a {each.lasts}",
        )
        for each in opponent.conditions.values()
    ]
    found = [
        Panel(("Type", "Roll", "Order"), [*_types(opponent)]),
        Panel(("Order", "If", "Do"), [*_orders(opponent)]),
        Panel(("Fact", "Question", "In an order", "Settled by"), facts),
        Panel(("Type", "Values"), values),
        Panel(("Condition", "Order", "Lasts"), conditions),
        Panel(("At the start", "Type"), [(each.name, spoken(each.type)) for each in opponent.start]),
        Panel(("Wave", "Roll", "Comes on"), waves),
        Panel((surprise, "Comes on", "Everyone's order"), cards),
    ]
    return [panel for panel in found if panel.rows]


def _values(kind: Type) -> str:
    values = {**kind.values, **({plural(kind.counted_in): kind.models} if kind.models else {})}
    return ", ".join(f"{spoken(key)}: {value}" for key, value in values.items())


def _at(places: tuple[str, ...]) -> str:
    return f", at the {listing(places, 'or')}" if places else ""


def _types(opponent: Opponent) -> Iterator[tuple[str, str, str]]:
    for name, kind in opponent.types.items():
        if not kind.table:
            yield spoken(name), "No roll", listing([*map(spoken, kind.standing)], "or")
        for at, (rolls, order) in enumerate(kind.table.rows() if kind.table else ()):
            yield f"{spoken(name)}, {kind.table and _die(kind.table)}" * (not at), rolls, spoken(order)


def _orders(opponent: Opponent) -> Iterator[tuple[str, str, str]]:
    for name, plan in opponent.orders.items():
        if not plan.phases and name != NO_ORDER:
            yield spoken(name), "always", NO_ORDER
        for phase, lines in plan.phases.items():
            heading = spoken(f"{name}, {phase}" if opponent.phases[1:] else name)
            for at, line in enumerate(lines):
                yield (
                    heading * (not at),
                    _tests(line) or ("otherwise" if at else "always"),
                    line.step.words or NO_ORDER,
                )


def _tests(line: Line) -> str:
    return ", ".join(spoken(f"{'not ' * (not holds)}{fact}") for fact, holds in line.tests)


def _settled_by(fact: Fact, name: str, wordings: list[tuple[str, bool, str]]) -> Iterator[str]:
    if distance := fact.distance:
        to = "its objective" if distance.to_objective else "you"
        yield f"a distance to {to}: {distance.comparison} {distance.limit}"
    if fact.is_sight:
        yield "any word of what it can see"
    own = dict.fromkeys(f'"{text}"' for of, _, text in wordings if of == name)
    yield from [*own][:MOST_WORDINGS]


def _die(table: RollTable[str] | RollTable[Arrivals]) -> str:
    changes = [f"{added:+} from turn {turn}" for turn, added in sorted(table.modifiers.items())]
    return ", ".join([str(table.die), *(changes if len(changes) <= 4 else [*changes[:3], "and so on"])])


def _arrivals(arrivals: Arrivals) -> str:
    def many(batch: Batch) -> str:
        kind = spoken(batch.type)
        if batch.only_once:
            return f"the {kind}, once in a game"
        return counted(batch.size, kind) if isinstance(batch.size, int) else f"{batch.size} {plural(kind)}"

    return listing([*map(many, arrivals)] or ["nobody"])
