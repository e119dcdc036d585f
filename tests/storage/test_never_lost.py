"""Every command, interleaved with every kind of damage. Each game must be whole, up to its last backup."""

import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.audio.selection import DeviceChoices
from companion.cli import _command, checks
from companion.cli.data_folder import DataFolder
from companion.cli.settings import Settings
from companion.games import installed
from companion.storage import backups
from companion.storage.database import FILE_NAME
from companion.table.table import Table
from tests.support import damage
from tests.support.player import Player

EXPORT = Path(__file__).parents[1] / "data" / "saves" / "export-1.json"
ONWARD = "new blip", "genestealer turn", "marine turn", "new blip rolled 4"


def games_in(store):
    return [[(step.heard, step.reply, step.state) for step in store.steps(save)] for save in store.saves()]


def is_among(game, games):
    return any(other[: len(game)] == game for other in games)


class Owner:
    """Uses a data folder at random, and remembers the games that it must not lose."""

    def __init__(self, root, seed):
        self.root, self.folder, self.rng = root, root / "data", random.Random(seed)
        self.owed, self.log = [], []
        self.file = self.folder / FILE_NAME
        self.sit_down("play hulk", *ONWARD)
        shutil.copy(self.file, root / "old copy")
        with Player(root / "elsewhere", seed=7) as stranger:
            stranger.says("play hulk", *ONWARD * 3)

    def sit_down(self, *lines, power_cut=False):
        """Gives the games that are no longer as they were."""
        data = DataFolder(self.folder)
        before = games_in(data.store)
        table = Table(data.store, installed(), seed=self.rng.getrandbits(32))
        table.resume()
        for line in lines:
            table.say(line)
        after = games_in(data.store)
        if power_cut:
            data.back_up = lambda: None
        else:
            self.owed = [game for game in self.owed if not is_among(game, before)] + after
        data.close()
        return [game for game in before if game not in after]

    def run(self, *arguments):
        done = CliRunner().invoke(_command, [*map(str, arguments), "--data-dir", str(self.folder)])
        assert isinstance(done.exception, SystemExit | None), self.log
        assert "could not back up" not in done.output, self.log

    def lines(self, choices):
        return self.rng.choices(choices, k=self.rng.randint(1, 5))

    def plays(self):
        self.sit_down(*self.lines([*ONWARD, "undo", "play hulk", "resume the last game"]))

    def plays_until_the_power_is_cut(self):
        self.sit_down("play hulk", *self.lines(ONWARD), power_cut=True)

    def says_yes(self):
        self.sit_down("restore the backup")

    def deletes(self):
        for gone in self.sit_down("delete this game", "yes"):  # A later version of it goes too.
            self.owed = [game for game in self.owed if game[: len(gone)] != gone]

    def lists(self):
        self.run("games")

    def exports(self):
        self.run("export", "--force", "--save", self.root / "game.json")

    def loads(self):
        self.run("load", EXPORT)
        self.sit_down()

    def imports(self):
        (self.root / "army.csv").write_text("name,type,range\nHavocs,support,48")
        self.run("import", self.root / "army.csv")

    def restores(self):
        self.run("restore")

    def sees_the_doctor(self):
        list(checks.examine(Settings(port=0), self.folder, DeviceChoices()))

    def suffers_damage(self):
        self.log.append(
            (harm := self.rng.choice([*damage.WHOLESALE, damage.a_page_lost, *damage.EDITS])).__name__
        )
        if self.file.exists():
            harm(self.file, self.rng)

    def puts_another_database_in_its_place(self):
        shutil.copy(self.rng.choice([self.root / "old copy", self.root / "elsewhere" / FILE_NAME]), self.file)

    def has_a_damaged_backup_replaced(self):
        self.sit_down()
        for newest in backups.generations(self.folder)[:1]:
            self.rng.choice(damage.WHOLESALE)(newest, self.rng)
        self.lists()


USES = [
    *[
        Owner.plays,
        Owner.plays,
        Owner.plays_until_the_power_is_cut,
        Owner.says_yes,
        Owner.deletes,
        Owner.lists,
    ],
    *[Owner.exports, Owner.loads, Owner.imports, Owner.restores, Owner.sees_the_doctor],
    *[Owner.suffers_damage] * 4,
    *[Owner.puts_another_database_in_its_place, Owner.has_a_damaged_backup_replaced],
]


@pytest.mark.parametrize("seed", range(25))
def test_whatever_happens_each_game_is_whole_up_to_its_last_backup(tmp_path, seed):
    owner = Owner(tmp_path, seed)
    for use in owner.rng.choices(USES, k=16):
        owner.log.append(use.__name__)
        use(owner)
    owner.plays()
    owner.suffers_damage()
    owner.restores()
    with closing(DataFolder(owner.folder)) as data:
        found = games_in(data.store)
    assert [len(game) for game in owner.owed if not is_among(game, found)] == [], "; ".join(owner.log)
    assert not backups.is_amiss(owner.folder)
