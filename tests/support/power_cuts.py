"""Kills a process at random moments, and checks the database after each. It forks, so run it by itself."""

import os
import random
import shutil
import signal
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path

import alembic.command  # noqa: F401 - Once here, and not in every child.
from sqlalchemy import Engine, event

from companion.storage import backups, database, schema
from tests.support.player import Player

NEXT_FORMAT = """
import time
from alembic import op
revision, down_revision = "9000", "{current}"
def upgrade():
    op.execute("ALTER TABLE games ADD COLUMN note TEXT")
    for _ in range(10):
        op.execute("UPDATE steps SET reply = reply || '!'")
        time.sleep(0.003)
"""


def cut(work, after):
    """Runs `work` in a child, which is killed that long after its first report. Gives the reports."""
    source, sink = os.pipe()
    if not (child := os.fork()):
        try:
            work(lambda news: os.write(sink, f"{news}\n".encode()))
            signal.pause()
        finally:
            os._exit(1)
    os.close(sink)
    with os.fdopen(source) as reports:
        first = reports.readline()
        time.sleep(after)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, "It failed by itself."
        return (first + reports.read()).split()


def in_play(folder, rng):
    def play(report):
        event.listen(Engine, "commit", lambda _: report("writing"))
        with Player(folder) as player:
            player.table.resume()
            for step in count():
                player.says(f"it's turn {player.state['turn'] % 900 + 1}")
                report(player.state["turn"])
                if step % 5 == 4:
                    report("backing-up")
                    backups.make(folder)
                    report("backed-up")

    before = turn_in(folder)
    reports = cut(play, rng.uniform(0, 0.08))
    answered = [before, *(int(news) for news in reports if news.isdigit())][-1]
    assert turn_in(folder) in (answered, answered % 900 + 1)
    assert not (folder / "backup" / database.FILE_NAME).exists() or turn_in(folder / "backup")
    return reports[-1] if reports[-1] in ("writing", "backing-up") else "playing"


def in_migration(folder, rng):
    shutil.rmtree(copy := folder.with_name("older"), ignore_errors=True)
    shutil.copytree(folder, copy)

    def upgrade(report):
        database.MIGRATIONS, schema.VERSION = str(folder.with_name("migrations")), "9000"
        report("migrating")
        database.connect(copy)
        report("migrated")

    last = cut(upgrade, rng.uniform(0, 0.1))[-1]
    with closing(sqlite3.connect(copy / database.FILE_NAME)) as db:
        upgraded = db.execute("SELECT version_num = '9000' FROM alembic_version").fetchone()[0]
        marks = {reply.count("!") for (reply,) in db.execute("SELECT reply FROM steps")}
        has_column = "note" in [column[1] for column in db.execute("PRAGMA table_info(games)")]
    assert (marks, has_column) == (({10}, True) if upgraded else ({0}, False))
    assert upgraded or (last == "migrating" and turn_in(copy) == turn_in(folder))
    return last


def turn_in(folder):
    assert not backups.is_amiss(folder)
    with Player(folder) as player:
        player.table.resume()
        assert player.state["game"] == "hulk"
        return player.state["turn"]


def main(root, kills):
    migrations = shutil.copytree(Path(database.__file__).with_name("migrations"), root / "migrations")
    (migrations / "versions" / "9000.py").write_text(NEXT_FORMAT.format(current=schema.VERSION))
    with Player(root / "data") as player:
        player.table.start("hulk")
        player.says("4 new blips")
    rng = random.Random(1)
    moments = Counter((in_play if kill % 5 else in_migration)(root / "data", rng) for kill in range(kills))
    print(*(f"{moment} {times}" for moment, times in moments.items()), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
