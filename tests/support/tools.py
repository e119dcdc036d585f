import os
import shutil

import pytest


def need(tool):
    """The path of a program. Without it a test is skipped, but under CI it fails."""
    if path := shutil.which(tool):
        return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{tool} is not installed")
