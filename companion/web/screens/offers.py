"""What every view shares: leaving out the buttons that would do nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.dialogue import taps
from companion.dialogue.conversation import Conversation
from companion.table.touch import Button, Buttons, Section, Sheet

button = Buttons()


class Offers:
    """Use it only while the table is held. Unless `pruned`, it keeps every button."""

    def __init__(self, now: Conversation, *, pruned: bool = True) -> None:
        self._now, self._match, self._pruned = now, now.match, pruned

    def _sections(self, sections: Iterable[Section], subject: str = "") -> list[Section]:
        """These sections with only the buttons worth offering. One that is then empty is left out."""
        found = []
        for section in sections:
            rows = section.sheet.rows if section.sheet else {}
            sheet = (
                Sheet({name: self._offered(cells, name) for name, cells in rows.items()}) if rows else None
            )
            found.append(replace(section, taps=self._offered(section.taps, subject), sheet=sheet))
        return [
            section
            for section in found
            if section.taps
            or section.sheet
            or section.uploads
            or section.done
            or (section.begins and section.hint)
        ]

    def _offered(self, each: Iterable[Button], subject: str = "") -> list[Button]:
        buttons = (replace(button, subject=button.subject or subject) for button in each)
        return [button for button in buttons if not self._pruned or taps.is_worth_offering(self._now, button)]


def buttons_of(sections: Iterable[Section]) -> Iterator[Button]:
    for section in sections:
        for row in section.taps, *(section.sheet.rows.values() if section.sheet else ()):
            yield from row
