"""Starting, listing, resuming and deleting games."""

import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from companion.dialogue.conversation import MOST_OFFERED, Attempt, Conversation, Handler, Next
from companion.dialogue.exchange import Reply
from companion.dialogue.match import Match
from companion.dialogue.questions import Offer
from companion.dialogue.undoing import chore
from companion.language.command import Command
from companion.language.reading import read
from companion.rules.clock import Side
from companion.rules.dice import Dice
from companion.rules.errors import Illegal
from companion.storage.database import StorageError
from companion.storage.store import Save
from companion.table.game import Game
from companion.table.wording import counted, listing, sentences

MOST_READ_OUT = 5


def new_dice(seed: int | None) -> Dice:
    return Dice(secrets.randbits(48) if seed is None else seed)


def begin(now: Conversation, game: Game[Any]) -> Next:
    match = Match.begin(now.store, game, new_dice(now.seed), now.house_rules)
    kept = f"Game {now.game_id} is kept." if now.match else None
    return Next(_seated(now, match), Reply(sentences(kept, match.moment.reply)))


def resume(now: Conversation, game_id: int) -> Next:
    match = open_match(now, _find(now, game_id))
    match = match if match.save == now.store.saves()[0] else match.made_current()
    last = Attempt(match.moment.talk.commands, made_step=True) if match.head else None
    after = _seated(now, match).but(last=last, last_reply=Reply.of(match.moment))
    recap = match.game.recap(match.moment.state)
    return after.says(f"Back to {match.title}, game {game_id}. {recap}", asks_again=True)


def offer_new(now: Conversation, opening: str | None = None) -> Next:
    """A plain "yes" takes the first."""
    games = [*now.listed.values()][:MOST_OFFERED]
    question = f"Shall we play {listing([game.title for game in games], 'or')}?"
    declined = f"When you are ready, say: {now.how_to_start}."
    offer = Offer(question, partial(begin, game=games[0]), declined, is_a_menu=True)
    return offer.put(now, sentences(opening, "No game is under way."))


def caught_up(now: Conversation) -> Conversation:
    """Another companion on the same data folder may have moved this game on, or deleted it."""
    if now.match and (save := now.store.find(now.game_id)) != now.match.save:
        return _seated(now, open_match(now, save) if save else None).but(undoings=())
    return now


def switched(now: Conversation, to: Next) -> Next:
    """Undo then goes back to the game that was left, and takes nothing back in the other."""
    if now.game_id in (0, to.conversation.game_id):
        return to
    return to._replace(conversation=to.conversation.undone_by(partial(chore(resume), game_id=now.game_id)))


def open_match(now: Conversation, save: Save) -> Match[Any]:
    if save.kind not in now.games:
        raise StorageError(f"Game {save.id} needs a newer companion.")
    return Match.of(now.store, now.games[save.kind], save)


def describe(now: Conversation, save: Save) -> str:
    try:
        match = open_match(now, save)
    except StorageError:
        return "cannot be opened"
    return f"{match.title}, turn {match.view['turn']}"


def record(now: Conversation) -> dict[tuple[str, str], Counter[Side | None]]:
    """For each game and each mission or army, how often each side has won. None counts the draws."""
    found: dict[tuple[str, str], Counter[Side | None]] = {}
    counted_already = set[tuple[str, Side | None]]()
    for save in now.store.saves():
        with suppress(StorageError):
            game, state = (match := open_match(now, save)).game, match.moment.state
            if (result := game.result(state)) and (save.identity, result.winner) not in counted_already:
                counted_already.add((save.identity, result.winner))
                found.setdefault((now.games[game.name].title, game.opponent(state)), Counter())[
                    result.winner
                ] += 1
    return found


def _seated(now: Conversation, match: Match[Any] | None) -> Conversation:
    return now.but(match=match, pending=None, last=None, subject=None, among=(), lately=())


def _find(now: Conversation, game_id: int) -> Save:
    if save := now.store.find(game_id):
        return save
    raise Illegal(f"There is no saved game {game_id}. Say: list games.")


@chore
def _new_game(now: Conversation, command: Command) -> Next:
    if command.has("game"):
        return switched(now, begin(now, now.game_of(command.text("game"))))
    return switched(now, begin(now, now.match.rematch)) if now.match else offer_new(now)


def _sequel(now: Conversation, _: Command) -> Next:
    match = now.playing()
    if (sequel := match.game.sequel) is None:
        raise Illegal("No game follows on from this one.")
    sequel(match.moment.state, Dice(0))  # It may refuse.
    game = replace(match.game, start=lambda dice, _: sequel(match.moment.state, dice))
    return chore(lambda then: switched(then, begin(then, game)))(now)


@chore
def _example(now: Conversation, command: Command) -> Next:
    game = now.game_of(command.text("game"))
    after = begin(now, game).conversation
    for line in game.example:
        match = after.playing().remembering(told=())  # Only the last reply is heard.
        match, _ = match.played(line, read(after.language, line)[0].commands, brief=now.preferences.brief)
        after = after.but(match=match.written())
    return switched(now, Next(after, Reply.of(after.playing().moment).after("The example is set up.")))


def _list_games(now: Conversation, _: Command) -> Next:
    saves = now.store.saves()
    latest = [f"Game {save.id}: {describe(now, save)}." for save in saves[:MOST_READ_OUT]]
    hint = f"Say: resume game {saves[1].id}." if len(saves) > 1 else None
    return Next(now, Reply(sentences(f"You have {counted(len(saves), 'saved game')}.", *latest, hint)))


@chore
def _resume_game(now: Conversation, command: Command) -> Next:
    if command.has("number"):
        return switched(now, resume(now, command.number("number")))
    saved = now.store.saves()
    if command.has("game"):
        game = now.game_of(key := command.text("game"))
        alike = (save for save in saved if save.kind == game.name)
        latest = next(
            (s for s in alike if key == game.name or describe(now, s).startswith(f"{game.title},")), None
        )
        return switched(now, resume(now, latest.id) if latest else begin(now, game))
    if other := next((save for save in saved if save.id != now.game_id), None):
        return switched(now, resume(now, other.id))
    raise Illegal("There is no other saved game.")


def _delete_game(now: Conversation, command: Command) -> Next:
    """Undo can bring it back only until the next step of a game, so it is confirmed."""
    save = _find(now, command.number("number")) if command.has("number") else now.playing().save
    question = f"Delete game {save.id}, {describe(now, save)}, for good?"
    return Offer(question, partial(_delete, save.id, command.flag("start_over")), "Kept.").put(now)


def _delete(game_id: int, starts_over: bool, now: Conversation) -> Next:
    gone, was_in_play = now.store.delete(game_id), now.game_id == game_id

    @chore
    def put_back(then: Conversation) -> Next:
        back, kept = (
            gone and then.store.take_back(gone, even_if_deleted=True),
            f"Game {game_id} is kept after all.",
        )
        after = resume(then, back.id) if back and was_in_play else then.says("")
        return Next(after.conversation, Reply(sentences(kept, after.reply.text), asks_again=True))

    after = now.says("")
    if was_in_play:
        after = (
            begin(_seated(now, None), now.playing().rematch) if starts_over else offer_new(_seated(now, None))
        )
    reply = Reply(sentences(f"Game {game_id} is deleted.", after.reply.text))
    return Next(after.conversation.undone_by(put_back), reply)


HANDLERS: dict[str, Handler] = {
    "new_game": _new_game,
    "example": _example,
    "sequel": _sequel,
    "list_games": _list_games,
    "resume_game": _resume_game,
    "delete_game": _delete_game,
}
