"""The tables in `models/` and `voices/`, which a wheel carries inside the package."""

import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent


def read(name: str) -> dict[str, Any]:
    """The TOML file that the repository keeps at `name`."""
    in_wheel, in_checkout = _PACKAGE / name, _PACKAGE.parent / name
    return tomllib.loads((in_wheel if in_wheel.exists() else in_checkout).read_text(encoding="utf-8"))
