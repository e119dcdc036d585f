"""What the command line asks of one run."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from companion.cli import settings
from companion.cli.settings import Settings


@dataclass(frozen=True)
class Plan:
    game: str | None
    resume: int | None
    text: bool
    as_json: bool
    mission: Path | None
    opponent: Path | None
    audio: Path | None
    say_to: Path | None
    data_dir: Path
    rules: Path | None
    settings_file: Path | None
    seed: int | None
    service: bool
    flags: Mapping[str, object]

    @property
    def is_live(self) -> bool:
        """With a microphone, a speaker and the page."""
        return not (self.text or self.audio)

    def insists_on(self, *names: str) -> bool:
        """What a flag asks for has no stand-in, since someone is there to read why."""
        return not self.service and any(self.flags[name] for name in names)

    def settings(self, *, from_file: bool = True) -> Settings:
        file = self.settings_file or self.data_dir / settings.FILE_NAME
        return settings.overridden(settings.read(file) if from_file else Settings(), self.flags)
