"""The house-rules file: TOML with a section for each game. A new game starts from it."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from companion import toml_files
from companion.language import words
from companion.rules.errors import Illegal
from companion.table.game import Game
from companion.table.house_rules import Book, DieTable, Switch, allowed
from companion.table.move import check_name
from companion.toml_files import nearest

FILE_NAME = "house-rules.toml"
MOST_ROWS = 50


def books_of(games: Mapping[str, Game[Any]]) -> list[Book[Any]]:
    return list({book.section: book for game in games.values() for book in game.books}.values())


def read(path: Path | None, books: Iterable[Book[Any]]) -> dict[str, Any]:
    """Each section's rules. With no file they are the standard ones."""
    by_section = {book.section: book for book in books}
    rules = {section: book.standard for section, book in by_section.items()}
    if path is None or not path.exists():
        return rules
    with toml_files.reading(path) as sections:
        for given, entries in sections.items():
            section = nearest(given, by_section, given, "is not a game's section")
            rules[section] = _section(by_section[section], rules[section], entries)
    return rules


def template(books: Iterable[Book[Any]]) -> str:
    """Every house rule, at its standard value."""
    heading = "# House rules for new games. A game keeps the ones that it began with.\n"
    return "\n".join([heading, *(line for book in books for line in _template_section(book))])


def _template_section(book: Book[Any]) -> Iterator[str]:
    yield f"[{book.section}]"
    for entry in book.entries:
        value = getattr(book.standard, entry.key)
        choices = list(entry.says) if isinstance(entry, Switch) else list(entry.results)
        about = f"{entry.about} ({allowed(choices)})"
        yield textwrap.fill(about, 100, initial_indent="# ", subsequent_indent="# ")
        if isinstance(entry, Switch):
            yield f"{entry.key} = {json.dumps(value)}"
        elif isinstance(value, Mapping):
            yield from (f"{entry.key}.{name} = {json.dumps(entry.spelt(row))}" for name, row in value.items())
        else:
            yield f"{entry.key} = {json.dumps(entry.spelt(value))}"
        yield ""


def _section(book: Book[Any], rules: Any, given: Any) -> Any:
    if not isinstance(given, dict):
        raise Illegal(f"{book.section} must be a section, written [{book.section}].")
    entries = {entry.key: entry for entry in book.entries}
    for key, value in given.items():
        where = f"{book.section}.{key}"
        entry = entries[nearest(key, entries, where, "is not a house rule")]
        if isinstance(entry, Switch):
            value = _choice(value, list(entry.says), where)
        elif isinstance(rows := getattr(rules, entry.key), Mapping):
            value = _rows(entry, rows, value, where)
        else:
            value = _row(entry, value, where)
        rules = replace(rules, **{entry.key: value})
    return rules


def _rows(table: DieTable, standard: Mapping[str, Any], given: Any, where: str) -> dict[str, Any]:
    if not isinstance(given, dict) or len(given) > MOST_ROWS:
        raise Illegal(
            f"{where} takes up to {MOST_ROWS} named rows, such as {table.key}.{min(standard)} = [...]."
        )
    rows = dict(standard)
    for name, row in given.items():
        plain = words.join(words.split(name))
        if not plain.replace(" ", "").isalnum():
            raise Illegal(f"{where}.{name!r}: a name is made of letters.")
        known = process.extractOne(plain, list(standard), scorer=fuzz.ratio, score_cutoff=80)
        rows[known[0] if known else check_name(plain)] = _row(table, row, f"{where}.{name}")
    return rows


def _row(table: DieTable, given: Any, where: str) -> tuple[Any, ...]:
    results = given if isinstance(given, list) else [given]
    try:
        table.check(results)
    except Illegal as error:
        raise Illegal(f"{where}: {error}") from error
    return tuple(table.results[_choice(result, list(table.results), where)] for result in results)


def _choice(value: Any, choices: Sequence[Any], where: str) -> Any:
    problem = f"takes {allowed(choices)}, not {str(value)[:40]!r}"
    if type(choices[0]) is bool:
        return toml_files.boolean(value, where)
    if type(choices[0]) is not int:
        return choices[
            [str(choice) for choice in choices].index(nearest(str(value), choices, where, problem))
        ]
    number = words.numeral(str(value).strip(' "'))
    if number not in choices:
        closest = min(choices, key=lambda choice: abs(choice - (number or 0)))
        raise Illegal(f"{where} {problem}. The nearest valid value is {closest}.")
    return number
