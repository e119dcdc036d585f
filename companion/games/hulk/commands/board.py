"""Questions about the board and the mission. No answer depends on a secret."""

from companion.games.hulk import directions, wording
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.rules.state import Phase
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.wording import capital, counted, listing


@on("describe_map")
def describe_map(move: Move, _: Command) -> None:
    _check_for_a_map(move)
    move.say(directions.description(move.game))


@on("list_places")
def list_places(move: Move, _: Command) -> None:
    places = [f"the {place.name}" for place in move.game.mission.places]
    move.say(f"Places: {listing(places)}." if places else "No places are named.", wording.entries(move.game))


@on("how_far")
def how_far(move: Move, command: Command) -> None:
    _check_for_a_map(move)
    sites = {site.name: site for site in (*move.game.mission.entries, *move.game.mission.places)}
    if missing := [name for name in (*command.all("site"), *command.all("room")) if name not in sites]:
        raise Illegal(f"I know no place called {missing[0]}. Ask: what are the places?")
    start = sites[command.text("room")] if command.has("room") else None
    move.say(directions.way(move.game, sites[command.text("site")], start))


def _check_for_a_map(move: Move) -> None:
    if not move.game.mission.map:
        raise Illegal("This game has no map. In a new game, load a mission, or say: make me a mission.")


@on("turns_left")
def turns_left(move: Move, _: Command) -> None:
    game = move.game
    if not (last := game.mission.survive or game.mission.turn_limit):
        move.say(f"It is turn {game.turn}, and there is no limit.")
        return
    is_under_way = game.phase == Phase.GENESTEALER
    left = capital(counted(max(0, last - game.turn + (not is_under_way)), "turn"))
    aim = "to hold out" if game.mission.survive else "left"
    move.say(f"{left} {aim}, {'after' if is_under_way else 'counting'} this one.")


@on("entry_used")
def entry_used(move: Move, command: Command) -> None:
    for number in move.about(command):
        entry = move.game.blips[number].entry
        move.say(
            f"Blip {number} came on by the {entry}." if entry else f"I named no entry for blip {number}."
        )


@on("stealers_left")
def stealers_left(move: Move, _: Command) -> None:
    models = [blip.models for blip in move.game.blips.values()]
    move.say(f"{capital(_stealers(sum(filter(None, models)), models.count(None)))} on the board.")


@on("kills")
def kills(move: Move, _: Command) -> None:
    move.say(f"You have killed {_stealers(move.game.kills, move.game.unrevealed_kills)}.")


def _stealers(revealed: int, unrevealed: int) -> str:
    parts = [counted(revealed, "Genestealer")] * (revealed > 0 or not unrevealed)
    return listing(parts + [counted(unrevealed, "unrevealed blip")] * (unrevealed > 0))
