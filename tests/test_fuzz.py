"""Our own parsers take what they are given, or explain. HYPOTHESIS_PROFILE=fuzz tries far more."""

import io
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.armies import saving
from companion.cli import settings
from companion.errors import Explained
from companion.formats import exports, house_file
from companion.games import installed
from companion.games.solo import armies
from companion.web.screens import every_button
from tests.support import rosters
from tests.support.player import Player

GAMES = installed()
ROSTERS = [
    *(form(rosters.roster(rosters.ARMY[1:4:2])).decode() for form in (rosters.as_json, rosters.as_xml)),
    "name,type,range,points\nHavocs,support,48,120\n",
]
ODD = [
    "",
    "0",
    "-1",
    "1e999",
    "nan",
    "9" * 30,
    "1.5",
    "true",
    "null",
    "[]",
    "{}",
    '""',
    '"x"',
    "\0",
    "<",
    "½",
    "²",
]
JSON = st.sampled_from([None, True, 0, -1, 7, 10**30, 1.5, "", "x", [], {}, [[]], [0], {"x": 1}])


@st.composite
def mangled(draw, text):
    """With a few stretches replaced, by something odd or by another stretch."""
    for _ in range(draw(st.integers(1, 3))):
        at, source = (draw(st.integers(0, len(text))) for _ in range(2))
        new = draw(st.sampled_from(ODD) | st.text(max_size=3) | st.just(text[source : source + 12]))
        text = text[:at] + new + text[at + draw(st.integers(0, 6)) :]
    return text


def taken_or_explained(parse, *arguments):
    try:
        return parse(*arguments)
    except Explained as error:
        assert str(error)  # noqa: PT017 - Either outcome is right.
        return None


@pytest.fixture(scope="module")
def battle():
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        player.says("try the combined example")
        yield player


@pytest.fixture(scope="module")
def examples(battle):
    return battle.table.language.examples()


@given(data=st.data())
def test_a_line_changes_the_game_only_if_it_is_taken(battle, examples, data):
    line = data.draw(st.sampled_from(examples).flatmap(mangled) | st.text())
    before, exchange = battle.state, battle.table.say(line)
    assert exchange is None or exchange.status == "ok" or exchange.state == before
    if battle.state != before:
        battle.table.resume(1)


def test_a_number_too_great_to_name_is_just_not_understood(battle):
    assert battle.table.say(f"{10**30} wibbles").status == "unclear"


@given(data=st.data())
def test_a_roster_gives_an_army_that_loads_or_a_reason(data):
    content = data.draw(st.sampled_from(ROSTERS).flatmap(mangled)).encode(errors="replace")
    found = taken_or_explained(
        armies.imported, content, "a", house_file.read(None, house_file.books_of(GAMES)), lambda _: {}
    )
    assert found is None or saving.load(found.content)


@pytest.mark.parametrize(
    ("sample", "read"),
    [
        (settings.template().replace("\n# ", "\n"), settings.read),
        (
            house_file.template(house_file.books_of(GAMES)),
            lambda path: house_file.read(path, house_file.books_of(GAMES)),
        ),
    ],
    ids=["settings", "house rules"],
)
@given(data=st.data())
def test_a_toml_file_gives_values_or_a_reason(tmp_path, sample, read, data):
    lines = [line for line in sample.splitlines() if not line.startswith("#")]
    key = data.draw(st.sampled_from([at for at, line in enumerate(lines) if "=" in line]))
    lines[key] = data.draw(
        mangled(lines[key]) | st.sampled_from(ODD).map(f"{lines[key].split('=')[0]}= ".__add__)
    )
    (tmp_path / "file.toml").write_text("\n".join(lines), errors="replace")
    taken_or_explained(read, tmp_path / "file.toml")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_saved_game_that_loads_can_be_shown_and_played(player, game):
    player.says(f"try an example of {game.called[0]}")
    whole = json.loads("".join(exports.dump(player.store, player.store.saves()[0])))
    sample = json.dumps(whole | {"head": 0, "steps": whole["steps"][-1:]})

    @given(data=st.data())
    def check(data):
        file = json.loads(sample)
        parent, key = data.draw(st.sampled_from(list(places(file))))
        parent[key] = data.draw(JSON)
        if save := taken_or_explained(
            exports.load, player.store, GAMES, io.BytesIO(json.dumps(file).encode()), "a"
        ):
            assert player.table.resume(save.id).state["game"] == game.name
            for line in "why", "next", "next turn", "reroll", "next":
                player.table.say(line)
                with player.table.held() as now:
                    assert list(every_button(now))

    check()


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])
