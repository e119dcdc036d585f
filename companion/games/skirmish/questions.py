"""Each question: its words, and what each answer means."""

from companion.engine.rules.state import ACTION, FACT, RESERVE, Question
from companion.engine.tables import Die
from companion.games.skirmish import wording
from companion.games.skirmish.rules.state import WAVE, Skirmish
from companion.table.game import Ask
from companion.table.move import fork_question
from companion.table.touch import Buttons, Field

MOST_FACES = 12
"""For a die with more, the page has a box in place of a button for each."""

button = Buttons("skirmish")


def die_for(game: Skirmish, asked: Question) -> Die:
    if asked.topic == WAVE:
        return game.opponent.waves[int(asked.unit)].table.die
    table = game.type_of(game.unit(asked.unit)).table
    return table.die if table and asked.topic == ACTION else Die()


def question(game: Skirmish) -> Ask | None:
    if (asked := game.question) is None:
        return None
    if asked.topic == FACT:
        return fork_question("unit", asked.unit, wording.order(game, game.unit(asked.unit)))
    die = die_for(game, asked)
    purpose = {
        ACTION: f"{asked.unit}?",
        RESERVE: f"{asked.unit} to arrive? It takes {game.opponent.reserves.needs} or more.",
        WAVE: "new arrivals?",
    }[asked.topic]
    if die.number == 1 and die.sides <= MOST_FACES:
        answers = button.faces(die.sides, "rolled", "die")
    elif len(die.faces) <= MOST_FACES:
        answers = [button(str(total), "rolled", die=total) for total in die.faces]
    else:
        answers = [button("Rolled", "rolled", Field.number(f"The {die}", "die"))]
    return Ask(
        "roll",
        f"What do you roll {f'on {die} ' * (die != Die())}for {purpose}",
        [*answers, button("Roll for me from now on", "whose_dice")],
        hint="That question needs a number. Or say: you roll.",
        needs="Tell me the roll, or say: you roll." * (asked.topic == WAVE),
    )
