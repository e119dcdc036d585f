import os
import shutil
import sys
from pathlib import Path

import pytest

from companion import downloads

FETCHED = Path(sys.prefix, "share", "companion")
"""Where `scripts/setup dev` puts models and voices."""


def need(tool):
    """The path of a program."""
    return shutil.which(tool) or _missing(tool)


def fetched(shelf, name):
    """The folder of a model or a voice."""
    return downloads.named(name, sorted(FETCHED.glob(f"{shelf}/*/"))) or _missing(name)


def whisper_model():
    return fetched("whisper", "whisper-tiny.en")


def install_whisper(data_home):
    """For a companion that runs with this XDG_DATA_HOME."""
    (folder := Path(data_home, "companion", "whisper", whisper_model().name)).mkdir(parents=True)
    for file in whisper_model().iterdir():
        (folder / file.name).symlink_to(file)
    return folder


def _missing(what):
    """Without a tool or a model a test is skipped, but under CI it fails."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"{what} is not installed")
