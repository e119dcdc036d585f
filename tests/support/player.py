from companion.games import installed
from companion.storage.store import Store
from companion.table.table import Table


class Player:
    """Someone typing at a real table with a real database."""

    def __init__(self, folder, seed=1):
        self.folder, self.seed = folder, seed
        self._sit_down()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.store.close()

    def _sit_down(self):
        self.store = Store(self.folder)
        self.table = Table(
            self.store, installed(), seed=self.seed, rules_file=self.folder / "house-rules.toml"
        )

    def restart(self):
        self.store.close()
        self._sit_down()
        return self.table.resume().reply

    def says(self, *lines):
        """Every line must be taken in. Gives the last reply."""
        for line in lines:
            exchange = self.table.say(line)
            assert exchange.status == "ok", f"{line!r}: {exchange.reply}"
        return exchange.reply

    def is_refused(self, line, status="refused"):
        """The line must be turned down, and change nothing. Gives the reason."""
        before = self.state
        exchange = self.table.say(line)
        assert (exchange.status, exchange.state) == (status, before), exchange.reply
        return exchange.reply

    def is_unclear(self, line):
        return self.is_refused(line, "unclear")

    @property
    def state(self):
        return self.table.state

    @property
    def question(self):
        return self.table.latest.question

    @property
    def dice(self):
        return {int(number): blip["die"] for number, blip in self.state["blips"].items()}

    @property
    def orders(self):
        """Those of the last reply, by whom they are for."""
        return {part.who: part.text for part in self.table.latest.parts if part.who}

    def unit(self, name):
        return self.state["units"][name]

    def robot(self, letter):
        return self.state["robots"][letter]

    @property
    def needs(self):
        return [controller["needs"] for controller in self.state["controllers"].values()]
