"""One run of the companion: the table, and whatever is plugged into it."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from itertools import chain, islice, repeat
from logging.handlers import RotatingFileHandler
from pathlib import Path

from companion.cli import engines, lines, sound
from companion.cli.data_folder import NO_BACKUP, DataFolder
from companion.cli.lines import notice
from companion.cli.plan import Plan
from companion.cli.settings import Settings
from companion.dialogue.machine import Machine
from companion.dialogue.preferences import Delivery
from companion.errors import Explained
from companion.formats import house_file
from companion.games import installed
from companion.games.hulk import mission_file
from companion.games.skirmish import files as opponent_files
from companion.listening import frames
from companion.listening.listener import Listener
from companion.speaking.folder import Folder
from companion.speaking.loudspeaker import LAST_WORDS, Loudspeaker
from companion.storage.database import StorageError
from companion.table.table import Table

LOG, LONGEST_LOG = "companion.log", 1_000_000

# In seconds.
FIRST_BACKUP = 30
BETWEEN_BACKUPS = 300
BETWEEN_TRIES = 3
NAP = 1
"""A signal that lands on another thread does not wake the main one, which alone can act on it."""


class Run:
    """Whatever can refuse the plan does so before the greeting, so that a mistake starts no game."""

    _settings: Settings
    _data: DataFolder
    _table: Table

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._cleanup = ExitStack()
        self._machine = Machine(unattended=plan.service)
        self._machine.watch(lambda news, _: notice(news))
        self._speaker: Loudspeaker | None = None
        self._after_greeting: list[str] | None = []
        self._failure: BaseException | None = None
        self._interrupted = False
        self._force = mission_file.read(plan.mission) if plan.mission else None
        self._force = opponent_files.read(plan.opponent) if plan.opponent else self._force

    def run(self) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with self._cleanup:
            try:
                self._set_the_table()
                if self._plan.audio:
                    self._play_recording(self._plan.audio)
                else:
                    self._play_live()
            except KeyboardInterrupt:
                self._interrupted = True
            self._machine.stopping.set()
        if self._failure:
            raise self._failure

    def _set_the_table(self) -> None:
        plan = self._plan
        self._settings = settings = self._read_settings()
        if plan.is_live:
            self._machine.devices = sound.devices(settings)
        if plan.is_live and not plan.say_to:
            self._speaker = speaker = sound.loudspeaker(plan, settings, self._machine)
            self._cleanup.callback(lambda: speaker.close(patience=0 if self._interrupted else LAST_WORDS))
        self._data = self._cleanup.enter_context(closing(self._open_data_folder()))
        log = RotatingFileHandler(
            plan.data_dir / LOG, "a", LONGEST_LOG, 1, "utf-8", delay=True, errors="replace"
        )
        logging.basicConfig(handlers=[log], level=logging.ERROR, format="%(asctime)s %(message)s")
        if self._data.is_shared:
            notice("Another companion is running on these games. Each follows the other's moves.")
        if aside := self._data.set_aside:
            self._report(
                f"The file of saved games was damaged or incomplete. What there was is kept ({aside})."
            )
        self._table = Table(
            self._data.store,
            installed(),
            seed=plan.seed,
            wake_word=settings.wake_word,
            rules_file=plan.rules or plan.data_dir / house_file.FILE_NAME,
            machine=self._machine,
        )
        if self._speaker:
            sound.speak_for(self._table, self._speaker)

    def _read_settings(self) -> Settings:
        try:
            return self._plan.settings()
        except Explained as error:
            if not self._plan.service:
                raise
            self._report(f"The settings have a mistake, so I am using the usual ones. {error}")
            return self._plan.settings(from_file=False)

    def _open_data_folder(self) -> DataFolder:
        """The service says what is wrong once, and waits for it to be put right."""
        while True:
            try:
                data = DataFolder(self._plan.data_dir, may_share=not self._plan.is_live)
            except Explained as error:
                if not self._plan.service:
                    raise
                if self._speaker and "storage" not in self._machine.faults:
                    self._speaker.remark(str(error), Delivery())
                self._machine.failed("storage", str(error))
                time.sleep(BETWEEN_TRIES)
            else:
                self._machine.works("storage", "The saved games are open.")
                return data

    def _play_recording(self, path: Path) -> None:
        recording = frames.recorded(path)
        opening = list(islice(recording, 1))  # Shows whether it is audio at all.
        recognisers = engines.recognisers(
            self._settings, strict=self._plan.insists_on("engine", "model"), may_download=True
        )
        self._cleanup.callback(recognisers.close)
        self._print()
        self._greet()
        Listener(self._table, recognisers).listen(chain(opening, recording))

    def _play_live(self) -> None:
        plan, settings, jobs = self._plan, self._settings, []
        if plan.is_live:
            supervisor = sound.supervisor(plan, settings, self._table, self._speaker, self._report)
            self._cleanup.callback(supervisor.close)
            jobs.append(self._job(supervisor.run))
        jobs.append(self._keyboard())
        self._greet()
        for job in jobs:
            job.start()
        if plan.is_live:
            from companion.cli import page  # Flask is slow to import, and can wait.

            on_lan = plan.service if settings.lan is None else settings.lan
            page.start(self._table, settings.port, settings.lan_address if on_lan else None, plan.data_dir)
        self._keep_backups()

    def _greet(self) -> None:
        if self._plan.say_to:
            narrator = engines.narrator(self._settings, strict=self._plan.insists_on("voice"))
            folder = Folder(self._plan.say_to, self._cleanup.enter_context(closing(narrator)))
            self._table.watch(lambda exchange: folder.say(exchange.reply, self._table.delivery))
        if self._plan.game:
            self._table.start(self._plan.game, self._force)
        else:
            self._table.resume(self._plan.resume)
        held, self._after_greeting = self._after_greeting or [], None
        for news in held:
            self._report(news)

    def _report(self, news: str) -> None:
        """The greeting would cut short whatever was said before it."""
        if self._after_greeting is None:
            self._machine.announce(news)
        else:
            self._after_greeting.append(news)

    def _keep_backups(self) -> None:
        """Until the player leaves."""
        for wait in chain([FIRST_BACKUP], repeat(BETWEEN_BACKUPS)):
            if any(self._table.closed.wait(NAP) for _ in range(wait // NAP)):
                return
            try:
                self._data.back_up()
                self._machine.works("backup", "The games are backed up again.")
            except StorageError as error:
                self._machine.failed("backup", f"{NO_BACKUP} {error}")

    def _keyboard(self) -> threading.Thread:
        if self._plan.as_json or not (os.isatty(0) and sys.stdout.isatty()):
            self._print()
            return self._job(lambda: self._type(lines.typed_lines()))
        from companion.cli.terminal import Terminal

        terminal = Terminal(self._table, self._plan.data_dir / "history")
        reader = self._job(lambda: self._type(terminal.typed_lines()))
        self._cleanup.enter_context(terminal.open(reader))
        self._table.watch(terminal.show)
        return reader

    def _type(self, typed: Iterable[str]) -> None:
        for line in typed:
            self._table.say(line)
            if self._table.closed.is_set():
                return
        if self._plan.text:
            self._table.closed.set()
        elif os.isatty(0) and not self._table.closed.is_set():
            notice("The keyboard is off; the voice and the page carry on. Ctrl-C quits.")

    def _print(self) -> None:
        self._table.watch(lines.print_json if self._plan.as_json else lines.print_plain)

    def _job(self, work: Callable[[], None]) -> threading.Thread:
        """A thread whose failure ends the run, rather than leaving it deaf."""

        def guarded() -> None:
            try:
                work()
            except Exception as failure:
                if not self._table.closed.is_set():
                    self._failure = failure
                self._table.closed.set()

        return threading.Thread(target=guarded, daemon=True)
