"""How the battle stands, in words: the clock, the objectives, the score and the result."""

from companion.engine.scoring import VERDICTS
from companion.games.general import wording
from companion.games.general.rules import book, scoring
from companion.games.general.rules.state import Battle
from companion.rules.clock import Phase, Side
from companion.table.game import Result
from companion.table.wording import counted, listing, sentences


def title(game: Battle) -> str:
    clock = game.clock
    if clock.phase in (Phase.SETUP, Phase.OVER):
        return f"Over after round {clock.turn}" if clock.begun else "Setting up"
    return f"Round {clock.turn}, {'your' if clock.side == Side.PLAYER else 'its'} {clock.phase}"


def recap(game: Battle) -> str:
    its, yours = (len(game.of(side)) for side in (Side.ENEMY, Side.PLAYER))
    armies = f"It has {counted(its, 'unit')}" + f", and you have {yours}" * bool(yours)
    return sentences(f"{title(game)}.", f"{armies}.", f"{lead(game).capitalize()}." * game.clock.begun)


def lead(game: Battle) -> str:
    tally = scoring.score(game)
    if tally.player == tally.enemy:
        return f"the score is {tally.player} all"
    most, least = max(tally.player, tally.enemy), min(tally.player, tally.enemy)
    return f"{'you lead' if tally.player == most else 'it leads'} {most} to {least}"


def scored(game: Battle, side: Side, points: int, held: list[str] | None = None) -> str:
    """Just after that side has scored them."""
    who = "You score" if side == Side.PLAYER else "It scores"
    if not points:
        return f"{who} nothing."
    what = f" for {listing([f'the {name}' for name in held])}" if held else ""
    return f"{who} {points}{what}, and {lead(game).removeprefix(who.split()[0].lower() + ' ')}."


def held(game: Battle, number: int) -> str:
    """In a few words."""
    its, yours = (scoring.control(game, number, side) for side in (Side.ENEMY, Side.PLAYER))
    if its == yours:
        return "contested" if its else "free"
    is_known = its and yours and not game.objectives[number - 1].rivals
    figures = f", {max(its, yours)} to {min(its, yours)}" if is_known else ""
    return f"yours{figures}" if yours > its else f"held by the general{figures}"


def who_holds(game: Battle, number: int) -> str:
    return f"The {game.objectives[number - 1].name}: {held(game, number)}."


def score(game: Battle) -> str | None:
    holders = (who_holds(game, number) for number in range(1, len(game.objectives) + 1))
    return sentences(f"{lead(game).capitalize()}.", *holders) if game.clock.begun else None


def command_points(game: Battle) -> str:
    tally = game.command_points
    return f"You have {counted(tally.player, 'command point')}, and it has {tally.enemy or 'none'}."


def mission(game: Battle) -> str:
    rules = game.mission
    return sentences(
        f"{game.rules.mission.title()}. From round {rules.from_round}, a side scores {rules.each} for each",
        f"objective that it holds in its Command phase, up to {rules.most}.",
        f"It scores {rules.more} more for holding the most." * bool(rules.more),
        f"Each unit destroyed is worth {rules.kill}." * bool(rules.kill),
        f"The higher score wins after {book.ROUNDS} rounds.",
    )


def plan(game: Battle) -> list[str]:
    aims: dict[str, list[str]] = {}
    for unit in game.bodies(Side.ENEMY):
        aims.setdefault(wording.aim(game, unit), []).append(unit.name)
    return [f"{wording.heading([*map(game.unit, names)])}: {aim}." for aim, names in aims.items()]


def result(game: Battle) -> Result | None:
    if game.clock.phase != Phase.OVER:
        return None
    winner, tally, loser = scoring.winner(game), scoring.score(game), scoring.wiped_out(game)
    first, second = (tally.enemy, tally.player) if winner == Side.ENEMY else (tally.player, tally.enemy)
    cause = loser and f"{'You have' if loser == Side.PLAYER else 'It has'} no units left."
    figures = f", {first} to {second}" if first + second and not game.declared_winner else ""
    return Result(winner, sentences(cause, f"{VERDICTS[winner]}{figures}."))
