"""One run of the companion: the table, and whatever is plugged into it."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from companion.audio.errors import AudioError
from companion.cli import engines, lines
from companion.cli.notices import notice
from companion.games import installed
from companion.language import words
from companion.listening import frames
from companion.listening.ear import Ear
from companion.listening.listener import Listener
from companion.listening.microphone import Microphone
from companion.speaking import chimes
from companion.speaking.folder import Folder
from companion.speaking.loudspeaker import Loudspeaker
from companion.speaking.narrator import Narrator
from companion.storage.store import Store
from companion.table import house_file
from companion.table.exchange import Exchange
from companion.table.table import Table


@dataclass(frozen=True)
class Plan:
    game: str | None
    resume: int | None
    text: bool
    as_json: bool
    audio: Path | None
    say_to: Path | None
    data_dir: Path
    rules: Path | None
    seed: int | None
    port: int
    wake_word: str | None
    engine: str | None
    model: Path | None
    voice: str | None


class Evening:
    """Whatever can refuse the plan does so before the greeting, so that a mistake starts no game."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._cleanup = ExitStack()
        store = self._cleanup.enter_context(closing(Store(plan.data_dir)))
        rules = plan.rules or plan.data_dir / house_file.FILE_NAME
        self._table = Table(store, installed(), seed=plan.seed, wake_word=plan.wake_word, rules_file=rules)
        self._failure: BaseException | None = None
        self._interrupted = False

    def run(self) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with self._cleanup:
            try:
                if self._plan.audio:
                    self._play_recording(self._plan.audio)
                else:
                    self._play_live()
            except KeyboardInterrupt:
                self._interrupted = True
            self._table.closed.set()
        if self._failure:
            raise self._failure

    def _play_recording(self, path: Path) -> None:
        recording = frames.recorded(path)
        opening = list(islice(recording, 1))  # Shows whether it is audio at all.
        listener = Listener(self._table, self._ear())
        self._print(lines.print_plain)
        self._write_replies()
        self._greet()
        listener.listen(chain(opening, recording))

    def _play_live(self) -> None:
        speaker = None if self._plan.text or self._plan.say_to else self._speaker()
        jobs = [] if self._plan.text else self._listening(speaker)
        jobs.append(self._keyboard())
        self._write_replies()
        self._greet()
        if not self._plan.text:
            self._serve()
        for job in jobs:
            job.start()
        self._table.closed.wait()

    def _greet(self) -> None:
        if self._plan.game:
            self._table.start(self._plan.game)
        else:
            self._table.resume(self._plan.resume)

    def _keyboard(self) -> threading.Thread:
        if self._plan.as_json or not (os.isatty(0) and sys.stdout.isatty()):
            self._print(lines.print_plain)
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

    def _print(self, plainly: Callable[[Exchange], None]) -> None:
        self._table.watch(lines.print_json if self._plan.as_json else plainly)

    def _narrator(self) -> Narrator:
        return Narrator(
            self._cleanup.enter_context(closing(engines.choose_voice(self._plan.voice))), self._plan.wake_word
        )

    def _write_replies(self) -> None:
        if self._plan.say_to:
            folder = Folder(self._plan.say_to, self._narrator())
            self._table.watch(lambda exchange: folder.say(exchange.reply, self._table.delivery))

    def _speaker(self) -> Loudspeaker | None:
        try:
            speaker = Loudspeaker(self._narrator(), notice)
        except AudioError as error:
            notice(f"{error} Replies are in text only.")
            return None
        self._cleanup.callback(lambda: speaker.close(finish=not self._interrupted))
        self._table.watch(lambda exchange: speaker.say(exchange, self._table.delivery))
        return speaker

    def _ear(self) -> Ear:
        wake_word = words.split(self._plan.wake_word or "")
        recogniser = engines.choose(self._plan.engine, self._plan.model, wake_word, may_download=True)
        return Ear(recogniser, wake_word, lambda: self._table.language)

    def _listening(self, speaker: Loudspeaker | None) -> list[threading.Thread]:
        try:
            microphone = self._cleanup.enter_context(closing(Microphone()))
        except AudioError as error:
            notice(f"{error} Type here, or use the page.")
            return []
        ear = self._ear()
        if speaker:
            ear.on_call = lambda: None if self._table.asleep else speaker.chime(chimes.LISTENING)
        listener = Listener(self._table, ear, speaker.quiet_since) if speaker else Listener(self._table, ear)

        def listen() -> None:
            try:
                heard = microphone.frames()
                notice(f'Listening for "{self._plan.wake_word}".' if self._plan.wake_word else "Listening.")
                listener.listen(heard)
            except AudioError as error:
                notice(f"{error} Type here, or use the page.")

        job = self._job(listen)
        self._cleanup.callback(lambda: job.join(2) if job.is_alive() else None)
        return [job]

    def _serve(self) -> None:
        from companion.web.server import serve

        for port in self._plan.port, 0:
            with suppress(OSError):
                address = serve(self._table, port).network.local_page
                taken = "" if port == self._plan.port else f"Port {self._plan.port} is not free. "
                notice(f"{taken}The page is at {address}")
                return
        notice("The page cannot be served: no port is free.")

    def _job(self, work: Callable[[], None]) -> threading.Thread:
        """A thread whose failure ends the evening, rather than leaving it deaf."""

        def guarded() -> None:
            try:
                work()
            except Exception as failure:
                self._failure = failure
                self._table.closed.set()

        return threading.Thread(target=guarded, daemon=True)
