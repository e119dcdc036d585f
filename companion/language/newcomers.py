"""A new piece in free words, such as "then some havocs as support, forty eight inch guns".

The encoder cannot read these, since it needs to know every name beforehand. But such a line is little more
than a name, a type and a figure or two, and those can be picked out of it.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from companion.language import words
from companion.language.language import Language
from companion.language.reading import MOST_NAME_WORDS, Reading, read
from companion.language.sentences import newcomer_of
from companion.language.words import Words

ONLY_NAME, LIKELIEST_NAME = 0.9, 0.55
"""The odds, if nothing else in the line could be the name, and if something could."""

_NO_NAME = frozenset(
    """a an the some any another one more also too again plus and then so now next first second third last
    finally up of in on at as for with to from by it its they them their he his she her this that these those
    there here which who whose you your yourself ya i me we us 's 're 've 'm is are be has have got get gets
    give take takes put stick chuck throw add bring brings field let make call called named go goes sit back
    okay ok right alright well oh um er yeah yes mate please just pure purely all obviously really big small
    large little unit units squad squads mob pack group bunch lot type kind role class list army today
    fighter fighters gun guns weapon weapons range ranged half max maximum rapid fire shoot shoots shooting
    reach reaches inch inches about out playing""".split()  # noqa: SIM905
)


class _Part(NamedTuple):
    kind: str
    """A list's name, "number", "name", or nothing for a word that only joins the others."""
    said: Words


def newcomer(language: Language, said: Words) -> tuple[list[Reading], float] | None:
    """While a game is being set up: the readings of the line that would add the piece, and their odds."""
    is_a_statement = words.HEDGES.isdisjoint(said) and words.OWN.isdisjoint(said) and not words.asks(said)
    shapes = filter(None, map(newcomer_of, language.sentences.games))
    if not (language.likely and is_a_statement and (shape := next(shapes, None))):
        return None
    parts = _parts(language, said, shape)
    types = [at for at, part in enumerate(parts) if part.kind == "type"]
    names = [at for at, part in enumerate(parts) if part.kind == "name" and len(part.said) <= MOST_NAME_WORDS]
    if not names or len({parts[at].said for at in types}) != 1 or any(p.kind == "unit" for p in parts):
        return None
    name = max((at for at in names if at < types[0]), default=names[0])
    numbers = [part.said for part in parts[name:] if part.kind == "number"]
    if len(numbers) > len(figures := shape.get("figures", ())):
        return None
    line = (
        *(shape["opening"], *parts[name].said, *parts[types[0]].said),
        *(word for figure, number in zip(figures, numbers, strict=False) for word in (figure, *number)),
        *(word for part in parts if part.kind in shape.get("traits", ()) for word in part.said),
    )
    readings = read(language, words.join(line))
    return (readings, LIKELIEST_NAME if names[1:] else ONLY_NAME) if readings else None


def _parts(language: Language, said: Words, shape: Mapping[str, Any]) -> list[_Part]:
    """Strange words that stand together are one name."""
    wanted = ("type", *shape.get("traits", ()))
    lists = {name: language.with_names(language.sentences.lists[name]).phrases for name in wanted}
    known = {phrase: _Part(name, phrase) for name, phrases in lists.items() for phrase in phrases}
    known |= {words.split(other): _Part("type", (word,)) for other, word in shape.get("types", {}).items()}
    known |= {p: _Part("unit", p) for p in language.in_play.get("unit", ()) if p not in known}
    found: list[_Part] = []
    for kind, run in ((kind, [*run]) for kind, run in groupby(_cut(said, known), lambda part: part.kind)):
        found += [_Part(kind, sum((part.said for part in run), ()))] if kind == "name" else run
    return found


def _cut(said: Words, known: Mapping[Words, _Part]) -> Iterator[_Part]:
    at = 0
    while at < len(said):
        phrases = (said[at : at + length] for length in range(MOST_NAME_WORDS, 0, -1))
        if phrase := next((phrase for phrase in phrases if phrase in known), None):
            yield known[phrase]
            at += len(phrase)
        elif said[at] not in _NO_NAME and (number := words.number_at(said, at)):
            yield _Part("number", (str(number[1]),))
            at = number[0]
        else:
            yield _Part("name" if said[at].isalpha() and said[at] not in _NO_NAME else "", said[at : at + 1])
            at += 1
