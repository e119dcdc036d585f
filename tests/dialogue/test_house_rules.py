# ruff: noqa: E501

import pytest

from tests.support.command import rows, run

MARINES = "add unit marines hybrid range 24 half 12"
OBJECTIVE = f"{MARINES}|marines order objective|enemy turn"
TWO = "add 2 controllers|a, b, c and d assault|movement phase|controller 1 override a rolled 5"

# The game, the rule as it is said and as it is written, lines to play, and the last reply without and with it.
SWITCHES = [
    (
        "hulk",
        "ticking off",
        "ticking = false",
        "genestealer turn|new blip rolled 4|genestealer turn|what does 1 do",
        "harass",
        "lurk",
    ),
    (
        "hulk",
        "sixes tick",
        "protect_ticks = true",
        "add asset nest|genestealer turn|new blip rolled 6|genestealer turn|what does 1 do",
        "guard",
        "lurk",
    ),
    (
        "hulk",
        "proximity before the tick",
        "proximity_before_tick = true",
        "genestealer turn|new blip rolled 4|genestealer turn",
        "within six",
        "Advance",
    ),
    (
        "hulk",
        "4 means attack",
        'faces = ["attack", "pincer", "harass", "attack", "reinforce", "protect"]',
        "new blip rolled 4",
        "lurk",
        "attack",
    ),
    (
        "solo",
        "charge range 9",
        "charge_range = 9",
        f"{MARINES}|enemy turn|marines rolled 2|assault phase|marines target is 10 inches away",
        "charge the closest",
        "no charge",
    ),
    (
        "solo",
        "objective charges run to the objective",
        'objective_charge_runs_to = "objective"',
        f"{OBJECTIVE}|marines rolled 2|shooting phase|marines target is 40 inches away",
        "towards the target",
        "towards the objective",
    ),
    (
        "solo",
        "always the nearest objective",
        'objective_choice = "nearest"',
        f"{OBJECTIVE}|marines rolled 3",
        "nearest free objective",
        "nearest objective",
    ),
    (
        "solo",
        "stay in cover off",
        "stay_in_cover = false",
        f"{MARINES}|enemy turn|marines rolled 3|target is 5 inches away, they are in cover",
        "stay in cover",
        "back off",
    ),
    (
        "solo",
        "hybrid 1 means charge",
        'actions.hybrid = ["charge", "charge", "move and fire", "engage", "engage", "engage"]',
        f"{MARINES}|enemy turn|marines rolled 1",
        "hold",
        "charge",
    ),
    (
        "maniple",
        "the penalty resets each phase",
        'reset = "phase"',
        f"{TWO}|shooting|controller 1 override a rolled 5",
        "against 8",
        "against 9",
    ),
    (
        "maniple",
        "the penalty never resets",
        'reset = "never"',
        f"{TWO}|next turn|controller 1 override a rolled 5",
        "against 9",
        "against 8",
    ),
    (
        "maniple",
        "shared count on",
        "shared_count = true",
        f"{TWO}|controller 2 override b rolled 5",
        "against 9",
        "against 8",
    ),
]


def write(player, text):
    (player.folder / "house-rules.toml").write_bytes(text.encode() if isinstance(text, str) else text)


@pytest.mark.parametrize("switch", SWITCHES, ids=lambda switch: switch[1])
def test_each_switch_on_both_sides_by_voice_and_by_file(player, switch):
    game, said, written, lines, without, with_it = switch
    player.table.start(game)
    standard = player.says(*lines.split("|"))
    assert without in standard
    assert "House rule" not in player.says("why")

    player.table.start(game)
    changed = player.says(f"house rule {said}", *lines.split("|"))
    assert (with_it in changed, without in changed) == (True, False)
    assert "House rule" in player.says("why")

    write(player, f"[{game}]\n{written}")
    player.table.start(game)
    assert player.says(*lines.split("|")) == changed


def test_a_d10_can_be_used(hulk):
    hulk.is_refused("new blip rolled 9")
    hulk.says("use a d10", "9 means attack", "new blip rolled 9")
    assert hulk.dice == {1: 1}
    assert "rolled a 9" in hulk.says("why")


def test_a_new_unit_type(solo):
    solo.says(
        "new type artillery engage hold hold hold hold hold", "add unit basilisk artillery", "enemy turn"
    )
    assert "engage" in solo.says("basilisk rolled 1")


def test_a_game_keeps_the_rules_that_it_began_with(player):
    write(player, "[hulk]\nticking = false")
    player.table.start("hulk")
    write(player, "")
    player.restart()
    assert player.says("which house rules are on") == "House rules: dice do not tick."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_works_as_windows_editors_save_it(player, encoding):
    write(player, "# Caf\u00e9\r\n[Maniple]\r\nReset = \u201cNever\u201d\r\n".encode(encoding))
    player.table.start("maniple")
    assert "never resets" in player.says("house rules")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[hulk]\ntikcing = false", "hulk.tikcing is not a house rule. Did you mean ticking?"),
        ("[hluk]\nticking = false", "Did you mean hulk?"),
        (
            '[maniple]\nreset = "nevr"',
            "maniple.reset takes turn, phase or never, not 'nevr'. Did you mean never?",
        ),
        (
            "[solo]\ncharge_range = 99",
            "solo.charge_range takes 1 to 36, not '99'. The nearest valid value is 36.",
        ),
        ('[hulk]\nfaces = ["attack"]', "hulk.faces: That takes 6, 8 or 10 results"),
        (
            '[solo]\nactions.melee = ["hold", "hold", "hold", "hold", "hold", "chrage"]',
            "Did you mean charge?",
        ),
        ("[hulk]\nticking = False\n", "ticking = False"),
        ("#" * 200_000, "over the limit"),
    ],
    ids=range(8),
)
def test_a_mistake_gets_its_key_its_reason_and_the_nearest_value(hulk, text, message):
    write(hulk, text)
    assert message in hulk.is_refused("new game")


def test_the_command_writes_a_commented_file_that_changes_nothing(tmp_path):
    assert "None is on" in run("rules", "--data-dir", tmp_path).stdout
    file = tmp_path / "house-rules.toml"
    file.write_text(file.read_text().replace("ticking = true", "ticking = false"))
    assert "hulk: dice do not tick" in run("rules", "--data-dir", tmp_path).stdout
    assert "House rules are on" in rows("play", "hulk", "--text", "--json", "--rules", file)[0]["reply"]


@pytest.mark.parametrize(
    ("given", "name"),
    [("melee 2", "melee 2"), ("hybridb", "hybridb"), ("support b", "support b"), ("maneuver", "manoeuvre")],
)
def test_a_name_that_adds_to_a_standard_type_is_a_new_type_and_a_misspelling_is_not(player, given, name):
    write(player, f'[solo]\nactions."{given}" = {["hold"] * 6}')
    player.table.start("solo")
    with player.table.held() as now:
        rows = now.match.moment.state.rules.actions
    assert [each for each, row in rows.items() if set(row) == {"hold"}] == [name]
