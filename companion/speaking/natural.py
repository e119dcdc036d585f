"""Installing the natural voice in one step: Piper's library, which is under the GPL, and its first voice."""

import importlib
import subprocess
import sys
import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from companion import downloads
from companion.dialogue.machine import Machine, VoiceOffer
from companion.downloads import DownloadError
from companion.errors import Explained
from companion.speaking import voices
from companion.speaking.narrator import Narrator
from companion.speaking.piper import Piper

LIBRARY = "piper-tts>=1.3"
LIBRARY_SIZE = 35_000_000
"""Bytes, roughly."""


def has_library() -> bool:
    importlib.invalidate_caches()
    return find_spec("piper") is not None


def is_worth_offering() -> bool:
    return bool(voices.catalogue()) and not (voices.installed() and has_library())


def terms() -> str:
    """What the player should know before they agree."""
    voice = voices.catalogue()[0]
    size = voice.bytes * (not voice.folder.exists()) + LIBRARY_SIZE * (not has_library())
    return (
        f"It is a download of about {size / 1e6:.0f} MB, and then works offline. "
        f"Piper is under the GPL, version 3. The licence of the voice ({voice.about}) is at {voice.licence}"
    )


def install_library() -> None:
    if has_library():
        return
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", LIBRARY]
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2].removeprefix("ERROR: ").rstrip(".")
        raise DownloadError(f"Could not install Piper: {reason}.")


def install(progress: Callable[[float], None]) -> Path:
    """`progress` is told the share of the voice that has come."""
    install_library()
    if not (voice := voices.catalogue()[0]).folder.exists():
        voice.fetch(lambda done: progress(done / voice.bytes))
    return downloads.named("", voices.installed()) or voice.folder


def offer(machine: Machine, narrator: Narrator) -> VoiceOffer:
    """Once it is accepted, the voice is installed in the background, and speaks from then on."""
    lock = threading.Lock()

    def work() -> None:
        try:
            narrator.change_voice(Piper(install(lambda share: setattr(offered, "progress", share))))
        except (Explained, OSError) as error:
            offered.progress, offered.trouble = None, str(error)
            lock.release()
        else:
            machine.voice_offer = None
            machine.announce("This is my new voice.")

    def accept() -> None:
        if lock.acquire(blocking=False):
            offered.progress, offered.trouble = 0, ""
            threading.Thread(target=work, daemon=True).start()

    offered = VoiceOffer(terms(), accept)
    return offered
