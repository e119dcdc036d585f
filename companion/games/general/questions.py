"""Each question: its words, and what each answer means."""

from companion.engine.rules.objectives import name_of
from companion.games.general.rules import army
from companion.games.general.rules.state import REACHED, SHOCK, Battle, Unit
from companion.games.general.wording import called, verb
from companion.language.command import Command
from companion.table.game import Ask
from companion.table.touch import Button, Buttons, Field

button = Buttons("general")


def question(game: Battle) -> Ask | None:
    if game.question is None:
        return None
    unit = game.unit(game.question.unit)
    if game.question.topic == REACHED:
        goal = name_of(game, unit.heading_for) or ""
        yes, no = Command.of("objective", unit=unit.number, goal=goal), Command.of("not_yet")
        return Ask("fact", f"Did {called(unit)} reach the {goal}?", yes=yes, no=no)
    if game.question.topic == SHOCK:
        it = button.about(unit=unit.number)
        return Ask(
            "roll",
            f"What do you roll for the battle-shock test of {called(unit)}? "
            f"It takes {army.leadership(game, unit)}.",
            [it("Passed", "shock", holds=False), it("Failed", "shock", holds=True)],
            hint="Give the total of two dice, or say: you roll.",
        )
    stats, them = unit.stats, verb([unit], "it", "them")
    return Ask(
        "profile",
        f"I have no profile for {called(unit)}. What are the toughness, save and wounds?",
        [profile_form(unit)],
        hint="Say, for example: toughness five, save three, wounds two.",
        otherwise=f"I will give {them} toughness {stats.toughness}, "
        f"save {stats.save} and wounds {stats.wounds}.",
    )


def profile_form(unit: Unit) -> Button:
    stats = unit.stats
    figures = {
        "models": unit.sheet.models,
        "toughness": stats.toughness,
        "save": stats.save,
        "wounds": stats.wounds,
    }
    figures |= {"move": int(stats.move), "leadership": stats.leadership, "control": stats.control}
    fields = (Field.number(slot.capitalize(), slot, value) for slot, value in figures.items())
    return button("Set its profile", "describe", *fields, unit=unit.number)
