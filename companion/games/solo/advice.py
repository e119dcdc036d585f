"""The standing rules that need no roll, as reminders."""

from companion.games.solo.rules import objectives, reactions
from companion.games.solo.rules.profiles import SUPPORT, Aim
from companion.games.solo.rules.reactions import Choice
from companion.games.solo.rules.state import Unit
from companion.table.wording import Wordy, capital

FIRST_MOVE = Wordy(
    "terrain",
    "Use cover, go round difficult and dangerous terrain, and pass over what a unit cannot hurt.",
    "",
)
FIRST_SHOT = Wordy(
    "targets",
    "A unit takes the closest target of the kind that I name, else any other, and those in the open first. "
    "A run continues its move.",
    "",
)

TOPICS = {
    "terrain": "Units end their moves in or behind cover, even if that costs an inch or two, and keep out of "
    "each other's line of fire. They go round difficult terrain if they can, and do not take cover in it on "
    "the way to an objective. They never enter dangerous terrain unless a rule lets them ignore it.",
    "targets": "First a primary target in the open, then a secondary in the open, then the same two in "
    "cover; always the closest. Pass one over only if under half the weapons can fire at it, and over half "
    "at the next.",
    "grenades": "Frag if the blast covers two or more models; otherwise krak. Try the closest target first.",
    "casualties": "Characters are removed last.",
    "running": "Infantry run. A vehicle moves 6 inches, and again in Shooting if it fires no heavy weapon.",
    "objectives": "A unit within 3 inches controls an objective, if its side has more units there than you.",
    "deployment": "You deploy first. Place its units as you would your own, out of needless danger.",
    "overwatch": "Ask me, by unit, about overwatch, going to ground and challenges. "
    "Psychic powers and flyers are your call.",
}


REACTIONS = {
    Choice.OVERWATCH: ("fire overwatch.", "hold fire."),
    Choice.GO_TO_GROUND: ("go to ground. Then say: {} pinned.", "stay standing."),
    Choice.ACCEPT_A_CHALLENGE: ("accept the challenge.", "refuse the challenge."),
    Choice.ISSUE_A_CHALLENGE: ("issue a challenge.", "issue no challenge."),
}
AS_A_UNIT = Choice.OVERWATCH, Choice.GO_TO_GROUND
"""In these a character does as the unit that it has joined."""


def reaction(unit: Unit, choice: Choice) -> str:
    if reason := reactions.obstacle(unit, choice):
        return f"{capital(unit.name)}: no, {reason}."
    would = reactions.would(unit, choice)
    return (
        f"{capital(unit.name)}: {'yes' if would else 'no'}, {REACTIONS[choice][not would].format(unit.name)}"
    )


def placement(unit_type: str) -> str:
    if unit_type == SUPPORT:
        return "in cover or high up, with a good view"
    return "as far forward as possible"


def consolidation(unit: Unit | None) -> str:
    ways = {
        Aim.ENEMY: "towards the closest enemy",
        Aim.OBJECTIVE: f"towards the nearest objective, stopping within {objectives.REACH} inches",
    }
    way = ways[unit.command] if unit else "; ".join(f"under {aim}, {text}" for aim, text in ways.items())
    return f"Consolidate {way}. End in cover if it can."
