"""Forces, such as armies and missions, that are kept from one game to the next."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from companion.dialogue.context import Context, Offer
from companion.dialogue.exchange import Reply
from companion.language.command import Command
from companion.language.words import of_name
from companion.rules.errors import Illegal
from companion.table.game import MUSTER
from companion.table.slots import check_name, which
from companion.table.wording import capital, listing


def muster(context: Context, command: Command) -> Command:
    """The command that brings a saved force into the game."""
    kind = command.text("kind")
    name = _saved_name(context, command)
    return Command.of(MUSTER, command.source, kind=kind, name=name, content=context.forces(kind)[name])


def follow_corrections(context: Context, before: Any, *, just_loaded: bool = False) -> str | None:
    """Keep a saved force as the player corrects it, unless something else has changed it since `before`.

    Gives what to tell the player. On loading, it is only written again in today's format.
    """
    match = context.playing()
    old, new = match.game.corrected(before), match.game.corrected(match.now.state)
    if not new or (new == old and not just_loaded):
        return None
    saved = context.store.forces(new.kind).get(new.name)
    if saved == new.content or not (just_loaded or (old and (old.name, old.content) == (new.name, saved))):
        return None
    context.store.keep_force(new.kind, new.name, new.content)
    return None if just_loaded else f"Saved in {new.name} too."


def fielded(context: Context, kind: str) -> str | None:
    """The force on the table, as it would be saved."""
    match = context.playing()
    with suppress(Illegal):
        return match.game.forces[kind](match.now.state)
    return None


def warning_before_loading(context: Context, kind: str) -> str | None:
    """Loading takes the place of the force on the table, which may be saved nowhere."""
    just_loaded = [command.intent for command in context.playing().now.talk.commands] == [MUSTER]
    is_safe = fielded(context, kind) in (None, *context.forces(kind).values()) or just_loaded
    return None if is_safe else f"The {kind} on the table is not saved. Replace it?"


def _saved_name(context: Context, command: Command) -> str:
    kind = command.text("kind")
    names = list(context.forces(kind))
    if not names:
        raise Illegal(f"No {kind} is saved.")
    wanted = command.all(kind)[-1] if command.has(kind) else None
    if command.flag("latest") or (wanted is None and len(names) == 1):
        return names[-1]
    if wanted is None:
        raise which({name: name for name in names}, kind)
    numbered: dict[object, str] = {key: name for rank, name in enumerate(names, 1) for key in (rank, name)}
    if wanted in numbered:
        return numbered[wanted]
    in_part = [name for name in names if isinstance(wanted, str) and {*of_name(wanted)} <= {*of_name(name)}]
    if len(in_part) != 1:
        raise Illegal(f"There is no {kind} {wanted}. {_listed(names)}")
    return in_part[0]


def _listed(names: list[str]) -> str:
    return f"Choose from {listing([f'number {number}, {name}' for number, name in enumerate(names, 1)])}."


def _save(context: Context, command: Command) -> Reply:
    match, kind = context.playing(), command.text("kind")
    content = match.game.forces[kind](match.now.state)
    if not command.has("name"):
        return Reply(f"Saved as {context.store.add_force(kind, f'my {kind}', content)}.")
    given = check_name(command.text("name"))
    name = next((name for name in context.store.forces(kind) if of_name(name) == of_name(given)), given)

    def save() -> Reply:
        context.store.keep_force(kind, name, content)
        return Reply(f"Saved as {name}.")

    if context.store.forces(kind).get(name, content) == content:
        return save()
    context.offer = Offer(f"Replace the saved {kind} {name}?", save, "Kept as it was.")
    return Reply("", asks_again=True, aside=True)


def _list(context: Context, command: Command) -> Reply:
    kind = command.text("kind")
    names = list(context.forces(kind))
    return Reply(f"{_listed(names)} Say: load {kind} {len(names)}." if names else f"No {kind} is saved.")


def _delete(context: Context, command: Command) -> Reply:
    kind, name = command.text("kind"), _saved_name(context, command)
    if name not in context.store.forces(kind):
        raise Illegal(f"{name} comes with the game, and cannot be deleted.")

    def delete() -> Reply:
        context.store.delete_force(kind, name)
        return Reply(f"{capital(name)} is deleted.")

    context.offer = Offer(f"Delete the saved {kind} {name}, for good?", delete, "Kept.")
    return Reply("", asks_again=True, aside=True)


HANDLERS: dict[str, Callable[[Context, Command], Reply]] = {
    "save_force": _save,
    "list_forces": _list,
    "delete_force": _delete,
}
