"""Each question: its words, and what each answer means."""

from companion.games.hulk import wording
from companion.games.hulk.rules import blips
from companion.games.hulk.rules.state import Hulk, Question, Topic
from companion.language.command import Command
from companion.table.game import Ask
from companion.table.move import fork_question
from companion.table.touch import Buttons, Field
from companion.table.wording import named

FAMILIAR_FROM = 4
"""The turn from which questions are shorter."""

button = Buttons("hulk")


def question(game: Hulk) -> Ask | None:
    match game.question:
        case Question(Topic.NEAR, asked):
            return _near(asked, is_familiar=game.turn >= FAMILIAR_FROM)
        case Question(Topic.ROLL):
            due = (
                f"the {game.blips_due} new blips"
                if game.blips_due > 1
                else f"new blip {blips.next_number(game)}"
            )
            answers = [
                *button.faces(game.sides, "new_blips", "roll"),
                button("Roll for me from now on", "whose_dice"),
            ]
            return Ask(
                "roll", f"What do you roll for {due}?", answers, needs="Tell me the roll, or say: you roll."
            )
        case Question(Topic.ASSETS):
            answers = [button("Nothing", "no_assets"), button("Add", "add_assets", Field("Asset", "new"))]
            text = "What do the Genestealers have to protect, if anything?"
            return Ask(
                "assets",
                text,
                answers,
                no=Command("no_assets"),
                after_yes="Name it. For example: add asset nest.",
            )
        case Question(Topic.BEHIND, asked):
            yes, no = (Command.of("entry_behind", open=there_is, answer=True) for there_is in (True, False))
            text, otherwise = "Is there an entry behind the Marines?", "If there is no way behind, tell me."
            return Ask("behind", text, yes=yes, no=no, about=asked, otherwise=otherwise)
        case Question(Topic.TARGET, asked):
            text = f"Which blip is nearest for {named('blip', asked)} to join?"
            answers = [button(f"Blip {brood.lead}", "target", blip=brood.lead) for brood in game.broods]
            return Ask("target", text, answers, no=Command("unsure"), about=asked)
        case Question(_, (number, *_)):
            return fork_question("blip", number, wording.order(game, game.brood(number)))
    return None


def _near(asked: tuple[int, ...], *, is_familiar: bool) -> Ask:
    none, everyone = Command("near"), "both" if len(asked) == 2 else "all of them"
    otherwise = f"If {named('blip', asked, 'or')} is within six, it attacks instead: tell me."
    how_near = "within six" if is_familiar else "within six squares of a Marine"
    if len(asked) > 2:
        text = f"Which of {named('blip', asked)} are {how_near}?"
        some = [
            button("Just these", "near", Field.several("Within six", "blip", {n: f"Blip {n}" for n in asked}))
        ]
    else:
        text = f"Is {named('blip', asked, 'or blip')} {how_near}?"
        some = [button(f"Just {n}", "near", blip=n) for n in asked]
    if not asked[1:]:
        return Ask("near", text, yes=none.having("all", True), no=none, about=asked, otherwise=otherwise)
    answers = [button("None", "near"), *some, button(everyone.capitalize(), "near", all=True)]
    hint = f"Which? Say: just {asked[0]}, or {everyone}."
    return Ask("near", text, answers, no=none, after_yes=hint, about=asked, otherwise=otherwise)
