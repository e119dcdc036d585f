"""One line of the player's, while it is being played."""

from collections.abc import Callable, Iterable

from companion.games.hulk import wording
from companion.games.hulk.rules import proximity, turns
from companion.games.hulk.rules.state import Brood, Hulk, Topic
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table import move as moves
from companion.table.game import Focus, Outcome


class Move(moves.Move[Hulk, int]):
    """Handlers only apply rules and echo facts. Every order that this changes is announced for them."""

    def __init__(self, game: Hulk, focus: Focus) -> None:
        super().__init__(game, tuple(number for number in game.blips if number in focus))
        self.proximity_answered = False
        self._known = game
        """The game as far as the player has been told."""
        self._mentioned: set[int] = set()
        self._named: list[int] = []
        self._announced: list[int] = []

    def apply(self, game: Hulk) -> None:
        self.game = turns.settle(game, self.game)

    def enter(self, game: Hulk) -> None:
        """Change phase. The ticks are no news by themselves: the turn's orders will tell them."""
        self.apply(game)
        self._known = self.game

    def mention(self, numbers: Iterable[int]) -> None:
        """Give these blips' orders even if they have not changed."""
        self._mentioned.update(numbers)

    def blips(self, command: Command, suits: Callable[[Brood], bool] = lambda _: True) -> list[int]:
        """The blips that a command is about: by name, as "it" or "they", or for want of any other."""
        if command.flag("all"):
            numbers = list(self.game.blips)
        else:
            numbers = list(dict.fromkeys(command.numbers("blip"))) or self._implied(suits)
        self.game.broods_of(numbers)
        if not numbers:
            raise Illegal("There is no such blip on the board.")
        self.focus = self._named = numbers
        return numbers

    @property
    def has_named_a_blip(self) -> bool:
        """Earlier in this line."""
        return bool(self._named)

    def leads(self, command: Command) -> list[int]:
        """As `blips`, but one for each die."""
        return [brood.lead for brood in self.game.broods_of(self.blips(command))]

    def _implied(self, suits: Callable[[Brood], bool]) -> list[int]:
        suitable = [brood for brood in self.game.broods if suits(brood)]
        in_focus = [brood for brood in suitable if set(brood.numbers) & set(self.focus)]
        match in_focus or suitable:
            case []:
                return []
            case [brood]:
                return [number for number in brood.numbers if number in self.focus] or list(brood.numbers)
            case _:
                raise moves.which([brood.lead for brood in suitable], "blip")

    def announce(self) -> None:
        """Give the orders that are due or have changed, then bring on the blips that are due."""
        if self.proximity_answered:
            self.game, self.proximity_answered = proximity.answer(self.game, []), False
        if self.game.asked_about(Topic.NEAR):
            self._tell_news()
            return
        if self.game.orders_due:
            self.mention(brood.lead for brood in self.game.broods if not brood.new)
        self._tell_news()
        self.game = turns.bring_on_due(self.game)
        self._tell_news()

    def finish(self) -> Outcome[Hulk]:
        self.announce()
        self.focus = self._named or list(self.game.asked_about(Topic.NEAR)) or self._announced or self.focus
        return self.outcome()

    def _tell_news(self) -> None:
        news = [brood for brood in self.game.broods if self._is_news(brood)]
        for brood in news:
            was = self._known.find(brood.lead)
            if (
                brood.story
                and (face := brood.story[0].face)
                and (was.story[:1] != brood.story[:1] if was else brood.new)
            ):
                self.record(f"Blip {brood.lead}", face)
        # A newcomer explains what it does to the others, so it is named first.
        arrivals = [brood for brood in news if brood.new and not self.game.orders_due]
        self.say(*wording.orders(self.game, arrivals))
        self.say(*wording.orders(self.game, [brood for brood in news if brood not in arrivals]))
        if news:
            self._announced = [number for brood in arrivals or news for number in brood.numbers]
        self._known, self._mentioned = self.game, set()

    def _is_news(self, brood: Brood) -> bool:
        order = wording.order(self.game, brood)
        return any(
            number in self._mentioned
            or (was := self._known.find(number)) is None
            or wording.order(self._known, was) != order
            for number in brood.numbers
        )


Handlers = dict[str, Callable[[Move, Command], None]]
