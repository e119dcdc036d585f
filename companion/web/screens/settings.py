"""The Settings view's buttons: the voice and the house rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.table.game import Game
from companion.table.house_rules import Book, DieTable, Switch
from companion.table.touch import Button, Buttons, Field, Section, Sheet
from companion.table.wording import capital
from companion.web.screens.offers import Offers, button, buttons_of

KEEP_RULES = button("Keep them for new games", "keep_house_rules")
VOICE = {
    "Pace": [
        button(label, "adjust_voice", setting="pace", change=change, echo=f"{label}.")
        for label, change in (("Slower", -1), ("Faster", 1))
    ],
    "Volume": [
        button(label, "adjust_voice", setting="volume", change=change, echo=f"{label}.")
        for label, change in (("Quieter", -1), ("Louder", 1))
    ],
}


class Settings(Offers):
    def buttons(self) -> Iterator[Button]:
        for buttons in self.voice().values():
            yield from buttons
        yield from buttons_of(self.house_rules())

    def voice(self) -> dict[str, Sequence[Button]]:
        silent, brief = self._now.preferences.silent, self._now.preferences.brief
        return VOICE | {
            "Speaker": [button(f"Turn it {'on' if silent else 'off'}", "silence", silent=not silent)],
            "Orders": [button("Full orders" if brief else "Brief orders", "brief", brief=not brief)],
        }

    def house_rules(self) -> list[Section]:
        if (match := self._match) is None:
            return []
        rules = match.game.rules(match.moment.state)
        books = [book for book in match.game.books if book.section in rules]
        sections = [
            *(section for book in books for section in _book(book, rules[book.section], self._now.games)),
            *match.game.touch.house_rules(match.moment.state),
        ]
        scope = "The house rules below are for this game only."
        return self._sections([*[Section("House rules", [KEEP_RULES], hint=scope)] * bool(books), *sections])


def _book(book: Book[Any], rules: Any, games: Mapping[str, Game[Any]]) -> Iterator[Section]:
    """A game's house rules as settings, from the same description that the file is read by."""
    own, title = (
        Buttons(book.section),
        capital(games[book.section].title if book.section in games else book.section),
    )
    switches = []
    for switch in (entry for entry in book.entries if isinstance(entry, Switch)):
        says = {value: capital(text) for value, text in switch.says.items()}
        label = switch.label or capital(switch.key.replace("_", " "))
        switches.append(
            own.setting(
                "house_rule", Field.choice(label, "value", says, getattr(rules, switch.key)), rule=switch.key
            )
        )
    yield Section(title, switches)
    for table in (entry for entry in book.entries if isinstance(entry, DieTable)):
        rows = value if isinstance(value := getattr(rules, table.key), Mapping) else {"": value}
        cells = {
            capital(name or "the die"): [
                own.setting(
                    "die_table",
                    Field.choice(str(face), "result", list(table.results), result),
                    table=table.key,
                    face=face,
                    row=name,
                )
                for face, result in enumerate(table.spelt(row), 1)
            ]
            for name, row in rows.items()
        }
        yield Section(f"{title}: {table.key}", sheet=Sheet(cells))
