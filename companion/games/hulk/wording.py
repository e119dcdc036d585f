"""How orders are put."""

from collections.abc import Iterable

from companion.games.hulk.rules import reinforcing
from companion.games.hulk.rules.orders import Task, order_for, turns_on
from companion.games.hulk.rules.state import Behaviour, Brood, EndedBy, Fact, Hulk, Phase, Surprise, Topic
from companion.rules.clock import Side
from companion.rules.decisions import If
from companion.table.game import Result
from companion.table.lines import in_full
from companion.table.orders import Condition, Given, Order, Phrasebook
from companion.table.wording import capital, counted, listing, named, sentences

READY = "When the Marines have moved, say: Genestealer turn."
OPENING = (
    f"Space Hulk. Load a mission, or tell me the starting blips, the blips per turn and any assets. {READY}"
)

PHRASEBOOK = Phrasebook(
    {
        Task.ENTER_NEAR_ASSET: "enter nearest the {asset}",
        Task.ENTER_NEAR_FRIENDS: "enter nearest to {friend}",
        Task.ENTER_AND_LURK: "enter nearest the Marines, and wait there",
        Task.ENTER_AND_ADVANCE: "enter nearest the Marines, and move towards them",
        If(Fact.ENTRY_UNDER_SIX, Task.ENTER_AND_LURK, Task.ENTER_AND_ADVANCE): (
            "enter nearest the Marines. Stay there if that is under six squares from one; else advance"
        ),
        Task.ENTER_BEHIND: "enter behind the Marines",
        Task.ENTER_AHEAD_OR_BESIDE: "enter six or more squares from the Marines, ahead or to the side",
        Task.ENTER_FARTHEST: "use the farthest entry",
        If(Fact.ENTRY_SIX_AWAY, Task.ENTER_AHEAD_OR_BESIDE, Task.ENTER_FARTHEST): (
            "enter six or more squares from the Marines, ahead or to the side"
        ),
        Task.ENTER_AND_ATTACK: "use the closest entry that lets it come on this turn",
        Task.WAIT: "wait there",
        Task.DRAW_NEARER: "move towards the Marines",
        Task.GUARD: "stay within three squares of it",
        Task.JOIN: "tell me when they meet",
        Task.CLOSE_IN_COVER: "get as close as possible without attacking, and end in cover",
        Task.ADVANCE_UNSEEN: "advance, keeping out of the line of fire if possible",
        Task.ADVANCE: "advance on the Marines",
        Task.ATTACK_HEAVY_WEAPON: "go for the heavy weapon",
        Task.ATTACK_NEAREST: "go for the nearest Marine",
    },
    {
        Fact.ENTRY_UNDER_SIX: Condition(
            "if that is under six squares from a Marine",
            "",
            "Is the entry for {who} under six squares from a Marine?",
        ),
        Fact.ENTRY_SIX_AWAY: Condition(
            "", "", "Is there an entry six or more squares from the Marines for {who}?"
        ),
        Fact.HEAVY_WEAPON_IN_REACH: Condition(
            "if a heavy weapon is in reach", "", "Can {who} reach a heavy weapon this turn?"
        ),
    },
)

ON_ARRIVAL = {
    Behaviour.PROTECT: "Guards move to within three squares of their asset.",
    Behaviour.REINFORCE: "Tell me when they meet.",
    Behaviour.ATTACK: "Then rush the Marines.",
}
_IN_SHORT: dict[object, str] = {Task.WAIT: "waiting", Task.DRAW_NEARER: "advancing"}
NO_ENTRY_SO_FAR = "If no entry is that far, use the farthest."
_SURPRISES = {
    Surprise.STIRRING: "Something stirs: one more blip comes on.",
    Surprise.LULL: "A lull: no blip comes on.",
    Surprise.SCENT: "They have your scent: every lurker attacks.",
    Surprise.COLLAPSE: "The roof falls in, and seals the {}.",
    Surprise.BREACH: "They tear the {} open again.",
    Surprise.STEAM: "Steam fills the corridors: in this turn, overwatch reaches only six squares.",
    Surprise.STATIC: "Static on the vox: your next turn has one command point fewer.",
    Surprise.SECOND_WIND: "A warning in time: one Marine may turn to face any way, now.",
}


def surprise(card: Surprise, entry: str = "") -> str:
    return f"Surprise. {_SURPRISES[card].format(entry)}"


def blips_named(numbers: Iterable[int]) -> str:
    """To open a sentence."""
    return capital(named("blip", list(numbers)))


def errand(game: Hulk, brood: Brood) -> str:
    """The behaviour, with what it is aimed at."""
    if brood.die == Behaviour.PROTECT:
        return f"guard the {brood.guarding or 'most important asset'}"
    if brood.die == Behaviour.REINFORCE:
        return f"reinforce {f'blip {brood.reinforcing}' if brood.reinforcing else 'the nearest blip'}"
    if reinforcing.waits(game, brood) and not brood.new:  # A new one may first have to move.
        return f"lurk until joined by {named('blip', [other.lead for other in game.reinforcers(brood)])}"
    return brood.die.name.lower()


