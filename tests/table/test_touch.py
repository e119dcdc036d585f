"""Every button is a sentence, so these play by pressing buttons at random."""

import random

import pytest

from companion.games import installed
from companion.language.reading import read
from companion.table import screen

GAMES = pytest.mark.parametrize("game", installed().values(), ids=lambda game: game.name)
ENDINGS = ("the game is over", "is destroyed", "is dead", "remove", "delete")


def taps_of(sections):
    sheets = (section.sheet.rows.values() for section in sections if section.sheet)
    return [
        *(t for section in sections for t in section.taps),
        *(t for rows in sheets for r in rows for t in r),
    ]


def every_tap(sitting):
    """Before any is left out for being against the rules."""
    touch, state = sitting.match.game.touch, sitting.match.now.state
    actions = [section for tray in touch.trays(state) for piece in tray.pieces for section in piece.actions()]
    sections = [*actions, *touch.set_up(state), *touch.house_rules(state)]
    return [
        *(touch.answers(state) if sitting.match.question else ()),
        *touch.steps(state),
        *taps_of(sections),
    ]


def filled_in(tap, rng):
    def value(blank):
        if blank.choices:
            return rng.choice(list(blank.choices))
        return "2" if blank.numeric else "1 2" if "1 2" in blank.label else rng.choice(["old tower", "zork"])

    return " ".join([tap.line, *(blank.wording.replace("{}", value(blank)) for blank in tap.blanks)])


@GAMES
def test_the_example_stands_at_its_first_order(player, game):
    reply = player.says(f"try an example of {game.called[0]}")
    assert (player.state["game"], player.state["turn"]) == (game.name, 1)
    assert player.state["phase"] != "setup"
    assert ": " in reply


@GAMES
@pytest.mark.parametrize("begun", [False, True])
def test_every_tap_is_one_plain_sentence_and_those_on_show_are_taken(player, game, begun):
    rng, checked = random.Random(1), set()
    player.table.start(game.name)
    player.says(*game.example[: None if begun else -2], "I roll the dice")
    with player.table.held() as sitting:
        for _ in range(14):
            for line in {filled_in(tap, rng) for tap in every_tap(sitting)} - checked:
                assert screen.is_one_command(sitting, line), (line, read(sitting.language, line))
                checked.add(line)
            glance = screen.glance(sitting)
            assert glance.answers or glance.steps or player.state["phase"] == "over"
            piece = rng.choice([piece for tray in glance.trays for piece in tray.pieces] or [None])
            actions = taps_of(screen.offered(sitting, piece.actions())) if piece else []
            lasting = [tap for tap in actions if not any(ending in tap.line for ending in ENDINGS)]
            for tap in rng.sample(
                taps := glance.answers or rng.choice([glance.steps, lasting]), min(1, len(taps))
            ):
                exchange = player.table.say(filled_in(tap, rng))
                if choices := screen.glance(sitting).choices:
                    exchange = player.table.say(rng.choice(choices).line)
                assert exchange.status == "ok" or tap.blanks, (tap.line, exchange.reply)


@GAMES
def test_a_setting_shows_what_it_was_last_set_to(player, game):
    player.table.start(game.name)
    player.says(*game.example[:-2])
    with player.table.held() as sitting:

        def settings():
            taps = taps_of([*screen.set_up(sitting), *screen.house_rules(sitting)])
            return {
                (t.line, t.blanks[0].label): t.blanks[0] for t in taps if t.is_setting and t.blanks[0].choices
            }

        for key, blank in settings().items():
            if key[0].startswith(("unit 3", "house rule melee 1")) or (
                not key[0][-1:].isdigit() and "means" not in key[0]
            ):
                assert str(blank.value) in blank.choices, key
                for said in blank.choices:
                    player.says(f"{key[0]} {blank.wording.replace('{}', said)}")
                    assert str(settings()[key].value) == said, key
                player.says(f"{key[0]} {blank.wording.replace('{}', str(blank.value))}")


def test_what_the_rules_forbid_is_not_offered(maniple):
    maniple.says("add controller", "a and b assault", "movement phase", "I roll", "override a rolled 5")
    with maniple.table.held() as sitting:
        glance = screen.glance(sitting)
        actions = taps_of(screen.offered(sitting, glance.piece("controller-1").actions()))
    assert [tap.label for tap in glance.steps] == ["Shooting phase", "Override B"]
    assert "Shoots" not in [tap.label for tap in actions]
