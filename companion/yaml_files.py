"""YAML as players write it. Every value is text with its line, so `no`, `on` and `1-2` mean what they say."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import yaml
from rapidfuzz import fuzz

from companion.errors import Explained

MOST_VALUES = 20_000
"""In a file, with every alias written out. A long text counts as one for each 50 characters."""
DEEPEST = 20
LONGEST_TEXT, LONGEST_NAME = 500, 40
"""Characters."""
LONGEST_LINE = 2000
"""Curly quotes are looked for in so much of a line."""

SYNONYMS = {"dice": "die", "table": "roll", "then": "do", "yes": "do", "otherwise": "else", "no": "else"}
"""Keys that people write for others."""

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FLAGS = {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False}
_TYPOGRAPHY = str.maketrans("\u00a0\u202f\u2212\uff1a", "  -:", "\u200b\u00ad")
_IN_CURLY_QUOTES = re.compile(
    r"""(?<![^\s\[{,])(?:"[^"]*"|["\u201c\u201d\u201e](?P<double>[^"]*?)["\u201c\u201d]"""
    r"""(?=\s*(?:[,:}\]#]|$))|\u2018(?P<single>[^"]*?)\u2019(?=\s*(?:[,:}\]#]|$)))"""
)
_FENCE = re.compile("^```\\w* *$", re.MULTILINE)
"""It comes along when a file is copied from a forum or a chat."""
_BULLET = re.compile("^(\\s*)[\u2013\u2014\u2022] ")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Mistake(Explained, ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Names that are the same in this form are one name."""
    return re.sub(r"[\s_]+|(?<=\w)-", " ", name.casefold()).strip()


@dataclass(frozen=True)
class Node:
    """Text, a list, or keys with their values. Each method raises `Mistake` if it is something else."""

    line: int
    value: "str | list[Node] | list[tuple[Node, Node]]"
    is_a_mapping: bool = False
    size: int = 1

    def wrong(self, cause: str) -> Mistake:
        return Mistake(self.line, cause)

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    def text(self) -> str:
        if self.is_a_mapping and len(self.value) == 1 and not self.entries()[0][1].value:
            return f"{{{self.entries()[0][0].text()}}}"  # A bare {name}, which YAML takes for a key.
        if not isinstance(self.value, str):
            raise self.wrong("Words belong here, not a list or keys. Words with a colon need quotes.")
        if len(self.value) > LONGEST_TEXT:
            raise self.wrong(f"A text can have up to {LONGEST_TEXT} characters.")
        if _CONTROL.search(self.value):
            raise self.wrong("This has a control character in it.")
        return " ".join(self.value.replace("\u2019", "'").split())

    def title(self) -> str:
        """A name that can be said, as it is written."""
        name = self.text()
        if not re.fullmatch(r"(?=.*[^\W\d_])\w[\w '.&!-]*", name) or len(name) > LONGEST_NAME:
            raise self.wrong(
                f"{name[:50]!r} is no name. One has letters, perhaps digits, and up to {LONGEST_NAME} in all."
            )
        return name

    def name(self) -> str:
        return self.title().lower()

    def number(self, least: int, most: int) -> int:
        """It may have its unit with it, as in "turn 2", "6 turns" and "4+"."""
        found = re.fullmatch(
            r"(?:turn |round )?([+-]?\d{1,9})(?:\+| turns?| rounds?)?", (text := self.text()).lower()
        )
        if not found or not least <= int(found[1]) <= most:
            raise self.wrong(f"This takes a whole number from {least} to {most}, not {text[:40]!r}.")
        return int(found[1])

    def flag(self) -> bool:
        return _FLAGS[self.one_of(_FLAGS, "This takes yes or no, not")]

    def one_of(self, valid: Collection[str], problem: str, text: str | None = None) -> str:
        """The valid word that it is, or that a `text` from within it is."""
        given = self.text() if text is None else text
        if given in valid:
            return given
        if found := next((word for word in valid if plain(word) == plain(given)), None):
            return found
        hint = f" Did you mean {nearest(given, valid)}?" if valid else " The file has none."
        raise self.wrong(f"{problem} {given[:40]!r}.{hint}")

    def items(self) -> Sequence["Node"]:
        """One thing by itself is a list of one."""
        if self.is_a_mapping or isinstance(self.value, str):
            return [self] if self.value else []
        return [item for item in self.value if isinstance(item, Node)]

    def names(self) -> Sequence["Node"]:
        """A list of names, with or without its brackets."""
        if not self.is_text:
            return self.items()
        return [Node(self.line, name.strip()) for name in self.text().split(",") if name.strip()]

    def filled(self) -> "Node":
        if not self.value:
            raise self.wrong(
                "A key here has nothing after it. Between braces, words with a comma need quotes."
            )
        return self

    def entries(self, example: str = "key: value") -> Sequence[tuple["Node", "Node"]]:
        if self.value and not self.is_a_mapping:
            raise self.wrong(f"Keys belong here, with no dash before them, as in: {example}")
        return [entry for entry in self.value if isinstance(entry, tuple)]

    def fields(self, *keys: str, needs: Iterable[str] = (), example: str = "") -> dict[str, "Node"]:
        """Its values, by these keys and no others."""
        found: dict[str, Node] = {}
        for key, value in self.entries(example or f"{{{keys[0]}: ...}}"):
            if found and not value.value and plain(key.text()) not in (*keys, *SYNONYMS):
                raise key.wrong(
                    f"{key.text()[:40]!r} is no key. Between braces, words with a comma need quotes."
                )
            meant = None if plain(key.text()) in keys else SYNONYMS.get(plain(key.text()))
            name = meant if meant in keys else key.one_of(keys, "There is no key")
            if found.setdefault(name, value) is not value:
                raise key.wrong(f"{name!r} is here twice, under two names.")
        if lacking := next((key for key in needs if key not in found or not found[key].value), None):
            raise self.wrong(f"This lacks its {lacking!r}.")
        return found


def nearest(given: str, valid: Iterable[str]) -> str:
    return max(valid, key=lambda word: fuzz.ratio(plain(given)[:100], plain(word)))


def parse(text: str) -> Node:
    lines = _tidied(_FENCE.sub("", unicodedata.normalize("NFC", text)).split("\n"))
    try:
        return _Builder(lines).document()
    except yaml.MarkedYAMLError as error:
        marks = (error.problem_mark, error.context_mark)
        is_unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
        at = next(mark.line for mark in (marks[::-1] if is_unclosed else marks) if mark)
        line = lines[at := min(at, len(lines) - 1)]
        raise Mistake(at + 1, f"{_advice(line, is_unclosed)} The line is: {line.strip()[:100]}") from error


def _tidied(lines: Sequence[str]) -> list[str]:
    """Without what a word processor puts in. Tabs indent as spaces do, unless the file has both."""
    indents = {line[0] for line in lines if line.strip() and not line.lstrip().startswith("#")}
    for number, line in enumerate(lines, 1):
        if _CONTROL.search(line) or "\ufffe" in line or "\uffff" in line:
            raise Mistake(number, "This has a control character in it.")
        if re.match(r" *\t\s*[^\s#]", line) and " " in indents:
            raise Mistake(number, "This is indented with a tab, and other lines with spaces. Use spaces.")
    plain_lines = (_BULLET.sub(r"\1- ", line.translate(_TYPOGRAPHY)).replace("\t", "  ") for line in lines)
    return [
        _IN_CURLY_QUOTES.sub(_in_straight_quotes, line[:LONGEST_LINE]) + line[LONGEST_LINE:]
        for line in plain_lines
    ]


def _in_straight_quotes(found: re.Match[str]) -> str:
    inner = found["double"] or found["single"]
    return f'"{inner}"' if inner else found[0]


def _advice(line: str, is_unclosed: bool) -> str:
    bare = re.sub(r'"[^"]*"', "", line)
    if re.search(r"\{[\w ]+\}", bare) or (is_unclosed and "?" in bare):
        return 'Words with braces or a question mark need quotes, as in do: "run {reach} inches".'
    if is_unclosed:
        return "A bracket, a brace or a quote is not closed, or a comma is missing."
    if bare.count(": ") > 1 and "{" not in bare:
        return "Words with a colon need quotes, and each key needs a line of its own."
    return "Check the indent here and above, the quotes, and that each key has a colon and a space."


class _Builder:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines, self._anchors = lines, dict[str, Node]()
        self._events: Iterator[yaml.Event] = yaml.parse("\n".join(lines), _PARSER)

    def document(self) -> Node:
        documents = [
            self._node(next(self._events), 0) for e in self._events if isinstance(e, yaml.DocumentStartEvent)
        ]
        first, *others = [each for each in documents if each.value] or [Node(1, "")]
        if others:
            raise others[0].wrong("A second document begins here. Take out the three dashes.")
        return first

    def _node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Mistake(
                    line, "This alias has no anchor before it. Words that begin with * need quotes."
                )
            return self._anchors[event.anchor]
        if getattr(event, "tag", None):
            raise Mistake(
                line, "YAML's tags, which begin with !, mean nothing here. For a negative, write: not."
            )
        if depth > DEEPEST:
            raise Mistake(line, f"This is nested more than {DEEPEST} deep.")
        node = (
            self._text(event, line)
            if isinstance(event, yaml.ScalarEvent)
            else self._group(event, line, depth)
        )
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = node
        return node

    def _text(self, event: yaml.ScalarEvent, line: int) -> Node:
        end = event.end_mark
        rest = self._lines[end.line][end.column :] if end and end.line < len(self._lines) else ""
        if not event.style and re.match(r" +#\d", rest):
            raise Mistake(
                line, "A # begins a comment, which would cut these words short. Put them in quotes."
            )
        return Node(line, event.value, size=1 + len(event.value) // 50)

    def _group(self, opening: yaml.Event, line: int, depth: int) -> Node:
        inner, size = [], 1
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            inner.append(self._node(event, depth + 1))
            if (size := size + inner[-1].size) > MOST_VALUES:
                raise Mistake(line, f"With its aliases written out, this has over {MOST_VALUES:,} values.")
        if isinstance(opening, yaml.SequenceStartEvent):
            return Node(line, inner, size=size)
        return Node(line, _entries(zip(inner[::2], inner[1::2], strict=True)), True, size)


def _entries(pairs: Iterable[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    own, merged = dict[str, tuple[Node, Node]](), dict[str, tuple[Node, Node]]()
    for key, value in pairs:
        if key.value == "<<":
            merged = {plain(k.text()): (k, v) for each in value.items()[::-1] for k, v in each.entries()}
        elif (name := plain(key.text())) in own:
            raise key.wrong(f"{key.text()[:40]!r} is here twice. It is on line {own[name][0].line} too.")
        elif re.match(r"[\w +-]+:\S", key.text()) and not value.value:
            raise key.wrong(f"{key.text()[:40]!r} needs a space after its colon.")
        else:
            is_below = value.line > key.line and not value.is_text  # A mistake in it as a whole is the key's.
            own[name] = (
                key,
                Node(key.line, value.value, value.is_a_mapping, value.size) if is_below else value,
            )
    return [*(merged | own).values()]
