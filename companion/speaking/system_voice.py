"""The system's own voice through pyttsx3, kept warm in a process that can be killed if it hangs."""

import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from companion.audio.errors import AudioError
from companion.audio.sound import Sound

WORDS_PER_MINUTE = 175
PATIENCE = 15
"""Seconds for one sentence, start-up included."""

_WORKER = Path(__file__).with_name("pyttsx3_worker.py")


class SystemVoice:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="companion-voice-")
        self._speed = 1.0
        self._worker = _spawn(self._speed)

    def render(self, text: str, speed: float) -> Sound:
        file = Path(self._folder.name, "sentence.wav")
        file.unlink(missing_ok=True)
        if speed != self._speed:
            self._restart(speed)
        for _ in range(2):
            done = self._ask(json.dumps([text, str(file)])) and file.exists()
            if not done or sys.platform == "win32":  # There, an engine speaks only once.
                self._restart(speed)
            if done:
                return Sound.read(file)
        raise AudioError("No voice: pyttsx3 could not speak. On Debian, install espeak-ng.")

    def close(self) -> None:
        _end(self._worker)
        self._folder.cleanup()

    def _restart(self, speed: float) -> None:
        _end(self._worker)
        self._worker, self._speed = _spawn(speed), speed

    def _ask(self, request: str) -> bool:
        worker = self._worker
        assert worker.stdin
        assert worker.stdout
        deadline = threading.Timer(PATIENCE, worker.kill)
        deadline.start()
        try:
            worker.stdin.write(f"{request}\n".encode())
            return bool(worker.stdout.readline())
        except OSError:
            return False
        finally:
            deadline.cancel()


def _spawn(speed: float) -> subprocess.Popen[bytes]:
    pipe, command = (
        subprocess.PIPE,
        [sys.executable, "-P", str(_WORKER), str(round(WORDS_PER_MINUTE * speed))],
    )
    return subprocess.Popen(
        command, 0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
    )


def _end(worker: subprocess.Popen[bytes]) -> None:
    worker.kill()
    with suppress(OSError), worker:
        pass
