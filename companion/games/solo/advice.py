"""The standing rules that need no roll, as reminders."""

from companion.armies.profiles import SUPPORT, Aim
from companion.games.solo.rules import objectives, reactions
from companion.games.solo.rules.reactions import Choice
from companion.games.solo.rules.state import OPPONENT, Unit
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

TOPICS = dict(OPPONENT.rules)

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
