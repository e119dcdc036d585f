"""A file's facts, what follows from them, and its conditions."""

import re
from collections.abc import Mapping, Sequence

from companion.engine.opponent import BLANK, Distance, Fact, Implication, Lasts, NamedCondition, inches_in
from companion.engine.priorities import Test
from companion.engine.reading import questions
from companion.engine.reading.terms import Terms, fixed_words, listed, named
from companion.yaml_files import Node

COMPARISONS = ("within", "under", "beyond")
FACT_KEYS = (
    *("ask", "when", "when not", "say", "deny", *COMPARISONS, "of", "sight", "implies", "lasts"),
    *("usually", "remind", "why", "why not"),
)
MOST_WORDINGS = 20


def facts(node: Node, terms: Terms, side: Sequence[str]) -> dict[str, Fact]:
    return {name: _fact(name, each, terms, side) for name, each in named(node).items()}


def _keys_of(fact: Node) -> dict[str, Node]:
    """A fact can be just its question."""
    return {"ask": fact} if fact.is_text and fact.value else fact.fields(*FACT_KEYS)


def _fact(name: str, node: Node, terms: Terms, side: Sequence[str]) -> Fact:
    given = _keys_of(node)
    ask, when, when_not, remind, why, why_not = (
        terms.words(given[key]) if key in given else ""
        for key in ("ask", "when", "when not", "remind", "why", "why not")
    )
    if not (when := when or (questions.statement(ask) if ask else f"it is {name.replace('_', ' ')}") or ""):
        raise node.wrong(
            f"The fact {name} lacks its 'when', as in: {{ask: \"Is it dark?\", when: it is dark}}"
        )
    return Fact(
        ask,
        _with_if(when),
        _with_if(when_not) if when_not else _negated(_with_if(when)),
        *_wordings(given),
        distance=_distance(given, terms) or questions.distance(ask, side),
        is_sight=given["sight"].flag() if "sight" in given else questions.is_of_sight(ask, side),
        lasts=_lasts(given, Lasts.PHASE),
        usually=given["usually"].flag() if "usually" in given else None,
        remind=remind,
        why=why,
        why_not=why_not,
    )


def _with_if(clause: str) -> str:
    return clause if re.match("(if|with|unless) ", clause) else f"if {clause}"


def _negated(clause: str) -> str:
    """A "not" goes in only after a plain subject and verb. "Unless" is always right."""
    simple = re.fullmatch(r"(if (?:it|you|they|\{name\})) (can|is|are) (?!not |no )(.*)", clause)
    if simple and not re.search(" (and|or|but) ", simple[3]):
        return f"{simple[1]} {simple[2]}{'not' if simple[2] == 'can' else ' not'} {simple[3]}"
    opening, rest = clause.split(" ", 1)
    return {"if": "unless ", "unless": "if ", "with": "without "}[opening] + rest


def _wordings(given: Mapping[str, Node]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """For saying that it holds, and that it does not. Each may follow the name of a piece."""

    def wording(node: Node) -> str:
        text = re.sub(r"^(\{name\}|it|they) ", "", node.text(), flags=re.IGNORECASE)
        if BLANK.search(text) or not re.search(r"[^\W\d]", text):
            raise node.wrong("What a player says is plain words, with no value in braces.")
        return text

    say, deny = (
        tuple(map(wording, listed(given[key], MOST_WORDINGS))) if key in given else ()
        for key in ("say", "deny")
    )
    return say, deny


def _distance(given: Mapping[str, Node], terms: Terms) -> Distance | None:
    if not (comparisons := [key for key in COMPARISONS if key in given]):
        return None
    node = given[comparisons[-1]]
    if comparisons[1:]:
        raise node.wrong("A fact has one distance. For a band, test two facts.")
    limit = node.text()
    if inches_in(limit) is None:
        limit = f"{{{node.one_of(terms.values, 'This takes inches or a value, not', limit.strip('{}'))}}}"
    of = given["of"].one_of(("you", "objective"), "A distance cannot be from") if "of" in given else "you"
    return Distance(comparisons[0], limit, of == "objective")


def _lasts(given: Mapping[str, Node], default: Lasts) -> Lasts:
    return Lasts(given["lasts"].one_of([*Lasts], "Nothing lasts for a")) if "lasts" in given else default


def implications(defined: Node, follows: Node, terms: Terms) -> tuple[Implication, ...]:
    """A fact's own hold both ways: if close implies sighted, then not sighted implies not close."""
    found = []
    for name, node in named(defined).items():
        implies = _keys_of(node).get("implies")
        for fact, holds in terms.tests(implies, terms.facts) if implies else ():
            found.append(Implication((Test(name, True),), (Test(fact, holds),)))
            found.append(Implication((Test(fact, not holds),), (Test(name, False),)))
    for node in listed(follows):
        given = node.fields("if", "then", "probably", needs=["if"])
        then, probably = (
            terms.tests(given[k], terms.facts) if k in given else () for k in ("then", "probably")
        )
        found.append(Implication(terms.tests(given["if"]), then, probably))
    return tuple(found)


def conditions(node: Node, terms: Terms) -> dict[str, NamedCondition]:
    found = {}
    for name, each in named(node).items():
        given = each.fields(
            "called",
            "order",
            "lasts",
            "means",
            "over",
            "say",
            "deny",
            example="pinned: {order: nothing, lasts: turn}",
        )
        called, means, over = (
            fixed_words(given[key]) if key in given else "" for key in ("called", "means", "over")
        )
        called = called or name.replace("_", " ")
        order = terms.order(given["order"]) if "order" in given else None
        found[name] = NamedCondition(
            called, order, _lasts(given, Lasts.GAME), means, over or f"no longer {called}", *_wordings(given)
        )
    return found
