"""A line of Space Hulk, while it is being played. Every order that it changes is given unasked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.games.hulk import campaign, questions, wording
from companion.games.hulk.house_rules import BOOK
from companion.games.hulk.rules import orders, proximity, turns
from companion.games.hulk.rules.state import Brood, Fact, Hulk, Topic
from companion.language.command import Command
from companion.table import move
from companion.table.game import Focus
from companion.table.orders import Given
from companion.table.wording import FAREWELL, capital


class Move(move.Move[Hulk, int, Brood]):
    noun, book = "blip", BOOK
    asks, fact = questions.question, Fact
    turn_intents = frozenset({"marine_turn", "genestealer_turn"})

    def __init__(self, game: Hulk, focus: Focus) -> None:
        super().__init__(game, focus)
        self.proximity_answered = False
        self.known = game
        """The game as far as the player has been told."""

    def groups(self) -> list[tuple[int, ...]]:
        return [brood.numbers for brood in self.game.broods]

    def find(self, piece: int) -> Brood:
        return self.game.brood(piece)

    def name(self, piece: int) -> str:
        return f"Blip {piece}"

    def means_its_models(self, pick: str) -> bool:
        models = [self.game.blips[number].models for number in self.focus if number in self.game.blips]
        return models == [{"both": 2, "other": 1, "last": 1}.get(pick, 0)] or (
            pick == "those" and len(models) == 1
        )

    def given(self, piece: int) -> Given:
        brood = self.find(piece)
        noun = "new blip" if brood.new else "blip"
        name = f"{piece} ({capital(nickname)})" if (nickname := self.game.blips[piece].nickname) else piece
        return Given(f"blip-{brood.lead}", name, wording.order(self.game, brood), noun)

    def without_question(self) -> Hulk:
        return self.game.drop(self.game.questions[-1].topic)

    def asking_about(self, pieces: Sequence[int]) -> Hulk:
        return self.game.drop(Topic.FACT).ask(Topic.FACT, *(b.lead for b in self.game.broods_of(pieces)))

    def learn(self, piece: int, reported: Mapping[Fact, bool]) -> Hulk:
        return orders.learn(self.game, piece, reported)

    def settled(self, game: Hulk) -> Hulk:
        for brood in game.broods:
            if brood.new and not self.game.find(brood.lead) and brood.story and brood.story[0].face:
                self.record(f"Blip {brood.lead}", brood.story[0].face)
        game = turns.settle(game, self.game)
        for brood in game.broods:
            before = self.game.find(brood.lead)
            if (
                brood.new
                and brood.entry_roll
                and not (before and before.blips[0].entry == brood.blips[0].entry)
            ):
                self.record(f"Entry of blip {brood.lead}", brood.entry_roll)
        return game

    def count_kills(self, before: Hulk) -> None:
        """Those that have gone since then, less any that are back. No secret has a part in it."""

        def on_the_board(game: Hulk) -> tuple[int, int]:
            models = [blip.models for blip in game.blips.values()]
            return sum(filter(None, models)), models.count(None)

        (models, unrevealed), (left, unrevealed_left) = on_the_board(before), on_the_board(self.game)
        self.game = replace(
            self.game,
            kills=max(0, self.game.kills + models - left),
            unrevealed_kills=max(0, self.game.unrevealed_kills + unrevealed - unrevealed_left),
        )

    def leads(self, command: Command) -> list[int]:
        """The blips that a command is about, but only one for each die."""
        return [brood.lead for brood in self.game.broods_of(self.about(command))]

    def give_orders(self) -> None:
        """Bring on the blips that are due, and give each order that has changed or was held back."""
        if self.proximity_answered:
            self.game, self.proximity_answered = proximity.answer(self.game, []), False
        asked, opens_turn = self.game.asked_about(Topic.NEAR), self.game.orders_due
        if not asked:
            self.apply(turns.bring_on_due(self.game))
        if self.game.ending != self.known.ending and (result := wording.result(self.game)):
            self.say(result.text, campaign.onward(self.game) or FAREWELL)
            self.known = self.game
            return
        answered = set(self.known.asked_about(Topic.NEAR)) - set(asked)
        news = [b for b in self.game.broods if answered.intersection(b.numbers) or self._has_changed(b)]
        # At the start of a turn newcomers come last. Later they explain the others' news, and so come first.
        arrivals, others = [b for b in news if b.new], [b for b in news if not b.new]
        news = others + arrivals if opens_turn else arrivals + others
        self.tell(*(brood.lead for brood in news if not self.awaits_its_target(brood)))
        if not self.named:
            told = arrivals if arrivals and not opens_turn else news
            self.focus = list(asked) or [n for brood in told for n in brood.numbers] or self.focus
        self.known = self.game
        super().give_orders()

    def awaits_its_target(self, brood: Brood) -> bool:
        """The question of whom it joins tells its order too."""
        return brood.lead in self.game.asked_about(Topic.TARGET) and self.game.turn >= questions.FAMILIAR_FROM

    def _has_changed(self, brood: Brood) -> bool:
        order = wording.order(self.game, brood).text
        before = map(self.known.find, brood.numbers)
        return any(was is None or wording.order(self.known, was).text != order for was in before)


on = Move.on
