"""The slips that people make in a mission's text."""

import pytest

from companion.files import BadFile
from companion.games.hulk import mission_file
from companion.games.hulk.rules import deck
from companion.games.hulk.rules.state import Hulk
from companion.rules.dice import Dice


def with_a_map(drawn, quotes='"""'):
    return f'start = "cage"\nmap = {quotes}\n{drawn}\n{quotes}\n[entries]\nA = "vent"\n[places]\nc = "cage"\n'


def as_saved(text, file_name="mine.toml"):
    return mission_file.load(Hulk(Dice(0)), mission_file.imported(text.encode(), file_name).content).mission


@pytest.mark.parametrize(
    "drawn",
    [
        "#######\n#c.#.A#\n#..#..#\n#.....#\n#######",
        "+--+--+\n|c.|.A|\n|..|..|\n|.....|\n+-----+",
        "███████\n█c.█.A█\n█..█..█\n█.....█\n███████",
    ],
)
def test_what_is_drawn_as_a_wall_among_dots_is_a_wall(drawn):
    assert deck.distance(as_saved(with_a_map(drawn)).map, "c", "A") == 6


def test_with_no_dots_a_hash_is_floor():
    assert deck.distance(as_saved(with_a_map("c####A\n  #")).map, "c", "A") == 5


def test_a_backslash_is_a_square_where_it_cannot_join_rows():
    assert as_saved(with_a_map("c..\\\n   ..A", "'''")).map == ("c...", "   ..A")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_a_map("#####\n#c A#\n#####"), "line 2: .*floor with dots"),
        (with_a_map("c..\\\n   ....A"), "line 3: A backslash"),
        (with_a_map("c...A\n.\\  \n..."), "line 4: A backslash"),
        ("blips_per_turn = 1\n[lose]\nblips_per_turn = 7", "blips_per_turn is given twice"),
        ('name = "a"\nwin = {survive = 3, reach = "moon"}', "line 2: reach names moon"),
        ('name = "a"\n[[entries]]\nA = "vent"', "line 2: entries takes"),
        ('name = "a"\nmap = """\nc..A\n[entries]', "on line 2 is never closed"),
        ('Squad = ["Ivo"]\nsquad = ["Marek"]', "squad is given twice"),
        ('entries = ["v\\u001b[31ment"]', "control character"),
        ('name = "a\\u202eb"\nblips_per_turn = 1', "control character"),
        ("a" + ".a" * 40_000 + " = 1", "over 64 parts"),
        ("[" + " . ".join(['"a b"'] * 9_000) + "]", "over 64 parts"),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        mission_file.imported(text.encode(), "mine.toml")


@pytest.mark.parametrize(("stem", "name"), [("01", "mission 01"), ("two", "mission two"), ("raid", "raid")])
def test_any_file_name_gives_a_mission_that_loads(stem, name):
    assert as_saved('entries = ["vent"]', f"{stem}.toml").name == name
