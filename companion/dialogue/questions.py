"""The table's own questions. Each knows its answers, as the game's does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from companion.dialogue import corrections, references
from companion.dialogue.conversation import Action, Attempt, Conversation, Next, Onward, Pending, Request
from companion.dialogue.corrections import REGRETS
from companion.dialogue.exchange import Reply
from companion.language.command import MENTION, PICK, SORRY, Command, Names
from companion.language.language import CONFIRMATION
from companion.table.wording import sentences

INSIST = "insist"
"""The intent of "do it anyway", and the slot that it adds to the line that was refused."""
CHOOSES = "chooses"
"""The slot of a command that can also answer "which one?", as "use the better one" does."""
OFFERED = "offered"
"""The list of a saved force's bare name."""
NOTHING_DONE = "Then I have done nothing."


@dataclass(frozen=True)
class Guess(Pending):
    """What the player may have said. A "yes" plays it, and anything else drops it."""

    request: Request
    before: Conversation
    """When the line began, which for a sentence in two parts is before the first was acted on."""
    outcome: object
    is_a_guess = True

    def take(self, now: Conversation, request: Request) -> Next | Onward | None:
        intents, rest = request.intents, [c for c in request.commands if c.intent not in CONFIRMATION]
        if corrections.is_mixed("", request.commands) and REGRETS.issuperset(c.intent for c in rest):
            return self.put(now, "Is that a yes or a no?") if intents[-1] == "yes" else self._refused(now)
        if "yes" in intents and "no" not in intents:
            return self._accepted(now, rest)
        if not rest or ("undo" in intents and _backs_out(request) and self.before.head == now.head):
            return self._refused(now)
        if intents[0] == SORRY or intents[:2] == ["no", MENTION]:
            return Onward(self._to_mend(now), request)
        return Onward(now.but(pending=self.beneath), request.saying(*rest))

    def after_a_failure(self, now: Conversation, failure: Next) -> Next:
        return kept_from(now, failure)

    def put(self, now: Conversation, apology: str | None = None) -> Next:
        """Each putting is a new value, which lasts for one line."""
        return now.but(pending=replace(self)).is_puzzled(sentences(apology, self.text))

    @property
    def beneath(self) -> Pending | None:
        """The question that was open when the doubtful line came. That line may have been its answer."""
        earlier = self.before.pending
        return earlier.beneath if isinstance(earlier, Guess) else earlier

    def _accepted(self, now: Conversation, rest: list[Command]) -> Next | Onward:
        guessed = {value for command in self.request.commands for _, value in command.slots}
        if any(c.intent == MENTION and not guessed.issuperset(value for _, value in c.slots) for c in rest):
            return self.put(now, "I did not catch that.")
        more = [c for c in rest if c.intent != MENTION and c not in self.request.commands]
        first, *others = (r.saying(*r.commands, *more) for r in (self.request, *self.request.otherwise))
        return Onward(now.back_at(self.before), replace(first, otherwise=tuple(others)))

    def _refused(self, now: Conversation) -> Next:
        after = now.but(pending=self.beneath, last=None).turning_down(self.outcome)
        if now.head != self.before.head:
            return after.says("Then only what I did before stands. Undo takes that back.")
        return after.says(self.beneath.text if isinstance(self.beneath, Which) else NOTHING_DONE)

    def _to_mend(self, now: Conversation) -> Conversation:
        """A correction mends the guess, and leaves the step before it alone."""
        before = now.back_at(self.before)
        if {SORRY, MENTION}.intersection(self.request.intents):  # The guess was itself one, or an answer.
            return before.but(pending=self.beneath)
        return before.but(pending=None, last=None if self.request.whether else Attempt(self.request.commands))


@dataclass(frozen=True)
class Offer(Pending):
    """Shall the table do something? It asks before whatever undo could not bring back for long."""

    accept: Action
    declined: str = NOTHING_DONE
    is_a_menu: bool = False
    """It lists the games, and the page has a card for each in place of yes and no."""
    outlasts_a_query = True

    @property
    def topic(self) -> str:
        return "offer"

    def put(self, now: Conversation, opening: str = "") -> Next:
        return Next(now.but(pending=self), Reply(opening, asks_again=True, aside=not opening))

    def take(self, now: Conversation, request: Request) -> Next | Onward | None:
        intents, after = request.intents, now.but(pending=None)
        is_mixed = corrections.is_mixed(request.heard, request.commands)
        if is_mixed and intents[-1] == "yes":
            return now.is_puzzled(f"Is that a yes or a no? {self.text}")
        if is_mixed or {*intents} == {"no"} or (_backs_out(request) and not self.is_a_menu):
            return Next(after, Reply(self.declined))
        if {*intents} == {"yes"}:
            return Next(after, Reply(""), self.accept)
        if "yes" in intents:
            return now.is_puzzled(f"One thing at a time, please. {self.text}")
        return Onward(after, request.saying(*request.commands[1:])) if intents[0] == "no" else None


