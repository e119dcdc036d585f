"""One line of a list in words: its depth, and the count, name, price and wargear that it seems to have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.armies.outfitting import Item

_BULLETS = " .*>\u2022\u25e6\u25aa\u25cf\u25cb\u2023\u00b7\u2013-"
_INNER_BULLETS = "\u25e6\u25cb"
_MARKUP = re.compile(r"\x1b\[[\d;]*m|\*\*|__|`|\[/?(?:b|i|u|size|color)\b[^\]]*\]|[\u200b\ufeff]|^(> ?)+")
_FIGURE = r"\d{1,3}(?:[,. ]\d{3})(?!\d)|\d{1,5}"
_SUM = rf"(?<![\d+])(?:{_FIGURE})(?:\.0)?(?: ?\+ ?\d{{1,4}})*"
_POINTS = r"p(?!l\b)[^\W\d]*"
"""In the languages of the builders, the word for points begins with a P. Power level is something else."""
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_IN_BRACKETS = re.compile(rf"({_SUM}) ?(?:{_POINTS}|$)", re.IGNORECASE)
_BARE = re.compile(
    rf"(?:[-\u2013\u2014:=@,\t ] ?({_SUM}) ?{_POINTS}\.?|[-\u2013\u2014=@] ({_SUM}))(?=[:,]| -|$)", re.I
)
_COUNT = re.compile(r"(?:(\d{1,3})(?: ?([x\u00d7]) ?| ))?(.*?)(?: [x\u00d7] ?(\d{1,3}))?", re.IGNORECASE)
_WITH = re.compile(r" (?:with|w/|mit|avec|con) ", re.IGNORECASE)
_PAID = "\0"


@dataclass(frozen=True)
class Line:
    number: int
    depth: int
    text: str
    name: str
    count: int
    """0 if it gives none."""
    points: float | None
    rest: str
    """What follows the name and its price."""

    @property
    def is_marked_as_a_heading(self) -> bool:
        return self.text.startswith(("#", "+", "=", "&"))

    def cuts(self) -> Iterator[tuple[str, str]]:
        """The places where its name may end and its wargear begin, the latest first."""
        yield self.name, self.rest
        seams = [*re.finditer(rf"{_WITH.pattern}|,| - | \+ | (?=[(\[])", self.name, re.IGNORECASE)][:6]
        yield from ((self.name[: s.start()], f"{self.name[s.end() :]}, {self.rest}") for s in seams[::-1])


def line_of(number: int, typed: str) -> Line:
    """Without the bold type and the quoting of forums and chat."""
    plain = re.sub(r"\s", " ", _MARKUP.sub("", typed).expandtabs(4))
    lead = plain[: len(plain) - len(plain.lstrip(_BULLETS))]
    text = " ".join(plain[len(lead) :].split())
    name, points, rest = _priced(re.sub(r"^(?:[A-Za-z]+\d+:|\d{1,2}[.)]) ", "", text))
    sized = re.fullmatch(r"(.+?) ?[(\[][x\u00d7]? ?(\d\d?)(?: \w+)?[)\]]", name)
    before, _, name, after = _counted(sized[1] if sized else name)
    count = int(before or after or (sized[2] if sized else 0))
    depth = len(lead) + any(bullet in lead for bullet in _INNER_BULLETS)
    return Line(number, depth, text, name.strip(" -:#+="), count, points, rest.strip(" :+-,"))


def items(text: str, carriers: int | None, *, has_more: bool = False) -> Iterator[Item]:
    """Words before a colon or "with" name those who carry the rest, as does a line with more beneath it."""
    text = _BRACKETS.sub(lambda found: _PAID if _is_a_price(found[1]) else found[0], text)
    owner, *gear = re.split(r": ?", text, maxsplit=1) if ":" in text else _WITH.split(text, maxsplit=1)
    if gear or has_more:
        model = _item(_WITH.split(owner)[0], None)
        is_a_number = model.name.isdecimal()
        carriers = int(model.name) if is_a_number else model.count or (carriers if ":" in text else 1)
        yield from [] if is_a_number else [Item(model.name, model.count, has_gear=True)]
        is_a_label = bool(gear) and ":" in text and model.count is None
        yield from (_aside(each) if is_a_label else each for each in _wargear("".join(gear), carriers))
    else:
        yield from _wargear(text, carriers)


def _priced(text: str) -> tuple[str, float | None, str]:
    for brackets in _BRACKETS.finditer(text):
        if ":" in text[: brackets.start()].strip(" :"):
            break
        prices = [*_IN_BRACKETS.finditer(brackets[1])]
        is_a_size = re.fullmatch(r"\d|[12]\d", brackets[1].strip())
        if prices and not (is_a_size or re.match(r"\s*[+x\u00d7]", brackets[1])):
            return text[: brackets.start()], _sum(prices[0][1]), text[brackets.end() :]
    if (bare := _BARE.search(text)) and bare.start():
        name, _, gear = text[: bare.start()].partition(":")
        return name, _sum(bare[1] or bare[2]), f"{gear}, {text[bare.end() :].lstrip(':')}"
    name, _, rest = text.partition(":")
    return name, None, rest


def _is_a_price(text: str) -> bool:
    return bool(re.fullmatch(r"[-+\d,. ]*\d ?(?:p[^\W\d]*|cp)\b.*", text, re.IGNORECASE))


def _sum(text: str) -> float:
    return float(sum(int(re.sub(r"\D", "", part.strip().removesuffix(".0"))) for part in text.split("+")))


def _counted(text: str) -> tuple[str | None, str | None, str, str | None]:
    found = _COUNT.fullmatch(text.strip())
    return (found[1], found[2], found[3], found[4]) if found else (None, None, text, None)


def _wargear(text: str, carriers: int | None) -> Iterator[Item]:
    """In "2 cannons (2x Ectoplasma cannon)", the brackets say it again, and better."""
    text = re.sub(r" ?\([x\u00d7] ?(\d{1,3})\)", r" x\1", text)
    for phrase in re.split(r"[,;]", re.sub(r"[^,()]*\(([^()]*)\)", r"\1", text)):
        if some := re.match(r"\s*(\d{1,3}) with (.*)", phrase):
            carriers, phrase = int(some[1]), some[2]
        if re.search(r"[^\W\d]", phrase):
            yield _item(phrase, carriers)


def _item(phrase: str, carriers: int | None) -> Item:
    """A "2x" is how many there are in all, and a bare "2" how many each carrier has."""
    before, times, name, after = _counted(phrase.replace(_PAID, ""))
    each = int(after or before or 0)
    count = each if times or after else (each or 1) * carriers if carriers else each
    return Item(re.sub("^(the|an?|and) ", "", name), count or None, is_an_aside=_PAID in phrase)


def _aside(item: Item) -> Item:
    return Item(item.name, item.count, is_an_aside=True)
