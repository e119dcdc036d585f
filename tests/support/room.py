"""A private PulseAudio server: one null sink is the room that the microphone hears, another the speaker."""

import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from tests.support.speech import RATE, record
from tests.support.tools import need


def wait_until(condition, what, patience=60):
    deadline = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)


class Room:
    def __init__(self, echo=False):
        """With `echo`, replies are played into the room itself."""
        self._folder = tempfile.TemporaryDirectory()  # A socket's path must be short.
        self._speaker = "room" if echo else "speaker"
        self.env = os.environ | {"XDG_RUNTIME_DIR": self._folder.name}
        self.env["PULSE_SERVER"] = f"unix:{self._folder.name}/pulse/native"
        self.env["ALSA_CONFIG_PATH"] = str(config := Path(self._folder.name, "alsa.conf"))
        config.write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
        self._levels = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def start(self):
        modules = ["module-native-protocol-unix"]
        modules += (f"module-null-sink sink_name={name} norewinds=1" for name in ("room", "speaker"))
        command = [need("pulseaudio"), "-n", "--daemonize=no", "--exit-idle-time=-1"]
        command += (f"--load={module}" for module in modules)
        self._server = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        wait_until(lambda: self._pactl("set-default-sink", self._speaker), "PulseAudio")
        assert self._pactl("set-default-source", "room.monitor")
        tap = ["-d", f"{self._speaker}.monitor", f"--rate={RATE}", "--channels=1", "--latency-msec=30"]
        self._tap = subprocess.Popen(
            ["parec", "--format=float32le", *tap], env=self.env, stdout=subprocess.PIPE
        )
        threading.Thread(target=self._measure, args=[self._tap.stdout], daemon=True).start()

    def stop(self):
        for process in self._tap, self._server:
            process.kill()
            process.wait()

    def say(self, *parts, **how):
        clip = record(Path(self._folder.name, "clip.wav"), *parts, gap=0, **how)
        subprocess.run(["paplay", "-d", "room", "--latency-msec=50", clip], env=self.env, check=True)

    def hear_reply(self):
        """Wait for the speaker to sound and then fall silent. Gives the seconds that were audible."""
        wait_until(lambda: sum(self._levels) > 2 and not any(self._levels[-12:]), "a spoken reply")
        audible, self._levels[:] = sum(self._levels) / 10, []
        return audible

    def _measure(self, stream):
        with stream:
            while len(block := stream.read(4 * RATE // 10)) == 4 * RATE // 10:
                self._levels.append(bool(np.frombuffer(block, np.float32).std() > 0.005))

    def _pactl(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True).returncode == 0
