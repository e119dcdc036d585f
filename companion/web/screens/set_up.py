"""The Set-up view: the game's own forms, with its saved forces and uploads."""

from collections.abc import Iterator
from dataclasses import replace

from companion.dialogue import forces
from companion.table.game import Upload
from companion.table.touch import Button, Field, Section
from companion.table.wording import sentences
from companion.web.screens.offers import Offers, button, buttons_of


class SetUp(Offers):
    def buttons(self) -> Iterator[Button]:
        return buttons_of(self.sections())

    def sections(self) -> list[Section]:
        if (match := self._match) is None:
            return []
        sections, game = list(match.game.touch.set_up(match.moment.state)), match.game
        if game.imports and not any(section.uploads for section in sections):
            sections.insert(0, Section("Upload", uploads=True))
        for kind in set(game.forces) - {section.force for section in sections}:
            sections.append(Section(f"Saved {kind}", force=kind))
        return self._sections(self._with_the_library(s) if s.force else s for s in sections)

    def uploads(self) -> list[Upload]:
        """This game's; with no game, those of all that import anything."""
        games = [self._match.game] if self._match else self._now.games.values()
        uploads = dict.fromkeys(game.upload for game in games if game.imports)
        return sorted(uploads, key=lambda upload: upload.suffix == "")

    def editable(self, kind: str) -> str:
        """The force on the table, if it is saved as text that a player can edit."""
        return forces.fielded(self._now, kind) or "" if kind and self.uploads()[0].is_text else ""

    def _with_the_library(self, section: Section) -> Section:
        force = self._now.being_corrected(self._now.playing().moment)
        kept = f"Corrections are saved with {force.name}." if force and force.kind == section.force else None
        return replace(
            section,
            taps=[*section.taps, *self._saved(section.force, section.side)],
            hint=sentences(section.hint, kept),
        )

    def _saved(self, kind: str, side: str) -> Iterator[Button]:
        now, about = self._now, button.about(kind=kind)
        warning = forces.warning_before_loading(now, kind)
        can_load = now.playing().is_setting_up
        for name in now.forces(kind) if can_load else ():
            if side:
                yield about(f"Mine is {name}", "load_force", side=side, **{kind: name})
            else:
                yield about(f"Load {name}", "load_force", **{kind: name}).asking_first(warning)
        if side:
            return
        for name in now.store.library.contents(kind):
            yield about(f"Delete {name}", "delete_force", **{kind: name})
        if forces.fielded(now, kind):
            yield about(f"Save the {kind}", "save_force", Field("Save it as", "name", optional=True))
