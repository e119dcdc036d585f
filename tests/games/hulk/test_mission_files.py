"""Mission files: as editors save them, and with the mistakes that players make."""

import codecs
import re
from pathlib import Path

import pytest

from companion.files import BadFile
from companion.games.hulk import mission_file
from companion.games.hulk.rules.state import Hulk
from companion.rules.dice import Dice
from tests.support.command import rows, run

GALLEY = '''\
name = "Café Deck"
blips_at_start = 1
blips_per_turn = 2
stack = [1, 2, 3]
assets = ["galley"]
squad = ["Ivo", "Marek"]
heavy = ["Marek"]
start = "ramp"
map = """
   F
   .
r.....g..H
"""
[entries]
F = "flue"
H = "hoist"
[places]
r = "ramp"
g = "galley"
[win]
reach = "galley"
survive = 2
[lose]
marines = ["Ivo"]
after_turn = 5
'''


def loaded(content):
    content = content.encode() if isinstance(content, str) else content
    return mission_file.load(Hulk(Dice(0)), mission_file.imported(content, "galley.toml").content)


def test_every_key_is_read():
    game = loaded(GALLEY)
    mission = game.mission
    assert (mission.name, mission.blips_at_start, game.blips_per_turn) == ("Café Deck", 1, 2)
    assert (mission.stack, mission.map) == ((1, 2, 3), ("   F", "   .", "r.....g..H"))
    assert [(site.letter, site.name) for site in mission.entries] == [("F", "flue"), ("H", "hoist")]
    assert [(marine.name, marine.heavy) for marine in game.squad] == [("Ivo", False), ("Marek", True)]
    assert (game.squad_at, [asset.name for asset in game.assets]) == (("ramp",), ["galley"])
    assert (mission.reach, mission.survive) == ("galley", 2)
    assert (mission.must_live, mission.turn_limit) == (("Ivo",), 5)


SAVED = {
    "a byte order mark": GALLEY.encode("utf-8-sig"),
    "CRLF": GALLEY.replace("\n", "\r\n"),
    "CR": GALLEY.replace("\n", "\r"),
    "UTF-16 from Notepad": codecs.BOM_UTF16_LE + GALLEY.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + GALLEY.encode("utf-16-be"),
    "Windows-1252": GALLEY.encode("cp1252"),
    "tabs round the signs": GALLEY.replace(" = ", "\t=\t"),
    "trailing spaces": GALLEY.replace("\n", "  \n"),
    "trailing tabs": GALLEY.replace("\n", "\t\n"),
    "no last line end": GALLEY.rstrip(),
    "curly quotes": GALLEY.replace('"flue"', "\u201cflue\u201d"),
    "hard spaces": GALLEY.replace("   ", "\u00a0" * 3),
    "capitals in keys": GALLEY.replace("blips_per_turn", "Blips-Per-Turn").replace("[win]", "[Win]"),
    "a quoted number": GALLEY.replace("survive = 2", 'survive = "2"'),
    "an article and a capital": GALLEY.replace('start = "ramp"', 'start = "The Ramp"'),
    "a key below a section": GALLEY.replace('start = "ramp"\n', "").replace("[win]", 'start = "ramp"\n[win]'),
}


@pytest.mark.parametrize("how", SAVED)
def test_it_reads_the_same_however_it_was_saved(how):
    assert loaded(SAVED[how]) == loaded(GALLEY)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "reason"),
    [
        ("r.....g", "r..x..g", 12, "The letter x is neither under [entries] nor under [places]"),
        ("g..H", "g. H", 12, "The hoist cannot be reached from the ramp"),
        ("   .\n", "    .\n", 10, "The flue cannot be reached"),
        ("   .\n", "\t.\n", 11, "Use spaces in the map"),
        ('"""\n   F', '"""  \n   F?x', 10, "The letter x"),
        ("g..H", "g" + "." * 53 + "H", 9, "over the limit of 60 by 60"),
        ("   .\n", "   .\n" * 59, 9, "over the limit of 60 by 60"),
        ('H = "hoist"', 'Z = "hoist"', 16, "Z is not a letter on the map"),
        ('"hoist"', '"Flue"', 16, "Flue is there twice"),
        ('"hoist"', "7", 16, "takes a name in quotes"),
        ('"hoist"', "hoist", 16, "Words need quotes"),
        ('g = "galley"', 'g = "galley"\nF = "shaft"', 15, "F is both an entry and a place"),
        ('start = "ramp"', 'start = "pier"', 8, "start names pier, but takes ramp or galley"),
        ('start = "ramp"', "", 9, "A map needs a start"),
        ('["galley"]', '["pantry"]', 5, "assets names pantry"),
        ('heavy = ["Marek"]', 'heavy = ["Otto"]', 7, "heavy names Otto, but takes Ivo or Marek"),
        ("blips_per_turn", "blips_per_trun", 3, "Did you mean blips_per_turn?"),
        ("blips_per_turn = 2", "blips_per_turn = 21", 3, "from 0 to 20"),
        ("blips_at_start = 1", "blips_at_start = -1", 2, "from 0 to 20"),
        ("blips_at_start = 1", "blips_at_start = 1.5", 2, "whole numbers"),
        ("blips_at_start = 1", "Blips_At_Start = 99", 2, "from 0 to 20"),
        ("[1, 2, 3]", "[1, 7]", 4, "from 0 to 6"),
        ("[1, 2, 3]", "3", 4, "The stack is a list"),
        ('reach = "galley"\nsurvive = 2', 'reach = "ramp"', 21, "would win at once"),
        ("after_turn = 5", "after_turn = 1", 25, "lost before it could be won"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_its_line_and_the_reason(right, wrong, line, reason):
    with pytest.raises(BadFile, match=rf"^galley\.toml.* line {line}\b") as refusal:
        loaded(GALLEY.replace(right, wrong, 1))
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "empty"), (b"# Later.", "empty"), (bytes(range(256)), "not"), (b"#" * 100_001, "over the limit")],
    ids=["nothing", "a comment", "binary", "huge"],
)
def test_what_is_no_mission_is_refused(content, reason):
    with pytest.raises(BadFile, match=reason):
        loaded(content)


def test_a_mission_with_no_name_takes_that_of_its_file():
    assert loaded('entries = ["flue"]').mission.name == "galley"


@pytest.mark.parametrize("text", [GALLEY, *mission_file.shipped().values()], ids=lambda text: len(text))
def test_a_saved_mission_loads_as_it_was(text):
    assert loaded(mission_file.dump(loaded(text))) == loaded(text)


def test_the_manual_s_example_loads():
    manual = (Path(__file__).parents[3] / "docs" / "missions.md").read_text("utf-8")
    assert loaded(re.search(r"```toml\n(.*?)```", manual, re.S)[1]).mission.name == "Salt Mine"


def test_the_command_starts_a_mission_or_says_what_is_wrong_with_it(tmp_path):
    (file := tmp_path / "galley.toml").write_bytes(SAVED["UTF-16 from Notepad"])
    options = "--mission", file, "--text", "--json", "--seed", 1
    state = rows("play", "hulk", *options, typed="genestealer turn")[-1]["state"]
    assert (state["mission"], len(state["blips"])) == ("Café Deck", 3)
    assert {blip["entry"] for blip in state["blips"].values()} <= {"flue", "hoist"}

    file.write_text(GALLEY.replace("g..H", "g. H"), "utf-8")
    done = run("play", "hulk", "--mission", file, "--text")
    assert done.returncode != 0
    assert "galley.toml: line 12: The hoist cannot be reached" in done.stderr
