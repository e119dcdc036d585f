"""Each question: its words, and what each answer means."""

from companion.games.maniple import wording
from companion.games.maniple.rules.control_box import HIGHEST_ROLL, LOWEST_ROLL, RANGE
from companion.games.maniple.rules.state import Maniple, Program, Topic
from companion.table.game import Ask
from companion.table.move import fork_question
from companion.table.touch import Buttons, Field
from companion.table.wording import capital, listing

button = Buttons("maniple")

NEEDS_A_NAME = "That question needs a name."


def question(game: Maniple) -> Ask | None:
    if (asked := game.question) is None:
        return None
    robots = [game.robot(letter) for letter in asked.robots]
    who, first = wording.robots_named(robots), robots[0]
    if asked.topic == Topic.FACT:
        return fork_question("robot", first.letter, wording.order(game, first))
    if asked.topic == Topic.GROUP_AIM:
        text = f"Which does the group use: {listing(asked.choices, 'or')}?"
        answers = [button(capital(aim), "aim", aim=aim) for aim in asked.choices]
        return Ask("aim", text, answers, hint=NEEDS_A_NAME, about=asked.robots)
    if asked.topic == Topic.AIM:
        objective = f"Which objective is {'closest to' if game.clock.begun else 'for'} {who}?"
        text = (
            f"Which type of unit is the target for {who}?" if first.program == Program.DESTROY else objective
        )
        return Ask(
            "aim",
            text,
            [button("Use", "aim", Field("Its name", "aim"))],
            hint=NEEDS_A_NAME,
            about=asked.robots,
        )
    near, far = button("In range", "measured", near=True), button("Out of range", "measured", near=False)
    him = wording.controller_named(game, game.controller(asked.controller)).replace("The ", "the ")
    if asked.topic == Topic.RANGE:
        group = listing([robot.name for robot in game.group(first.letter)], "or")
        topic, text, answers = "range", f"Is {group} within {RANGE} inches of {him}?", [near]
    else:
        topic, text = "check", f"If {who} is within {RANGE} inches of {him}, what do you roll?"
        answers = [button(str(n), "check_rolled", total=n) for n in range(LOWEST_ROLL, HIGHEST_ROLL + 1)]
    return Ask(
        topic,
        text,
        [*answers, far, button("Cancel", "cancel")],
        near.command,
        far.command,
        about=asked.robots,
    )
