"""Bringing games back from the backup, after the database has been set aside as damaged."""

from collections.abc import Callable
from contextlib import closing

from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.storage import backups
from companion.storage.store import Store
from companion.table import forces, saves
from companion.table.sitting import Offer, Reply, Sitting
from companion.table.wording import counted, sentences


def offer(sitting: Sitting) -> Reply | None:
    if (backup := backups.waiting(sitting.store.folder)) is None:
        return None
    made = backups.made_at(backup)
    declined = f"It is kept. You can still say: restore the backup. Or say: {sitting.how_to_start}."
    question = f"Shall I restore the backup of {made.day} {made:%B}, {made:%H:%M}?"
    sitting.offer = Offer(question, lambda: restore(sitting), declined)
    return Reply("The saved games were damaged, and are set aside.")


def restore(sitting: Sitting, _: Command | None = None) -> Reply:
    """Beside whatever has been played since."""
    store = sitting.store
    if (backup := backups.waiting(store.folder)) is None:
        raise Illegal("Nothing is damaged, so there is no backup to restore.")
    with closing(Store(backup)) as old:
        for kind in {kind for game in sitting.games.values() for kind in game.forces}:
            for name, content in old.forces(kind).items():
                forces.keep(store, kind, name, content)
        for name, value in (old.settings() | store.settings()).items():
            store.set(name, value)
        restored = [store.create(save.kind, old.steps(save), save.head) for save in reversed(old.saves())]
    backups.retire(backup)
    then = saves.resume(sitting, restored[-1].id) if restored else saves.offer_new(sitting)
    return Reply(sentences(f"Restored {counted(len(restored), 'game')}.", then.text), asks_again=True)


HANDLERS: dict[str, Callable[[Sitting, Command], Reply]] = {"restore": restore}
