"""Forces, such as armies and missions, that the library keeps from one game to the next.

The library changes only when the player saves, corrects or deletes one. Undo never reaches it.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from companion.dialogue.conversation import Conversation, Handler, Next
from companion.dialogue.exchange import Reply
from companion.dialogue.questions import Offer
from companion.dialogue.undoing import SAVE, Cannot, chore
from companion.errors import Explained
from companion.formats.steps import Moment
from companion.language.command import Command
from companion.language.words import of_name
from companion.rules.errors import Illegal
from companion.table.game import MUSTER, Game, Imported, loses_a_piece
from companion.table.slots import check_name, which
from companion.table.wording import capital, listing, sentences

LOAD = "load_force"


def muster(now: Conversation, command: Command) -> Command:
    """The command that brings a saved force into the game."""
    kind, name = command.text("kind"), _saved_name(now, command)
    saved, content = now.store.library.named(kind, name), now.forces(kind)[name]
    identity = saved.identity if saved else ""
    loading = Command.of(MUSTER, command.source, kind=kind, name=name, content=content, identity=identity)
    return loading.having("side", *command.all("side"))


def take_in(now: Conversation, game: Game[Any], force: Imported) -> str:
    """Save what was made of a file, beside whatever is there. Gives its name."""
    library = now.store.library
    for lesson in force.lessons:
        library.put(lesson.kind, lesson.name, lesson.content)
    return library.add(force.kind, force.name, force.content, game.shipped(force.kind))


def keep_corrections(before: Moment[Any], played: Sequence[Command], reply: Reply, now: Conversation) -> Next:
    """The chore after a step: carry what it has changed in the force on the table into the saved one."""
    return Next(now, reply.before(_keep(now, before, played)))


def _keep(now: Conversation, before: Moment[Any], played: Sequence[Command]) -> str | None:
    """Gives what to say of it."""
    match, start = now.playing(), before.state
    if loaded := [command for command in played if command.intent == MUSTER]:
        start = match.game.play(start, loaded, ()).state
    old, new = match.game.corrected(start), match.game.corrected(match.moment.state)
    if not (old and new) or old == new or loses_a_piece(match.game.view(start), match.view):
        return None
    if not (force := now.being_corrected(match.moment)):
        return f"That is for this game only. To keep it, say: save the {new.kind} as {new.name}."
    content = json.dumps(_carried_over(*map(json.loads, (old.content, new.content, force.content))))
    try:
        _read_back(now, force.kind, force.name, content)
    except Illegal:
        return f"That is for this game only: it does not fit the saved {force.name}."
    now.store.library.write(force._replace(content=content))
    return f"Saved in {force.name} too."


def _carried_over(old: Any, new: Any, saved: Any) -> Any:
    """The saved value, changed only where the other two differ. Another game may have corrected it too."""
    if old == new:
        return saved
    if all(isinstance(each, dict) for each in (old, new, saved)):
        changed = (key for key in new if new[key] != old.get(key))
        return saved | {key: _carried_over(old.get(key), new[key], saved.get(key)) for key in changed}
    if all(isinstance(each, list) for each in (old, new, saved)) and len(old) == len(new) == len(saved):
        return list(map(_carried_over, old, new, saved))
    return new


def _read_back(now: Conversation, kind: str, name: str, content: str) -> None:
    """Raises `Illegal` unless it would load."""
    match = now.playing()
    loading = Command.of(MUSTER, kind=kind, name=name, content=content)
    try:
        match.game.play(match.as_it_began(), [loading], ())
    except (Explained, ValueError) as error:
        raise Illegal(f"That {kind} would not load again, so it is not saved. {error}") from error


def fielded(now: Conversation, kind: str) -> str | None:
    """The force on the table, as it stands."""
    match = now.playing()
    with suppress(Illegal):
        return match.game.forces[kind](match.moment.state)
    return None


def warning_before_loading(now: Conversation, kind: str) -> str | None:
    """Loading takes the place of the force on the table, which may be saved nowhere."""
    is_fresh = [command.intent for command in now.playing().moment.talk.commands] in ([MUSTER], [SAVE])
    is_safe = fielded(now, kind) in (None, *now.forces(kind).values()) or is_fresh
    return None if is_safe else f"The {kind} on the table is not saved. Replace it?"


def _saved_name(now: Conversation, command: Command) -> str:
    kind = command.text("kind")
    names = list(now.forces(kind))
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


def _save(now: Conversation, command: Command) -> Next:
    """A name that is given replaces the player's own force of that name, but never one of the game's."""
    match, kind, library = now.playing(), command.text("kind"), now.store.library
    name = check_name(command.text("name")) if command.has("name") else f"my {kind}"
    own = next((other for other in library.contents(kind) if of_name(other) == of_name(name)), None)
    content, is_whole = _as_it_began(now, kind, own or name)
    name = (
        own
        if own and command.has("name")
        else library.free_name(kind, name, content, match.game.shipped(kind))
    )
    _read_back(now, kind, name, content)

    def save(then: Conversation) -> Next:
        match = then.playing()
        is_shipped = match.game.shipped(kind).get(name) == content
        identity = "" if is_shipped else library.put(kind, name, content).identity
        text = sentences(f"Saved as {name}.", None if is_whole else "It is as it was when the game began.")
        if not match.is_setting_up:
            return Next(then.but(last=None).undone_by(Cannot("What you saved stays saved.")), Reply(text))
        saved, state = (
            Command.of(SAVE, kind=kind, name=name, identity=identity),
            match.game.saved(match.moment.state, kind, name),
        )
        match = match.noting(f"save the {kind} as {name}", saved, text, state=state)
        return Next(then.but(match=match, last=None, undoings=()), Reply(text))

    if library.contents(kind).get(name, content) == content:
        return chore(save)(now)
    return Offer(f"Replace the saved {kind} {name}?", save, "Kept as it was.").put(now)


def _as_it_began(now: Conversation, kind: str, name: str) -> tuple[str, bool]:
    """The force to save, and whether play has left it so. One that was made only in play is as it stands."""
    match = now.playing()

    def content(state: Any) -> str:
        return match.game.forces[kind](match.game.saved(state, kind, name))

    with suppress(Illegal):
        return (began := content(match.as_it_began())), began == content(match.moment.state)
    return content(match.moment.state), True


def _list(now: Conversation, command: Command) -> Next:
    kind = command.text("kind")
    names = list(now.forces(kind))
    return Next(
        now, Reply(f"{_listed(names)} Say: load {kind} {len(names)}." if names else f"No {kind} is saved.")
    )


def _delete(now: Conversation, command: Command) -> Next:
    kind, name, library = command.text("kind"), _saved_name(now, command), now.store.library
    if not (force := library.named(kind, name)):
        raise Illegal(f"{name} comes with the game, and cannot be deleted.")

    def delete(then: Conversation) -> Next:
        library.delete(force)
        return Next(then.undone_by(put_back), Reply(f"{capital(name)} is deleted."))

    @chore
    def put_back(then: Conversation) -> Next:
        back = library.write(force._replace(name=library.free_name(kind, name, force.content, {})))
        return Next(then, Reply(f"{capital(back.name)} is kept after all."))

    return Offer(f"Delete the saved {kind} {name}, for good?", delete, "Kept.").put(now)


HANDLERS: dict[str, Handler] = {
    SAVE: _save,
    "list_forces": _list,
    "delete_force": _delete,
}
