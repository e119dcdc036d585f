"""What the buttons do, through the page's own forms."""

import random
import re

import pytest

from companion.games import installed
from companion.language import reading
from companion.web.app import create_app
from tests.support.forms import control, labels, read

GAMES = pytest.mark.parametrize("game", installed().values(), ids=lambda game: game.name)
NAMES = [
    "Right airlock",
    "War Walker",
    "Tactical Reserve",
    "Search and rescue",
    "C.A.T.",
    "R2D2",
    "undo, next turn?",
]
LEAVING = ("New game", "Example", "Resume", "Delete", "End the game", "Keep them")


@pytest.fixture
def client(player):
    player.table.resume()
    return create_app(player.table).test_client()


def in_play(state):
    """The key of each piece on the page, with its entry in the state."""
    return {
        **{f"blip-{n}": blip for n, blip in state["blips"].items()},
        **{f"unit-{unit['number']}": unit for unit in state["units"].values()},
        **{f"robot-{letter}": robot for letter, robot in state["robots"].items()},
        **{f"controller-{n}": each for n, each in state["controllers"].items()},
    }


def is_of_no_move(reply):
    return "Say undo again" in reply or reply.startswith(
        ("That setting is as it was", "Then I have done nothing")
    )


def promise(label, piece, before, after):
    """Whether the state bears out a label. None if the state cannot show it."""
    was, now = in_play(before), in_play(after)
    entry = now.get(piece, {})
    if label in ("Dead", "Destroyed", "Remove") and piece in was:
        gone = was.keys() - now.keys()
        return len(gone) == 1 and gone <= {piece, *(f"blip-{n}" for n in was[piece].get("group", ()))}
    if label in ("Attack", "Pincer", "Harass") and piece.startswith("blip"):
        return entry["behaviour"] == label.lower()
    if found := re.fullmatch(r"Joins blip (\d+)", label):
        return int(found[1]) in entry["group"]
    if found := re.fullmatch(r"Heads for blip (\d+)", label):
        return entry["reinforcing"] == int(found[1])
    if found := re.fullmatch(r"Guards the (.*)", label):
        return entry["guarding"] == found[1]
    if label in ("Charge", "Move and fire", "Engage", "Hold"):
        return entry["action"] == label.lower().replace(" ", "_")
    if label in ("Left", "Centre", "Right"):
        return entry["zone"] == label.lower()
    if label in ("Pinned", "Falling back", "Shaken", "Immobilised"):
        return entry.get("immobilised") or label.lower().replace(" ", "_") in entry["conditions"]
    if found := re.fullmatch(r"(Shooting|Assault) phase|(Marine|Genestealer) turn", label):
        return after["phase"] in ((found[1] or found[2]).lower(), "over")
    if label in ("My turn", "Enemy turn"):
        return after["side"] == ("player" if label == "My turn" else "enemy") or after["phase"] == "over"
    if label in ("Why", "Say its order", "Help", "Repeat", "Describe", "Terrain"):
        return after == before
    return None


def filled_in(chosen, rng):
    def value(name, shown, choices):
        if isinstance(shown, list):
            return rng.sample(choices, min(2, len(choices)))
        is_a_name = name.partition(".")[2] in ("name", "new", "nickname", "aim")
        return rng.choice(choices or (NAMES if is_a_name else ["2", "3", "9"]))

    return {name.partition(".")[2]: value(name, *field) for name, field in chosen.fields.items()}