@dataclass(frozen=True)
class Unfinished(Pending):
    """A line that has not been played, and waits on the player."""

    request: Request

    def in_place_of_the_last_step(self) -> Self:
        return replace(self, request=replace(self.request, instead=True))


@dataclass(frozen=True)
class Which(Unfinished):
    """It lacks a name or a number."""

    at: int
    """The place of the command that lacks it."""
    slot: str
    choices: Mapping[str, str | int]
    wants_a_name = True

    def take(self, now: Conversation, request: Request) -> Next | Onward | None:
        if _backs_out(request):
            return _dropped(now)
        if not (said := [c for c in request.commands if c.intent not in (SORRY, *CONFIRMATION)]):
            return now.is_puzzled(self.text)
        answer, *more = said
        if answer.intent != MENTION and not answer.flag(CHOOSES):
            return None
        if answer.has(PICK):
            pieces = references.picked(answer.text(PICK), [*self.choices.values()], now.playing().focus)
            answer = Command.of(MENTION, **{self.slot: pieces})
        if not answer.slots:
            return now.is_puzzled(self.text)
        whole = self.filled(answer.having(CHOOSES))
        return Onward(
            now.but(pending=None), replace(whole.saying(*whole.commands, *more), heard=request.heard)
        )

    def after_a_failure(self, now: Conversation, failure: Next) -> Next:
        """It stays open, unless the answer has led to another question."""
        return failure if failure.conversation.pending else failure._replace(conversation=now)

    def names(self, forces: Names) -> Names:
        return {OFFERED: forces[self.slot]} if self.slot in forces else {}

    def filled(self, answer: Command) -> Request:
        commands = [*self.request.commands]
        slots = ((self.slot if slot in ("number", OFFERED) else slot, value) for slot, value in answer.slots)
        lacking = commands[self.at].having(PICK)
        commands[self.at] = replace(lacking, slots=(*lacking.slots, *slots))
        return self.request.saying(*commands)


@dataclass(frozen=True)
class Overrule(Unfinished):
    """The rules have refused it, but the player is the referee."""

    def take(self, now: Conversation, request: Request) -> Next | Onward | None:
        if request.intents == ["no"]:
            return _dropped(now)
        if INSIST not in request.intents and request.intents != ["yes"]:
            return None
        insisted = (command.having(INSIST, True) for command in self.request.commands)
        more = (command for command in request.commands if command.intent not in (INSIST, "yes"))
        return Onward(now.but(pending=None), self.request.saying(*insisted, *more))


@dataclass(frozen=True)
class Mending(Pending):
    """The player has said "no sorry", and not yet what they meant."""

    wants_a_name = True

    def take(self, now: Conversation, request: Request) -> Next | Onward | None:
        if request.intents[0] != MENTION:
            return _dropped(now) if {*request.intents} <= {*CONFIRMATION} and not now.question else None
        return Onward(now.but(pending=None), request.saying(Command(SORRY), *request.commands))


def kept_from(now: Conversation, failure: Next) -> Next:
    """A line that was to replace the last step has failed, so that step stands until it can be played."""
    tried, pending = failure.conversation, failure.conversation.pending
    if tried.head == now.head:
        return failure
    if isinstance(pending, Unfinished):
        pending = pending.in_place_of_the_last_step() if tried.head == now.head - 1 else None
    return failure._replace(conversation=now.but(pending=pending, last=None))


def _dropped(now: Conversation) -> Next:
    return now.but(pending=None).says(NOTHING_DONE, asks_again=True)


def _backs_out(request: Request) -> bool:
    """Such as "no", "cancel that" and "I don't know". "Hang on" by itself only asks for time."""
    commands = request.commands
    bare = all(command.intent in {*REGRETS, "unsure"} and not command.has("steps") for command in commands)
    return bare and not all(command.flag("pause") or command.flag("soft") for command in commands)
