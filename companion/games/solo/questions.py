"""Each question: its words, and what each answer means."""

from companion.armies.profiles import Aim
from companion.games.solo import wording
from companion.games.solo.rules import transports, turns
from companion.games.solo.rules.state import OPPONENT, Action, Solo, Topic, Unit
from companion.language.command import Command
from companion.table.game import Ask
from companion.table.move import fork_question
from companion.table.touch import Buttons

USUAL_RANGES = 12, 18, 24, 30, 36, 48

button = Buttons("solo")


def question(game: Solo) -> Ask | None:
    if game.question is None:
        return None
    topic, name = game.question.topic, game.question.unit
    if topic == Topic.FACT:
        return fork_question("unit", name, wording.order(game, game.unit(name)))
    if topic == Topic.DISEMBARK:
        return _disembarking(game, name)
    if topic == Topic.RANGE:
        return _range(game.unit(name))
    purposes: dict[str, str] = {
        Topic.SIDES: "sides? On 4 or more, you choose.",
        Topic.FIRST_TURN: "first turn? On 4 or more, it is yours.",
        Topic.ZONE: f"the zone of the {name}?",
        Topic.ACTION: f"the {name}?",
        Topic.RESERVE: f"the {name} to arrive? It takes {OPPONENT.reserves.needs} or more.",
        Topic.GAME_END: f"the game to go on? It takes {turns.GOES_ON.get(game.clock.turn)} or more.",
    }
    answers = [*button.faces(6, "rolled", "die"), button("Roll for me from now on", "whose_dice")]
    hint = "That question needs a number. Or say: you roll."
    return Ask("roll", f"What do you roll for {purposes[topic]}", answers, hint=hint)


def _range(unit: Unit) -> Ask:
    it = button.about(unit=unit.number)
    answers = [
        *(it(f"{n} inches", "describe", max_range=n) for n in USUAL_RANGES),
        it("No guns", "describe", trait="no guns"),
    ]
    text = (
        f"What is the range of the {unit.name}{f', with the {unit.profile.gun}' if unit.profile.gun else ''}?"
    )
    return Ask(
        "range", text, answers, otherwise="I will say: in range.", hint="Give inches, or say: no guns."
    )


def _disembarking(game: Solo, name: str) -> Ask:
    rider = game.unit(name)
    carrier, aim = (
        game.unit(rider.profile.rides_in or ""),
        "an enemy" if rider.command == Aim.ENEMY else "an objective",
    )
    where = f"Is the {carrier.name}" if carrier.action == Action.HOLD else f"Does the {carrier.name} end"
    yes, no = (Command.of("carried_near", unit=rider.number, near=near) for near in (True, False))
    text = f"{where} within {transports.NEAR} inches of {aim}?"
    return Ask("fact", text, yes=yes, no=no, otherwise=f"If it does, say: {name} disembark.")
