"""What can be said at one moment of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import count

from companion.language.command import Names, Value
from companion.language.sentences import Choices, Form, Node, Sentences
from companion.language.words import Words, of_name, split

CONFIRMATION = ("yes", "no")
SET_UP = "setup"
"""The topic of the fragments that make sense only while a game is being set up."""


@dataclass(frozen=True)
class Language:
    sentences: Sentences
    asked: str | None = None
    """The topic of the open question."""
    names: Names = field(default_factory=dict)
    awaited: str | None = None
    """An intent that would finish the last line, as a bare name does after "which one?"."""
    guessing: bool = False
    """A guess is waiting for its yes or no."""
    likely: tuple[str, ...] = ()
    """The intents that a game which is being set up is waiting for."""
    cues: tuple[str, ...] = field(default=(), compare=False)
    """The phase, and whose turn it is."""
    lately: tuple[str, ...] = field(default=(), compare=False)
    """What either side said last, the latest first. Like the cues, it bears only on free wordings."""

    own_examples: Mapping[str, str] = field(default_factory=dict, compare=False)
    """By intent, those that take the place of the sentence files'."""

    def __reduce__(self) -> tuple[type["Language"], tuple[object, ...]]:
        """For a recogniser, so without what it has cached, and what bears only on free wordings."""
        said = self.sentences, self.asked, self.names, self.awaited, self.guessing, self.likely
        return Language, (*said, (), (), self.own_examples)

    @cached_property
    def forms(self) -> dict[Form, int]:
        """With the rank of each. Answers come first: where a line could be either, it is an answer."""
        topics = {self.asked, SET_UP if self.likely else None}
        answers = [form for form in self.sentences.forms if not topics.isdisjoint(form.only_after)]
        forms = answers + [form for form in self.sentences.forms if not form.only_after]
        return dict(zip(sorted(forms, key=lambda form: form.intent != self.awaited), count()))

    @cached_property
    def start(self) -> frozenset[Node]:
        return frozenset(form.start for form in self.forms)

    @cached_property
    def in_play(self) -> dict[str, dict[Words, Value]]:
        def phrases(named: Mapping[str, Value]) -> dict[Words, Value]:
            return {said: named[text] for text in named for said in (split(text), of_name(text)) if said}

        return {kind: phrases(named) for kind, named in self.names.items()}

    @cached_property
    def run_together(self) -> dict[str, dict[str, Words]]:
        """For each list, the names in play by their letters alone: "war boss" is "warboss"."""
        return {
            kind: {"".join(p): p for p in named if "".join(p).isalpha()}
            for kind, named in self.in_play.items()
        }

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.sentences.vocabulary.union(*(p for named in self.in_play.values() for p in named))

    def is_answered_by(self, form: Form) -> bool:
        return self.asked in form.answers

    def invites(self, form: Form) -> bool:
        """Whether it answers the open question or corrects the last command, and so needs no wake word."""
        settles = self.guessing and form.intent in CONFIRMATION
        return settles or form.corrects or self.is_answered_by(form) or form.intent == self.awaited

    def examples(self, *intents: str) -> list[str]:
        """One for each of these intents, or else all that would be understood now."""
        shown = [
            (form.intent, example)
            for form in self.forms
            if form.example and (example := self._example_of(form))
        ]
        if not intents:
            return [example for _, example in shown]
        first = dict(reversed(shown))
        return [first[intent] for intent in intents if intent in first]

    def _example_of(self, form: Form) -> str | None:
        """An own example stands for the first of its intent."""
        first = next(each for each in self.sentences.forms if each.example and each.intent == form.intent)
        return self.own_examples.get(form.intent, form.example) if form is first else form.example

    @cached_property
    def with_names(self) -> Callable[[Choices], Choices]:
        """Gives a list with the names that are in play added to it."""
        named = self.in_play

        def filled(choices: Choices) -> Choices:
            if choices.name not in named:
                return choices
            return replace(
                choices, phrases={**({} if choices.stands_in else choices.phrases), **named[choices.name]}
            )

        return cache(filled)
