"""Armies and maniples that are kept from one game to the next."""

from collections.abc import Callable
from itertools import count

from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.storage.store import Store
from companion.table.game import MUSTER
from companion.table.move import check_name, which
from companion.table.sitting import Offer, Reply, Sitting
from companion.table.wording import capital, listing


def keep(store: Store, kind: str, name: str, content: str) -> str:
    """Save under this name, or with a number after it if another has it. Gives the name."""
    saved = store.forces(kind)
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    free = next(candidate for candidate in names if saved.get(candidate, content) == content)
    store.keep_force(kind, free, content)
    return free


def muster(sitting: Sitting, command: Command) -> Command:
    """The command that brings a saved force into the game."""
    kind = command.text("kind")
    content = sitting.store.forces(kind)[_saved_name(sitting, command)]
    return Command(MUSTER, (("kind", kind), ("content", content)), command.source)


def _saved_name(sitting: Sitting, command: Command) -> str:
    kind = command.text("kind")
    names = list(sitting.store.forces(kind))
    if not names:
        raise Illegal(f"No {kind} is saved.")
    wanted = command.all(kind)[-1] if command.has(kind) else None
    if command.flag("latest") or (wanted is None and len(names) == 1):
        return names[-1]
    if wanted is None:
        raise which(list(names), kind)
    numbered: dict[object, str] = {key: name for rank, name in enumerate(names, 1) for key in (rank, name)}
    if wanted in numbered:
        return numbered[wanted]
    in_part = [name for name in names if isinstance(wanted, str) and set(wanted.split()) <= set(name.split())]
    if len(in_part) != 1:
        raise Illegal(f"There is no {kind} {wanted}. {_listed(names)}")
    return in_part[0]


def _listed(names: list[str]) -> str:
    return f"Saved: {listing([f'number {number}, {name}' for number, name in enumerate(names, 1)])}."


def _save(sitting: Sitting, command: Command) -> Reply:
    match, kind = sitting.playing(), command.text("kind")
    content = match.game.forces[kind](match.now.state)
    if not command.has("name"):
        return Reply(f"Saved as {keep(sitting.store, kind, f'my {kind}', content)}.")
    name = check_name(command.text("name"))

    def save() -> Reply:
        sitting.store.keep_force(kind, name, content)
        return Reply(f"Saved as {name}.")

    if sitting.store.forces(kind).get(name, content) == content:
        return save()
    sitting.offer = Offer(f"Replace the saved {kind} {name}?", save, "Kept as it was.")
    return Reply("", asks_again=True, aside=True)


def _list(sitting: Sitting, command: Command) -> Reply:
    kind = command.text("kind")
    names = list(sitting.store.forces(kind))
    return Reply(f"{_listed(names)} Say: load {kind} {len(names)}." if names else f"No {kind} is saved.")


def _delete(sitting: Sitting, command: Command) -> Reply:
    kind, name = command.text("kind"), _saved_name(sitting, command)

    def delete() -> Reply:
        sitting.store.delete_force(kind, name)
        return Reply(f"{capital(name)} is deleted.")

    sitting.offer = Offer(f"Delete the saved {kind} {name}, for good?", delete, "Kept.")
    return Reply("", asks_again=True, aside=True)


HANDLERS: dict[str, Callable[[Sitting, Command], Reply]] = {
    "save_force": _save,
    "list_forces": _list,
    "delete_force": _delete,
}
