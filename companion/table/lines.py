"""From the lines that a game gives to the parts of a reply, with no more words than the player needs."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby

from companion.table.orders import Given
from companion.table.wording import Wordy, capital, named, sentences

Line = str | Wordy | Given


class Kind(StrEnum):
    ECHO = auto()
    ORDER = auto()
    QUESTION = auto()


@dataclass(frozen=True)
class Part:
    """A paragraph of a reply. It is saved, and given to programs, so a new field needs a default."""

    text: str
    kind: Kind = Kind.ECHO
    who: str = ""
    pieces: tuple[str, ...] = ()
    """The keys of the pieces that an order is for."""

    def __str__(self) -> str:
        return f"{self.who}: {self.text}" if self.who else self.text


class Wording:
    """Puts lines into words, leaving out what has been `told` in this game. `brief` leaves out more."""

    def __init__(self, told: Iterable[str] = (), *, brief: bool = False) -> None:
        self._brief = brief
        self._told = dict.fromkeys(told)

    @property
    def told(self) -> tuple[str, ...]:
        return tuple(self._told)

    def parts(self, lines: Iterable[Line]) -> tuple[Part, ...]:
        found: list[Part] = []
        for are_orders, run in groupby(lines, lambda line: isinstance(line, Given)):
            if are_orders:
                found += self._orders([line for line in run if isinstance(line, Given)])
            elif echo := sentences(*(self._echo(line) for line in run if not isinstance(line, Given))):
                found.append(Part(echo))
        return tuple(found)

    def _echo(self, line: str | Wordy) -> str:
        if isinstance(line, str):
            return line
        return line.full if not self._brief and self._is_news(line.topic) else line.terse

    def _orders(self, run: Sequence[Given]) -> Iterator[Part]:
        """Equal orders are worded once. Those that then come to the same words are joined too."""
        texts: dict[int, str] = {}
        for alike in _grouped(run, lambda given: (given.order.text, given.order.reminders, given.spelt_out)):
            texts |= dict.fromkeys(map(id, alike), self._order(alike[0]))
        for alike in _grouped(run, lambda given: texts[id(given)]):
            who = capital(named(alike[0].noun, [given.name for given in alike]))
            yield Part(texts[id(alike[0])], Kind.ORDER, who, tuple(dict.fromkeys(g.key for g in alike)))

    def _order(self, given: Given) -> str:
        order = given.order
        if self._brief:
            return order.text if given.spelt_out else f"{order.action}{order.aim}."
        is_known = order.is_routine and not self._is_news(_topic(order.instruction))
        reminders = (text for text in order.reminders if self._is_news(_topic(text)))
        text = f"{order.short or order.action}." if is_known and not given.spelt_out else order.text
        return sentences(text, *reminders)

    def _is_news(self, topic: str) -> bool:
        was_told = topic in self._told
        self._told[topic] = None
        return not was_told


def in_full(lines: Iterable[Line]) -> str:
    return text_of(Wording().parts(lines))


def text_of(parts: Iterable[Part]) -> str:
    return sentences(*map(str, parts))


def _grouped(run: Sequence[Given], by: Callable[[Given], object]) -> list[list[Given]]:
    groups: dict[object, list[Given]] = {}
    for given in run:
        groups.setdefault((given.noun, by(given)), []).append(given)
    return list(groups.values())


def _topic(text: str) -> str:
    """Every step saves what has been told, so a sentence is remembered by its checksum."""
    return f"{zlib.crc32(text.lower().rstrip('.').encode()):x}"
