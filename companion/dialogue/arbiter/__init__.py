"""Weighing all that a line may have been, to settle whether to act on it, ask, or own up to missing it.

Each candidate is read, and previewed against the rules. Those that would come to the same thing pool their
odds. The likeliest outcome is acted on only if it leaves little to the rest, nonsense included.
"""

from companion.dialogue.arbiter.heard import on_hearing
from companion.dialogue.arbiter.options import ENDINGS
from companion.dialogue.arbiter.typed import on_typing
from companion.dialogue.arbiter.verdicts import (
    Meant,
    Preview,
    Previewer,
    Speech,
    Verdict,
    as_said,
    with_no_game,
)

__all__ = [
    "ENDINGS",
    "Meant",
    "Preview",
    "Previewer",
    "Speech",
    "Verdict",
    "as_said",
    "on_hearing",
    "on_typing",
    "with_no_game",
]
