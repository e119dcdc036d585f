"""What can happen to a database file. Each takes its path and a `random.Random`."""

import sqlite3
from contextlib import closing, suppress

PAGE = 4096


def deleted(file, _):
    file.unlink()


def emptied(file, _):
    file.write_bytes(b"")


def overwritten(file, rng):
    file.write_bytes(rng.randbytes(file.stat().st_size))


def cut_short(file, rng):
    file.write_bytes(file.read_bytes()[: rng.randint(1, max(1, file.stat().st_size - PAGE))])


def torn(file, _):
    content = file.read_bytes()
    file.write_bytes(content[:PAGE] + bytes(len(content[PAGE:])))


def first_page_lost(file, _):
    spoil_page(file, 0, bytes(PAGE))


def a_page_lost(file, rng):
    spoil_page(file, rng.randrange(max(1, file.stat().st_size // PAGE)), rng.randbytes(PAGE))


def spoil_page(file, number, content):
    with file.open("r+b") as opened:
        opened.seek(number * PAGE)
        opened.write(content)


def edited(statement):
    def edit(file, _=None):
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(file)) as database, database:
            database.execute(statement)

    edit.__name__ = statement
    return edit


WHOLESALE = [deleted, emptied, overwritten, cut_short, torn, first_page_lost]
EDITS = [
    edited("UPDATE steps SET state = x'00' WHERE number = 0"),
    edited("UPDATE steps SET state = x'00' WHERE number = 1"),
    edited("UPDATE steps SET talk = '{' WHERE number = 1"),
    edited("UPDATE steps SET reply = CAST(x'ff' AS TEXT) WHERE number = 1"),
    edited("UPDATE games SET head = 'x'"),
    edited("UPDATE games SET head = 999"),
    edited("DELETE FROM steps WHERE number = 1"),
    edited("DELETE FROM games"),
    edited("DROP TABLE steps"),
    edited("DROP TABLE alembic_version"),
]