def order(game: Hulk, brood: Brood) -> Order:
    awaits_an_entry = brood.new and game.mission.entries and not brood.blips[0].entry
    if awaits_an_entry or set(brood.numbers) & set(game.asked_about(Topic.BEHIND)):
        return Order(errand(game, brood))
    tree = order_for(game, brood)
    figures = {
        "who": f"blip {brood.lead}",
        "asset": brood.guarding or brood.came_for or "most important asset",
        "friend": "that blip" if brood.die == Behaviour.REINFORCE else "another blip",
    }
    if not brood.new:
        is_routine = not any(turns_on(brood, fact) for fact in brood.facts)
        short = "lurk" if reinforcing.waits(game, brood) else ""
        who = {"who": figures["who"]}
        return Order(errand(game, brood), tree, PHRASEBOOK, who, is_routine=is_routine, short=short)
    may_lack_an_entry = isinstance(tree, If) and tree.fact == Fact.ENTRY_SIX_AWAY
    reminders = filter(None, [NO_ENTRY_SO_FAR * may_lack_an_entry, ON_ARRIVAL.get(brood.die)])
    action = errand(game, brood) + (f", by the {entry}" if (entry := brood.blips[0].entry) else "")
    short = f"{action}, {_IN_SHORT[tree]}" if tree in _IN_SHORT else ""
    book = PHRASEBOOK if tree else None
    return Order(action, tree, book, figures, is_routine=bool(short), short=short, reminders=tuple(reminders))


def clock(game: Hulk) -> str:
    if game.is_over:
        return f"Over in turn {game.turn}"
    side = {Phase.MARINE: "Marines", Phase.GENESTEALER: "Genestealers"}
    return "Setting up" if game.phase == Phase.SETUP else f"Turn {game.turn}, {side[game.phase]}"


def roll_call(game: Hulk, *dice: Behaviour) -> str:
    broods = game.showing(*dice)
    return in_full(
        Given("", n, Order(errand(game, brood)), "blip") for brood in broods for n in brood.numbers
    )


def recap(game: Hulk) -> str:
    return f"{clock(game)}. {roll_call(game, *Behaviour) or 'No blips are on the board.'}"


def assets(game: Hulk) -> str:
    names = [f"the {asset.name}" for asset in game.assets or ()]
    if len(names) > 1:
        return f"Assets, most important first: {listing(names)}."
    return f"One asset: {names[0]}." if names else "No assets."


def entries(game: Hulk) -> str:
    names = [f"the {entry.name}{' (sealed)' * (entry.name in game.sealed)}" for entry in game.mission.entries]
    return f"Entries: {listing(names)}." if names else "No entries are named."


def squad(game: Hulk) -> str:
    armed = {marine.name for marine in game.squad if marine.heavy and not game.out_of_heavy_weapons}
    names = [capital(m.name) + " with the heavy weapon" * (m.name in armed) for m in game.squad if not m.dead]
    return f"Your squad: {listing(names)}." if names else "I know of no Marine who is alive."


def whereabouts(game: Hulk) -> str:
    return f"The squad is at {listing([f'the {place}' for place in game.squad_at])}." if game.squad_at else ""


def goals(game: Hulk) -> str:
    """What is still to be done, and what must not happen."""
    mission = game.mission
    to_win = [
        *(f"destroy the {asset}" for asset in mission.destroy if asset not in game.destroyed),
        *([f"last {counted(mission.survive, 'turn')}"] if mission.survive else []),
        *([f"be at the {mission.reach}"] if mission.reach else []),
    ]
    deadline = f", within {counted(mission.turn_limit, 'turn')}" if mission.turn_limit else ""
    return sentences(
        f"To win, {listing(to_win)}{deadline}." if to_win else None,
        f"{listing(list(map(capital, mission.must_live)))} must live." if mission.must_live else None,
    )


def briefing(game: Hulk) -> str:
    title = game.mission.name and f"{capital(game.mission.name)}."
    return sentences(title, goals(game), squad(game) if game.squad else None, whereabouts(game))


def score(game: Hulk) -> str | None:
    return goals(game) and sentences(goals(game), whereabouts(game))


def result(game: Hulk) -> Result | None:
    if not (ending := game.ending):
        return None
    texts = {
        EndedBy.WON: "The mission is done. You win.",
        EndedBy.DECLARED_WON: "You win.",
        EndedBy.SQUAD_LOST: "The squad is lost. The Genestealers win.",
        EndedBy.MARINE_LOST: f"{capital(ending.marine)} had to live. The Genestealers win.",
        EndedBy.TOO_LATE: "Time has run out. The Genestealers win.",
        EndedBy.DECLARED_LOST: "The Genestealers win.",
    }
    is_won = ending.outcome in (EndedBy.WON, EndedBy.DECLARED_WON)
    return Result(Side.PLAYER if is_won else Side.ENEMY, texts[ending.outcome])


def strength(game: Hulk, number: int) -> str:
    return f"Blip {number} is {counted(game.blips[number].models or 1, 'Genestealer')}."
