"""The Play view: the open question, the next steps, the score and the pieces."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from companion.dialogue import deciding, taps
from companion.dialogue.questions import INSIST, Guess, Offer, Overrule, Which
from companion.language.command import MENTION
from companion.table.game import Result
from companion.table.orders import Order
from companion.table.touch import Button, Chart, Field, Piece, Section, Tray
from companion.table.wording import capital
from companion.web.screens.offers import Offers, button, buttons_of

YES_OR_NO = button("Yes", "yes"), button("No", "no")
UNDO = button("Undo", "undo")
PLAY_AGAIN = button("Play again", "new_game")
ENDINGS = [
    button(label, "end_game", **slots).asking_first("End the game now?")
    for label, slots in {
        "End the game": {},
        "I won": {"winner": "player"},
        "I lost": {"winner": "enemy"},
    }.items()
]


@dataclass(frozen=True)
class Card:
    """A piece, with its order for this phase."""

    piece: Piece
    order: Order | None
    mark: str
    """Stands for this order in this phase. A tick holds for as long as it does."""
    is_ticked: bool


class Play(Offers):
    @cached_property
    def title(self) -> str:
        return capital(self._match.title) if self._match else "Companion"

    @cached_property
    def clock(self) -> str:
        return match.game.board(match.moment.state).title if (match := self._match) else "No game"

    @cached_property
    def trays(self) -> list[Tray]:
        trays = match.game.touch.trays(match.moment.state) if (match := self._match) else ()
        return [tray for tray in trays if tray.pieces]

    def buttons(self) -> Iterator[Button]:
        yield from (UNDO, *self.answers(), *self.choices(), *self.steps(), *self.controls())
        yield from (*self.decisions(), *self.scoring(), *self.endings(), PLAY_AGAIN)
        for tray in self.trays:
            yield from self.together(tray)
        if chart := self.chart():
            yield from (*(mark.button for mark in chart.marks), *chart.buttons)
        for piece in (piece for tray in self.trays for piece in tray.pieces):
            yield from buttons_of(self.sheet(piece))

    # The conversation.

    def question(self) -> str | None:
        match self._now.pending:
            case Which() if self.choices():
                return None  # It is the reply, and its choices come first.
            case Guess(text=text):
                return text
            case Offer(is_a_menu=True):
                return None
        return self._now.question

    def is_asking_yes_or_no(self) -> bool:
        """Of the table's own accord."""
        return isinstance(self._now.pending, Guess | Offer)

    def answers(self) -> Sequence[Button]:
        if self.is_asking_yes_or_no():
            return YES_OR_NO if self.question() else ()
        if not (self._match and self.question() and (ask := self._match.question)):
            return ()
        meant = (Button(label, command) for label, command in (("Yes", ask.yes), ("No", ask.no)) if command)
        return self._offered([*(ask.answers or [*meant] or YES_OR_NO), button("I don't know", "unsure")])

    def choices(self) -> Sequence[Button]:
        """The answers to "which one?", or to a refusal that the player may overrule."""
        match self._now.pending:
            case Overrule():
                return [button("Do it anyway", INSIST)]
            case Which(slot=slot, choices=choices) as which:
                buttons = (
                    button(capital(label), MENTION, **{slot: value}) for label, value in choices.items()
                )
                return [each for each in buttons if self._can_be_chosen(which, each)]
        return ()

    def _can_be_chosen(self, which: Which, choice: Button) -> bool:
        meant, *more = which.filled(choice.command).commands
        return bool(more) or taps.is_worth_offering(self._now, Button(choice.label, meant, is_query=True))

    def steps(self) -> Sequence[Button]:
        return self._offered(match.game.touch.steps(match.moment.state)) if (match := self._match) else ()

    def controls(self) -> Sequence[Button]:
        if (match := self._match) is None:
            return ()
        intents = [*["redo"] * bool(match.steps_undone), "repeat", "why", "help"]
        return self._offered(button.query(intent.capitalize(), intent) for intent in intents)

    def decisions(self) -> Sequence[Button]:
        odds = {"Yes or no": "even", "Likely": "likely", "Unlikely": "unlikely"}
        one_of = button("Pick one", deciding.DECIDE, Field.number("Or one of how many", "count"))
        return [*(button(label, deciding.DECIDE, odds=each) for label, each in odds.items()), one_of]

    def result(self) -> Result | None:
        return match.game.result(match.moment.state) if (match := self._match) else None

    def is_over(self) -> bool:
        """A game that keeps no score can be over with no result."""
        return bool(self._match and self._match.view["phase"] == "over")

    def opponent(self) -> str:
        return capital(match.game.opponent(match.moment.state)) if (match := self._match) else ""

    def score(self) -> str | None:
        return match.game.score(match.moment.state) if (match := self._match) else None

    def scoring(self) -> Sequence[Button]:
        return self._offered(match.game.touch.scoring(match.moment.state)) if (match := self._match) else ()

    def endings(self) -> Sequence[Button]:
        return self._offered(ENDINGS) if (match := self._match) and not match.is_setting_up else ()

    def phrases(self) -> Sequence[str]:
        return self._now.language.examples()

    # The pieces.

    def chart(self) -> Chart | None:
        return match.game.touch.chart(match.moment.state) if (match := self._match) else None

    def piece(self, key: str) -> Piece | None:
        return next((piece for tray in self.trays for piece in tray.pieces if piece.key == key), None)

    def card(self, piece: Piece) -> Card:
        order = piece.order()
        mark = f"{zlib.crc32(repr([self._now.game_id, self.clock, order and order.text]).encode()):x}"
        return Card(piece, order, mark, piece.done or self._now.machine.ticks.get(piece.key) == mark)

    def tick(self, piece: Piece, is_done: bool) -> None:
        """Tick off a piece's order, or take the tick back. It is no step of the game."""
        others = [other for tray in self.trays for other in tray.pieces if other.key != piece.key]
        ticked = [card for card in map(self.card, others) if card.is_ticked] + [self.card(piece)] * is_done
        self._now.machine.ticks = {card.piece.key: card.mark for card in ticked}
        self._now.store.set_if_possible("ticks", self._now.machine.ticks)

    def sheet(self, piece: Piece) -> list[Section]:
        return self._sections(piece.actions(), piece.name)

    def together(self, tray: Tray) -> Sequence[Button]:
        return tray.together if tray.pieces[1:] else ()
