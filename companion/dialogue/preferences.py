"""How the player likes to be answered. It is set by word or on the page, and kept with the games."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Self

from companion.storage.store import Store


@dataclass(frozen=True)
class Delivery:
    """How replies are spoken, in steps from the usual."""

    pace: int = 0
    volume: int = 0


@dataclass(frozen=True)
class Preferences:
    delivery: Delivery = Delivery()
    silent: bool = False
    """Replies are not spoken."""
    brief: bool = False
    """Orders give only each piece and its action."""

    @classmethod
    def kept_in(cls, store: Store) -> Self:
        kept = store.settings()
        with suppress(TypeError, ValueError):  # A damaged one must not keep the player from the games.
            return cls(
                Delivery(**kept.get("delivery", {})), kept.get("silent", False), kept.get("brief", False)
            )
        return cls()

    def keep(self, store: Store, earlier: Self) -> None:
        """Store what has changed, if that is possible. It must take effect even when the card is full."""
        for name, value in asdict(self).items():
            if value != asdict(earlier)[name]:
                store.set_if_possible(name, value)
