import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from companion.formats import exports
from companion.games import installed
from companion.storage import backups, database, schema
from companion.storage.database import StorageError
from companion.storage.store import Store
from tests.support.player import Player

SAVES = Path(__file__).parents[1] / "data" / "saves"


def execute(folder, script):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
        connection.executescript(script)


def holds(state, expected):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return all(key in state and holds(state[key], value) for key, value in expected.items())
    return state == expected


def test_the_migrations_build_the_schema(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path}/migrated.sqlite3")
    with engine.connect() as connection:
        database.migrate(connection)
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.VERSION
    engine.dispose()


def test_the_present_format_has_a_save_among_the_tests():
    assert (SAVES / f"{schema.VERSION}.sql").exists()


@pytest.mark.parametrize("dump", sorted(SAVES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_every_step_of_every_released_format_opens(tmp_path, dump):
    execute(tmp_path, dump.read_text("utf-8"))
    with Player(tmp_path) as player:
        for game, states in json.loads(dump.with_suffix(".json").read_text("utf-8")).items():
            player.table.resume(int(game))
            for earlier in reversed(states[1:]):
                assert holds(player.state, earlier)
                player.says("where were we", "undo")
            assert holds(player.state, states[0])


@pytest.mark.parametrize("dump", sorted(SAVES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_the_armies_and_settings_of_every_released_format_open(tmp_path, dump):
    execute(tmp_path, dump.read_text("utf-8"))
    with Player(tmp_path) as player:
        player.table.start("battle")
        player.says("load army red", "load maniple blue")
        assert (player.unit("marines")["place"], player.robot("a")["group"]) == ("embarked", ["a", "b"])
        assert player.table.delivery.pace == -1


@pytest.mark.parametrize("file", sorted(SAVES.glob("export-*.json")), ids=lambda file: file.stem)
def test_an_export_of_every_released_format_loads(player, file):
    exports.load(player.store, installed(), io.BytesIO(file.read_bytes()), file.name)
    player.table.resume()
    expected = {
        "export-1": {"robots": {"c": {"objective": "bunker"}}},
        "export-1-secrets": {"mission": "Burn the Brood"},
        "export-2": {"mission": "Burn the Brood"},
        "export-2-opponent": {"opponent": "Last Light", "turn": 2, "kills": 1},
        "export-2-general": {"turn": 2, "score": {"enemy": 5}, "mine": {"hellblasters": {"models": 3}}},
        "export-1-walking": {"game": "solo", "units": {"havocs": {"type": "support"}}},
    }
    assert holds(player.state, expected[file.stem])


@pytest.mark.parametrize("dump", ["0001-missions", "0002"])
def test_a_saved_mission_keeps_its_meaning_and_a_secret_its_value(tmp_path, dump):
    execute(tmp_path, (SAVES / f"{dump}.sql").read_text("utf-8"))
    with Player(tmp_path) as player:
        assert not backups.is_amiss(tmp_path)
        player.table.resume(3)
        assert player.says("reveal blip two") == "Blip 2 is 2 Genestealers."
        player.says("new game", "load mission old mine", "genestealer turn")
        assert [blip["entry"] for blip in player.state["blips"].values()] == ["vent", "vent"]


def test_a_save_does_not_depend_on_the_words_that_made_it(hulk):
    hulk.says("new blip rolled 4", "genestealer turn")
    live = hulk.state
    execute(hulk.folder, "UPDATE steps SET heard = 'words that no longer parse'")
    hulk.restart()
    assert hulk.state == live


def test_a_newer_format_is_left_alone(hulk):
    execute(hulk.folder, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer companion"):
        Store(hulk.folder)


def test_a_step_that_cannot_be_saved_does_not_happen(hulk):
    execute(hulk.folder, "CREATE TRIGGER t BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'no room'); END")
    assert "no room" in hulk.is_refused("new blip")
    execute(hulk.folder, "DROP TRIGGER t")
    hulk.says("new blip")
    assert list(hulk.dice) == [1]