@GAMES
@pytest.mark.parametrize("seed", range(2))
def test_any_button_at_any_moment_does_what_it_says_or_is_refused_as_stale(player, client, game, seed):
    rng, borne_out = random.Random(seed), 0
    player.says("try the combined example", "save the army", "save the maniple")
    player.table.start(game.name)
    for line in game.example[: -2 if seed else None]:
        player.says(line)
    for _ in range(70):
        controls, pieces = read(client, "/")
        path = rng.choice(["/", "/", "/set-up", "/settings", *rng.choices(pieces or ["/"], k=5)])
        offered = [
            c for c in (controls if path == "/" else read(client, path)[0]) if not c.label.startswith(LEAVING)
        ]
        chosen = rng.choice(offered)
        if rng.random() < 0.2:  # Someone speaks first.
            player.table.say(rng.choice(["next", "undo", "yes", "next turn", "reroll"]))
        with player.table.held() as now:
            is_stale, head = now.stamp != chosen.hidden["step"], now.head
        before, filled = player.state, filled_in(chosen, rng)
        response = chosen.press(client, **filled)
        assert response.status_code == (409 if is_stale else 200), chosen
        exchange, after = player.table.latest, player.state
        if is_stale or exchange.status != "ok":
            assert after == before
            can_choose = any('"mention"' in control.code for control in read(client, "/")[0])
            is_new = labels(client, "/") != [c.label for c in controls]
            is_asking_which = exchange.status == "unclear" and (can_choose or is_new)
            may_insist = "Do it anyway" in labels(client, "/")
            assert is_stale or filled or is_asking_which or may_insist or "as far as" in exchange.reply, (
                chosen,
                exchange.reply,
            )
            continue
        assert chosen.is_setting or chosen.label in exchange.heard
        if chosen.is_setting:
            again = [c for c in read(client, path)[0] if c.code == chosen.code]
            shown = {c.fields[f"field.{slot}"][0] for c in again for slot in filled}
            assert shown <= set(filled.values()), (chosen, filled, exchange.reply)
        elif chosen.label == "Undo":
            with player.table.held() as now:
                assert now.head == head - 1 or (now.head == head and is_of_no_move(exchange.reply))
        elif not filled:
            kept = promise(chosen.label, path.rpartition("/")[2], before, after)
            assert kept is not False, (chosen, exchange.reply)
            borne_out += bool(kept)
    assert borne_out >= 3


@GAMES
def test_neither_drawing_nor_tapping_parses_anything(player, client, game, monkeypatch):
    player.says(f"try an example of {game.called[0]}")
    monkeypatch.setattr(reading, "_Line", None)
    steps, pieces = read(client, "/")
    for path in "/set-up", "/log", "/games", "/settings", *pieces:
        read(client, path)
    before = player.table.latest
    assert steps[1].press(client).json["status"] == "ok"
    assert player.table.latest is not before


@GAMES
def test_the_example_stands_at_its_first_order(player, game):
    player.says(f"try an example of {game.called[0]}")
    assert (player.state["game"], player.state["turn"]) == (game.name, 1)
    assert player.orders


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_a_field_is_kept_as_typed_and_can_be_said(player, client, name):
    player.table.start("hulk")
    control(client, "/set-up", "Add").press(client, new=name)
    assert player.state["assets"] == [name]
    player.table.start("battle")
    control(client, "/set-up", "Add unit").press(client, name=name)
    control(client, "/set-up", "Secure").press(client, aim=name)
    assert (list(player.state["units"]), player.robot("a")["objective"]) == ([name.lower()], name)
    assert player.says(f"describe {name}").lower().startswith(f"{name.lower()}: support")
    player.restart()
    assert list(player.state["units"]) == [name.lower()]


@pytest.mark.parametrize(
    ("filled", "reason"),
    [
        ({"name": " "}, "Name is needed"),
        ({"name": "?!"}, "needs a letter"),
        ({"name": "x" * 9999}, "up to 40"),
        ({"name": "a", "max_range": "far"}, "Range takes a number"),
        ({"name": "a", "max_range": "9" * 400}, "Range takes a number"),
        ({"name": "a", "type": "tuba"}, "one of its choices"),
    ],
)
def test_a_bad_field_gets_a_reason(solo, client, filled, reason):
    assert control(client, "/set-up", "Add unit").press(client, **filled).json["status"] == "refused"
    assert (reason in solo.table.latest.reply, solo.state["units"]) == (True, {})


def test_each_saved_force_is_loaded_into_its_own_side(player, client):
    player.says("try the combined example", "save the army as red", "save the maniple as blue", "new game")
    for force in "blue", "red":
        control(client, "/set-up", f"Load {force}").press(client)
    assert (len(player.state["units"]), len(player.state["robots"])) == (6, 4)


