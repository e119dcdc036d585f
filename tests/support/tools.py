import os
import shutil

import pytest

from companion.listening.whisper import models

_WHISPERS = models.installed()  # Found before the tests move the data folder.


def whisper_model():
    return _WHISPERS[0] if _WHISPERS else missing("Whisper's model")


def need(tool):
    """The path of a program."""
    return shutil.which(tool) or missing(tool)


def missing(what):
    """Without a tool or a model a test is skipped, but under CI it fails."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"{what} is not installed")
