"""A file's facts, what follows from them, and its conditions."""

import re
from collections.abc import Mapping

from companion.engine.opponent import BLANK, Condition, Distance, Fact, Implication, Lasts, inches_in
from companion.engine.priorities import Test
from companion.engine.reading.terms import Terms, listed, named
from companion.yaml_files import Node

COMPARISONS = ("within", "under", "beyond")
FACT_KEYS = (
    *("ask", "when", "when not", "say", "deny", *COMPARISONS, "of", "sight", "implies", "lasts"),
    *("usually", "remind", "why", "why not"),
)
MOST_WORDINGS = 20

_YOU = "(?:you|an enemy|the enemy|any enemy|a target|the target|one of your \\w+)"
_INCHES = r"within (\d+|\{[^{}]+\}) inches"
_ASKS_HOW_FAR = re.compile(
    rf"is \{{name\}} {_INCHES} of (?:{_YOU}|((?:an|the|its) objective))\?"
    rf"|(?:are|is) {_YOU} {_INCHES}(?: of \{{name\}})?\?"
)
_ASKS_OF_SIGHT = re.compile(rf"can \{{name\}} see {_YOU}\?|(?:are|is) {_YOU} (?:in sight|visible)\?")


def facts(node: Node, terms: Terms) -> dict[str, Fact]:
    return {name: _fact(name, each, terms) for name, each in named(node).items()}


def _fact(name: str, node: Node, terms: Terms) -> Fact:
    given = node.fields(*FACT_KEYS)
    if "ask" in given and "when" not in given:
        raise node.wrong(f"The fact {name} lacks its 'when': the words that go after \"if\" in an order.")
    ask, when, when_not, remind, why, why_not = (
        terms.words(given[key]) if key in given else ""
        for key in ("ask", "when", "when not", "remind", "why", "why not")
    )
    when = _with_if(when or f"it is {name.replace('_', ' ')}")
    return Fact(
        ask,
        when,
        _with_if(when_not) if when_not else _negated(when),
        *_wordings(given),
        distance=_distance(given, ask.lower(), terms),
        is_sight=given["sight"].flag() if "sight" in given else bool(_ASKS_OF_SIGHT.fullmatch(ask.lower())),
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


def _distance(given: Mapping[str, Node], ask: str, terms: Terms) -> Distance | None:
    """If the file gives none, a question that can only be about a distance is taken at its word."""
    comparisons = [key for key in COMPARISONS if key in given]
    if not comparisons:
        found = _ASKS_HOW_FAR.fullmatch(ask)
        return found and Distance("within", found[1] or found[3], bool(found[2]))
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
        implies = node.fields(*FACT_KEYS).get("implies")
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


def conditions(node: Node, terms: Terms) -> dict[str, Condition]:
    found = {}
    for name, each in named(node).items():
        given = each.fields("called", "order", "lasts", "means", "over", "say", "deny")
        called, means, over = (
            given[key].text() if key in given else "" for key in ("called", "means", "over")
        )
        called = called or name.replace("_", " ")
        order = terms.order(given["order"]) if "order" in given else None
        found[name] = Condition(
            called, order, _lasts(given, Lasts.GAME), means, over or f"no longer {called}", *_wordings(given)
        )
    return found