def test_a_tap_never_answers_another_question(maniple, client):
    maniple.says("add 2 controllers", "a and b and c and d assault", "movement phase", "I roll")
    for controller in "Controller 1", "Controller 2":
        control(client, "/", "Override Charlie").press(client)
        control(client, "/", controller).press(client)
    assert maniple.needs == [9, 9]
    control(client, "/", "7").press(client)
    assert maniple.needs == [9, 8]


def test_only_what_makes_sense_is_offered(player, client):
    player.says("play hulk", "new blips rolled 1, 1 and 5")
    assert [label for label in labels(client, "/") if label.startswith("Blip")] == ["Blip 1", "Blip 2"]
    player.says(
        "play maniple", "add controller called magos", "add controller called adept", "a assault", "my turn"
    )
    assert player.is_unclear("override alpha") == "Which controller: Magos or Adept?"
    control(client, "/", "Adept").press(client)
    player.says("yes")
    assert "Shoots" not in labels(client, "/pieces/controller-2")
    assert "Shoots" in labels(client, "/pieces/controller-1")


def test_there_is_a_way_by_touch(player, client):
    player.says("play hulk", "I roll", "new blip rolled 1")
    control(client, "/pieces/blip-1", "4").press(client)
    assert player.dice == {1: 4}
    player.says(
        "play solo", "add unit scouts hybrid range 24 in reserve", "enemy turn", "it's turn 3", "enemy turn"
    )
    control(client, "/pieces/unit-1", "Measured").press(client, inches="12,5")
    assert player.says("shooting phase").endswith("Scouts: fire at the target.")
    control(client, "/set-up", "Set", "type").press(client, type="melee")
    assert (player.table.latest.status, player.unit("scouts")["type"]) == ("refused", "hybrid")
    control(client, "/set-up", "Do it anyway").press(client)
    assert player.unit("scouts")["type"] == "melee"
    player.is_refused("scouts are support")
    control(client, "/set-up", "Do it anyway").press(client)
    assert player.unit("scouts")["type"] == "support"


def test_a_saved_army_keeps_its_corrections_but_not_what_was_left_at_home(solo, client):
    solo.says(
        "add unit havocs support range 48", "add unit scouts hybrid", "save the army as red", "new game"
    )
    control(client, "/set-up", "Load red").press(client)
    for slot, value in {"max_range": "36", "aim": "objective", "name": "Heavy Squad"}.items():
        control(client, "/set-up", "Set", slot).press(client, **{slot: value})
    solo.says("remove scouts", "add unit extras melee", "new game", "load army red")
    assert list(solo.state["units"]) == ["heavy squad", "scouts"]
    assert [solo.unit("heavy squad")[key] for key in ("max_range", "half_range", "command")] == [
        36,
        None,
        "objective",
    ]


def test_an_older_game_does_not_undo_later_corrections_to_its_army(solo):
    solo.says("add unit havocs support range 48", "save the army as red", "load army red")
    solo.says("new game", "load army red", "havocs range 36", "resume game 1", "havocs are hybrid")
    solo.says("new game", "load army red")
    assert solo.unit("havocs")["max_range"] == 36


def test_house_rules_are_kept_for_new_games_with_the_files_own_comments(player, client):
    file = player.folder / "house-rules.toml"
    file.write_bytes("# Our club's rules\r\n[Solo]\r\nCharge-Range = 9 # Agreed in May\r\n".encode("utf-16"))
    player.says(
        "play combined",
        "charge range 7",
        "new type big guns hold hold hold hold hold engage",
        "shared count on",
    )
    control(client, "/settings", "Keep them for new games").press(client)
    in_force = player.says("which house rules are on")
    assert player.says("new game", "which house rules are on") == in_force
    assert all(comment in file.read_text() for comment in ("Our club's rules", "Agreed in May"))


@pytest.mark.parametrize("typed", ['18"', "18 inches", "18″"])
def test_a_figure_may_have_its_unit(solo, client, typed):
    add = next(control for control in read(client, "/set-up")[0] if control.label == "Add unit")
    add.press(client, name="havocs", type="support", max_range=typed)
    assert solo.unit("havocs")["max_range"] == 18
