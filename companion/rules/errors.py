"""The two ways in which a game turns down something that it understood."""

from collections.abc import Sequence

from companion.errors import Explained


class Illegal(Explained):
    """Against the rules, or about a piece that is not there. The message gives the reason."""


class Ambiguous(Exception):
    """Could mean more than one piece. The message asks which; the answer fills `slot`."""

    def __init__(self, question: str, slot: str, choices: Sequence[str] = ()) -> None:
        super().__init__(question)
        self.slot = slot
        self.choices = choices
