"""How orders and questions are put."""

from collections.abc import Iterable, Sequence

from companion.games.hulk.rules import blips, reinforcing
from companion.games.hulk.rules.orders import Order, Tree, open_fact, order_for, turns_on
from companion.games.hulk.rules.state import Behaviour, Brood, Fact, Hulk, Phase, Topic
from companion.rules.decisions import If
from companion.table.game import Ask
from companion.table.wording import Wordy, capital, counted, listing, sentence, sentences

OPENING = (
    "Space Hulk. Tell me the starting blips, the blips per turn and any assets. "
    "When the Marines have moved, say: Genestealer turn."
)

# In full, and tersely. An order that is only a reminder has no terse form.
ORDERS: dict[Order, tuple[str, str]] = {
    Order.ENTER_NEAR_ASSET: ("enter nearest to it, and get within three squares", "enter nearest to it"),
    Order.ENTER_NEAR_FRIENDS: ("enter nearest to it, and tell me when they meet", "enter nearest to it"),
    Order.ENTER_AND_LURK: ("wait there", "wait"),
    Order.ENTER_AND_ADVANCE: ("move towards them", "advance"),
    Order.ENTER_BEHIND: ("enter behind the Marines", "enter behind"),
    Order.ENTER_AHEAD_OR_BESIDE: (
        "enter six or more squares from the Marines, ahead or to the side",
        "enter six or more away, ahead or to the side",
    ),
    Order.ENTER_FARTHEST: ("use the farthest entry", "farthest"),
    Order.ENTER_AND_ATTACK: (
        "use the closest entry that lets it come on this turn, and rush the Marines",
        "use the closest entry that lets it on now",
    ),
    Order.GUARD: ("stay within three squares of it", ""),
    Order.JOIN: ("tell me when they meet", ""),
    Order.CLOSE_IN_COVER: ("get as close as possible without attacking, and end in cover", ""),
    Order.ADVANCE_UNSEEN: ("advance, keeping out of the line of fire if possible", ""),
    Order.ADVANCE: ("advance on the Marines", ""),
    Order.ATTACK_HEAVY_WEAPON: ("go for the heavy weapon", ""),
    Order.ATTACK_NEAREST: ("go for the nearest Marine", ""),
}

# As a condition, and as a question.
FACTS: dict[Fact, tuple[str, str]] = {
    Fact.ENTRY_UNDER_SIX: (
        "if that is under six squares",
        "Is the entry for {who} under six squares from a Marine?",
    ),
    Fact.ENTRY_SIX_AWAY: ("if possible", "Is there an entry six or more squares from the Marines for {who}?"),
    Fact.HEAVY_WEAPON_IN_REACH: ("if it is in reach", "Can {who} reach a heavy weapon this turn?"),
}


def blips_named(numbers: Iterable[int], conjunction: str = "and") -> str:
    numbers = sorted(numbers)
    return f"blip{'s' if len(numbers) > 1 and conjunction == 'and' else ''} {listing(numbers, conjunction)}"


def errand(game: Hulk, brood: Brood) -> str:
    """The behaviour, with what it is aimed at."""
    if brood.die == Behaviour.PROTECT:
        return f"guard the {brood.guarding or 'most important asset'}"
    if brood.die == Behaviour.REINFORCE:
        return f"reinforce {blips_named([brood.reinforcing]) if brood.reinforcing else 'the nearest blip'}"
    if reinforcing.waits(game, brood):
        return f"lurk, waiting for {blips_named(other.lead for other in game.reinforcers(brood))}"
    return brood.die.name.lower()


def order(game: Hulk, brood: Brood) -> Wordy:
    """A brood's order without its name. Broods with equal ones are named together."""
    what = f"{errand(game, brood)}."
    if set(brood.numbers) & set(game.asked_about(Topic.BEHIND)):
        return Wordy("unplaced", what, what)
    tree = order_for(brood)
    entry = "Enter nearest the Marines." if brood.new and brood.die == Behaviour.LURK else None
    full, terse = (sentences(what, entry, sentence(_phrase(tree, terse))) for terse in (False, True))
    definite = any(turns_on(brood, fact) for fact in brood.facts)
    topic = f"{'new' if brood.new else 'existing'} {brood.die.name.lower()}"
    return Wordy(f"definite {topic}", full, full) if definite else Wordy(topic, full, terse)


def orders(game: Hulk, broods: Sequence[Brood]) -> list[Wordy]:
    """Blips on the board first, then the ones that are coming on."""
    together: dict[tuple[bool, Wordy], list[int]] = {}
    for brood in sorted(broods, key=lambda brood: brood.new):
        together.setdefault((brood.new, order(game, brood)), []).extend(brood.numbers)
    lines = []
    for (new, line), numbers in together.items():
        who = capital(f"{'new ' if new else ''}{blips_named(numbers)}")
        lines.append(Wordy(line.topic, f"{who}: {line.full}", f"{who}: {line.terse}"))
    return lines


def _phrase(tree: Tree, terse: bool) -> str:
    if not isinstance(tree, If):
        return ORDERS[tree][terse]
    then, otherwise = _phrase(tree.then, terse), _phrase(tree.otherwise, terse)
    return then and f"{then} {FACTS[tree.fact][0]}; otherwise {otherwise}"


def question(game: Hulk) -> Ask | None:
    if game.question is None:
        return None
    topic, about = game.question.topic, game.question.blips
    match topic:
        case Topic.NEAR if len(about) > 2:
            text = f"Which of {blips_named(about)} are within six squares of a Marine?"
        case Topic.NEAR:
            text = f"Is {blips_named(about, 'or blip')} within six squares of a Marine?"
        case Topic.ROLL if game.blips_due > 1:
            text = f"What do you roll for the {game.blips_due} new blips?"
        case Topic.ROLL:
            text = f"What do you roll for new blip {blips.next_number(game)}?"
        case Topic.ASSETS:
            text = "What do the Genestealers have to protect, if anything?"
        case Topic.BEHIND:
            text = "Is there an entry behind the Marines?"
        case Topic.TARGET:
            text = f"Which blip is nearest for {blips_named(about)} to join?"
        case Topic.FACT:
            fact = open_fact(game.brood(about[0]))
            assert fact, "settle() closes the question once an order is definite"
            text = FACTS[fact][1].format(who=blips_named(about[:1]))
    return Ask(topic, text)


def clock(game: Hulk) -> str:
    side = {Phase.MARINE: "Marines", Phase.GENESTEALER: "Genestealers"}
    return "Setting up" if game.phase == Phase.SETUP else f"Turn {game.turn}, {side[game.phase]}"


def roll_call(game: Hulk, broods: Sequence[Brood]) -> str:
    errands: dict[str, list[int]] = {}
    for brood in broods:
        errands.setdefault(errand(game, brood), []).extend(brood.numbers)
    return sentences(*(f"{capital(blips_named(numbers))}: {what}." for what, numbers in errands.items()))


def recap(game: Hulk) -> str:
    return f"{clock(game)}. {roll_call(game, game.broods) or 'No blips are on the board.'}"


def assets(game: Hulk) -> str:
    names = [f"the {asset.name}" for asset in game.assets or ()]
    if len(names) > 1:
        return f"Assets, most important first: {listing(names)}."
    return f"One asset: {names[0]}." if names else "No assets."


def strength(game: Hulk, number: int) -> str:
    return f"Blip {number} is {counted(game.blips[number].models or 1, 'Genestealer')}."
