"""Starting, listing, resuming and deleting games."""

from collections.abc import Callable
from typing import Any

from companion.language.command import Command
from companion.language.reading import read
from companion.rules.errors import Illegal
from companion.storage.database import StorageError
from companion.storage.store import Save
from companion.table.corrections import Attempt
from companion.table.game import Game
from companion.table.match import Match
from companion.table.sitting import Offer, Reply, Sitting
from companion.table.wording import counted, listing, sentences

MOST_READ_OUT = 5


def begin(sitting: Sitting, game: Game[Any]) -> Reply:
    match = Match.begin(sitting.store, game, sitting.new_dice(), sitting.house_rules)
    kept = f"Game {sitting.match.save.id} is kept." if sitting.match else None
    _sit_down(sitting, match)
    return Reply(sentences(kept, match.now.reply))


def resume(sitting: Sitting, game_id: int) -> Reply:
    match = open_match(sitting, _find(sitting, game_id))
    if match.save != sitting.store.saves()[0]:
        match.make_current()
    _sit_down(sitting, match)
    sitting.last_reply = Reply(match.now.reply, match.now.talk.in_full)
    if match.save.head:
        sitting.last_attempt = Attempt(match.now.talk.commands, made_step=True)
    recap = match.game.recap(match.now.state)
    return Reply(f"Back to {match.game.title}, game {game_id}. {recap}", asks_again=True, aside=True)


def offer_new(sitting: Sitting) -> Reply:
    """A plain "yes" takes the first."""
    games = list(sitting.games.values())
    question = f"Shall we play {listing([game.title for game in games], 'or')}?"
    declined = f"When you are ready, say: {sitting.how_to_start}."
    answers = [f"play {game.title}" for game in games]
    sitting.offer = Offer(question, lambda: begin(sitting, games[0]), declined, answers)
    return Reply("No game is under way.")


def catch_up(sitting: Sitting) -> None:
    """Another companion on the same data folder may have moved this game on, or deleted it."""
    if sitting.match and (save := sitting.store.find(sitting.match.save.id)) != sitting.match.save:
        _sit_down(sitting, open_match(sitting, save) if save else None)


def open_match(sitting: Sitting, save: Save) -> Match[Any]:
    if save.kind not in sitting.games:
        raise StorageError(f"Game {save.id} needs a newer companion.")
    return Match(sitting.store, sitting.games[save.kind], save)


def describe(sitting: Sitting, save: Save) -> str:
    try:
        match = open_match(sitting, save)
    except StorageError:
        return "cannot be opened"
    return f"{match.game.title}, turn {match.game.view(match.now.state)['turn']}"


def _sit_down(sitting: Sitting, match: Match[Any] | None) -> None:
    sitting.match, sitting.offer, sitting.last_attempt = match, None, None


def _find(sitting: Sitting, game_id: int) -> Save:
    if save := sitting.store.find(game_id):
        return save
    raise Illegal(f"There is no saved game {game_id}. Say: list games.")


def _new_game(sitting: Sitting, command: Command) -> Reply:
    if command.has("game"):
        return begin(sitting, sitting.games[command.text("game")])
    return begin(sitting, sitting.match.game) if sitting.match else offer_new(sitting)


def _example(sitting: Sitting, command: Command) -> Reply:
    game = sitting.games[command.text("game")]
    begin(sitting, game)
    match = sitting.playing()
    for line in game.example:
        match.play(line, read(sitting.language, line)[0].commands)
    return Reply(sentences("The example is set up.", match.now.talk.in_full))


def _list_games(sitting: Sitting, _: Command) -> Reply:
    saves = sitting.store.saves()
    latest = [f"Game {save.id}: {describe(sitting, save)}." for save in saves[:MOST_READ_OUT]]
    hint = f"Say: resume game {saves[1].id}." if len(saves) > 1 else None
    return Reply(sentences(f"You have {counted(len(saves), 'saved game')}.", *latest, hint))


def _resume_game(sitting: Sitting, command: Command) -> Reply:
    if command.has("number"):
        return resume(sitting, command.number("number"))
    saved = sitting.store.saves()
    if command.has("game"):
        game = sitting.games[command.text("game")]
        latest = next((save for save in saved if save.kind == game.name), None)
        return resume(sitting, latest.id) if latest else begin(sitting, game)
    current = sitting.match.save.id if sitting.match else None
    if other := next((save for save in saved if save.id != current), None):
        return resume(sitting, other.id)
    raise Illegal("There is no other saved game.")


def _delete_game(sitting: Sitting, command: Command) -> Reply:
    """Undo cannot bring it back, so it is confirmed."""
    save = _find(sitting, command.number("number")) if command.has("number") else sitting.playing().save

    def delete() -> Reply:
        sitting.store.delete(save.id)
        then = None
        if sitting.match and sitting.match.save.id == save.id:
            game = sitting.match.game
            _sit_down(sitting, None)
            then = (begin(sitting, game) if command.flag("start_over") else offer_new(sitting)).text
        return Reply(sentences(f"Game {save.id} is deleted.", then))

    sitting.offer = Offer(f"Delete game {save.id}, {describe(sitting, save)}, for good?", delete, "Kept.")
    return Reply("", asks_again=True, aside=True)


HANDLERS: dict[str, Callable[[Sitting, Command], Reply]] = {
    "new_game": _new_game,
    "example": _example,
    "list_games": _list_games,
    "resume_game": _resume_game,
    "delete_game": _delete_game,
}
