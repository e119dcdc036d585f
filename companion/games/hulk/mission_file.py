"""A mission as a TOML file that a player can type from a mission book. docs/missions.md has the format."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import Any, NoReturn

import tomlkit

from companion import files, toml_files
from companion.errors import Explained
from companion.files import BadFile
from companion.games.hulk import charts, mission_text, wording
from companion.games.hulk.rules import assets, deck, entries, squad, turns
from companion.games.hulk.rules.blips import MOST_UNDER_A_COUNTER
from companion.games.hulk.rules.state import Asset, Hulk, Landmark, Marine, Mission, Phase, Weapon
from companion.language import words
from companion.rules.clock import LAST_TURN
from companion.rules.dice import Dice
from companion.rules.errors import Illegal
from companion.table.game import Imported
from companion.table.slots import LONGEST_NAME, check_name
from companion.table.wording import listing, printable

KIND = "mission"
LARGEST_MAP = 60
"""Squares, each way."""
LARGEST_STACK, MOST_PLACES = 100, 52

KEYS = {
    "": "name blips_at_start blips_per_turn stack assets start map squad heavy assault_cannon "
    "entries places win lose",
    "win": "reach destroy survive",
    "lose": "marines after_turn",
}


def read(path: Path) -> Imported:
    return imported(files.read(path, toml_files.LARGEST), str(path))


def imported(content: bytes, file_name: str, *_: object) -> Imported:
    if len(content) > toml_files.LARGEST:
        raise BadFile(f"{file_name} is over the limit of {files.size(toml_files.LARGEST)} for a mission.")
    text = toml_files.straightened(files.decode(content, file_name))
    with toml_files.parsing(text, file_name) as document:
        mission_text.check(text)
        game = _Reader(text, document, is_new=True).game(Hulk(Dice(0)))
    game = saved(game, KIND, game.mission.name or _name_from(file_name))
    # It is kept as it was typed, unless that would be read otherwise once it is saved.
    if _reading_of(text) != game:
        text = dump(game)
        load(game, text, file_name)
    return Imported(KIND, game.mission.name, text, [wording.briefing(game)], charts.chart(game))


def _reading_of(text: str) -> Hulk | None:
    with suppress(BadFile):
        return load(Hulk(Dice(0)), text)
    return None


def _name_from(file_name: str) -> str:
    """A number is no name by itself."""
    stem = " ".join(Path(file_name).stem.split()) if "." in file_name else "my mission"
    stem = printable(stem)
    with suppress(Illegal):
        return check_name(stem[:LONGEST_NAME].strip())
    return f"mission {stem}"[:LONGEST_NAME].strip()


def saved(game: Hulk, _kind: str, name: str) -> Hulk:
    return replace(game, mission=replace(game.mission, name=name))


@cache
def shipped() -> dict[str, str]:
    texts = (file.read_text("utf-8") for file in sorted(Path(__file__).with_name("missions").glob("*.toml")))
    return {tomllib.loads(text)["name"]: text for text in texts}


def load(game: Hulk, text: str, file_name: str = "The mission") -> Hulk:
    """The start of the mission, with this game's dice and house rules."""
    with toml_files.parsing(text, file_name) as document:
        return _Reader(text, document).game(game)


def dump(game: Hulk) -> str:
    """With whatever the player has added by word. Blips that have been set up are its starting blips."""
    mission = game.mission
    set_up = len(game.blips) + game.blips_due if game.phase == Phase.SETUP else 0
    if not (mission != Mission(mission.name) or game.squad or game.assets or game.blips_per_turn or set_up):
        raise Illegal("There is no mission to save. Name its entries, or load one.")
    letters = {site.letter for site in (*mission.entries, *mission.places)}
    floor = ("".join(c if c == " " or c in letters else "." for c in row) for row in mission.map)
    given = {
        "name": mission.name,
        "blips_at_start": mission.blips_at_start + set_up,
        "blips_per_turn": game.blips_per_turn,
        "stack": mission.stack,
        "assets": [*(asset.name for asset in game.assets or ()), *game.destroyed],
        "squad": [marine.name for marine in game.squad],
        "heavy": [marine.name for marine in game.squad if marine.heavy or marine.lost_weapon],
        "assault_cannon": [
            m.name for m in game.squad if m.weapon == Weapon.CANNON and (m.heavy or m.lost_weapon)
        ],
        "start": mission.start,
        "map": mission.map and tomlkit.string("\n".join(["", *floor, ""]), multiline=True),
        "entries": {entry.letter or str(n): entry.name for n, entry in enumerate(mission.entries, 1)},
        "places": {place.letter or str(n): place.name for n, place in enumerate(mission.places, 1)},
        "win": _given({"reach": mission.reach, "destroy": mission.destroy, "survive": mission.survive}),
        "lose": _given({"marines": mission.must_live, "after_turn": mission.turn_limit}),
    }
    return tomlkit.dumps(_given(given))


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


class _Reader:
    """Every mistake is given with its line. A mission that `is_new` is also checked for slips."""

    def __init__(self, text: str, document: dict[str, Any], *, is_new: bool = False) -> None:
        self._lines, self._is_new = text.split("\n"), is_new
        self._values: dict[str, Any] = {}
        self._blank_rows = 0
        """Above the map."""
        self._take("", document)

    def game(self, before: Hulk) -> Hulk:
        if not self._values:
            raise Explained("it is empty.")
        rows = self._map()
        ways_in, places = (
            self._sites("entries", rows, entries.MOST_ENTRIES),
            self._sites("places", rows, MOST_PLACES),
        )
        named = [place.name for place in places]
        guarded = self._names("assets", assets.MOST_ASSETS, among=named if rows else None)
        marines = self._names("squad", squad.MOST_MARINES)
        heavy = self._names("heavy", squad.MOST_MARINES, among=marines)
        cannons = self._names("assault_cannon", squad.MOST_MARINES, among=marines)
        mission = Mission(
            next(iter(self._names("name", 1)), ""),
            self._number("blips_at_start", turns.MOST_AT_ONCE),
            self._stack(),
            rows,
            ways_in,
            places,
            start=next(iter(self._names("start", 1, among=named)), None),
            reach=next(iter(self._names("reach", 1, among=named)), None),
            destroy=self._names("destroy", assets.MOST_ASSETS, among=guarded),
            survive=self._number("survive", LAST_TURN),
            must_live=self._names("marines", squad.MOST_MARINES, among=marines),
            turn_limit=self._number("after_turn", LAST_TURN),
        )
        self._check(mission)
        return Hulk(
            before.dice,
            before.rules,
            blips_per_turn=self._number("blips_per_turn", turns.MOST_AT_ONCE),
            assets=tuple(map(Asset, guarded)),
            mission=mission,
            squad=tuple(
                Marine(
                    name,
                    name in (*heavy, *cannons),
                    weapon=Weapon.CANNON if name in cannons else Weapon.FLAMER,
                )
                for name in marines
            ),
            squad_at=(mission.start,) if mission.start else (),
        )

    def _take(self, table: str, given: dict[str, Any]) -> None:
        """A key that was typed below a table's heading, by mistake, still counts."""
        for written, value in given.items():
            try:
                key = toml_files.nearest(
                    written, [*KEYS[table].split(), *KEYS[""].split()], written, "is not part of a mission"
                )
            except Explained as error:
                self._fail(written, str(error))
            if key in KEYS and not isinstance(value, dict):
                self._fail(key, f"{key} must be a section, written [{key}].")
            if key in ("entries", "places") and isinstance(value, dict):
                strays = {k: v for k, v in value.items() if k in KEYS[""].split()}
                self._take("", strays)
                value = {k: v for k, v in value.items() if k not in strays}
            if key in KEYS:
                self._take(key, value)
            elif key in self._values and self._is_new:
                self._fail(key, f"{key} is given twice.")
            else:
                self._values[key] = value

    def _map(self) -> deck.Map:
        if not isinstance(text := self._values.get("map", ""), str):
            self._fail("map", 'The map goes between two lines of """.')
        written = [row.rstrip() for row in text.rstrip().split("\n")]
        rows = list(dropwhile(lambda row: not row, written))
        self._blank_rows = len(written) - len(rows)
        if len(rows) > LARGEST_MAP or any(len(row) > LARGEST_MAP for row in rows):
            self._fail("map", f"The map is over the limit of {LARGEST_MAP} by {LARGEST_MAP} squares.")
        for y in (y for y, row in enumerate(rows) if "\t" in row):
            self._fail_on_map(y, "A tab has no fixed width. Use spaces in the map.")
        try:
            return mission_text.without_walls(tuple(rows)) if self._is_new else tuple(rows)
        except Explained as error:
            self._fail("map", str(error))

    def _sites(self, key: str, rows: deck.Map, most: int) -> tuple[Landmark, ...]:
        given = self._values.get(key, {})
        if isinstance(given, list) and not rows:
            return tuple(map(Landmark, self._names(key, most)))
        if not isinstance(given, dict) or len(given) > most:
            self._fail(key, f'{key} is a section of up to {most} lines, such as N = "north duct".')
        sites: list[Landmark] = []
        for letter, name in given.items():
            if rows and (len(letter) != 1 or not deck.squares(rows, letter)):
                self._fail(letter, f"{letter[:40]} is not a letter on the map.")
            sites.append(
                Landmark(self._name(letter, name, [site.name for site in sites]), letter if rows else "")
            )
        return tuple(sites)

    def _names(self, key: str, most: int, among: Iterable[str] | None = None) -> tuple[str, ...]:
        """One name or a list of them. If they must be `among` some others, they are spelt as those are."""
        given = self._values.get(key, [])
        names: list[str] = []
        for name in given if isinstance(given, list) else [given]:
            names.append(self._name(key, name, names))
        if len(names) > most:
            self._fail(key, f"{key} takes {'one name' if most == 1 else f'up to {most} names'}.")
        known = {words.of_name(name): name for name in (names if among is None else among)}
        for name in (name for name in names if words.of_name(name) not in known):
            self._fail(
                key,
                f"{key} names {name}, "
                + (
                    f"but takes {listing([*known.values()], 'or')}."
                    if known
                    else "which the mission does not have."
                ),
            )
        return tuple(known[words.of_name(name)] for name in names)

    def _name(self, key: str, given: object, earlier: Iterable[str]) -> str:
        if not isinstance(given, str):
            self._fail(key, f"{key} takes a name in quotes.")
        name = printable(" ".join(given.split()))
        if self._is_new and name != " ".join(given.split()):
            self._fail(key, f"{name} has a control character in it.")
        name = name if key == "name" else re.sub(r"^the ", "", name, flags=re.IGNORECASE)
        try:
            check_name(name)
        except Illegal as error:
            self._fail(key, str(error))
        if words.of_name(name) in map(words.of_name, earlier):
            self._fail(key, f"{name} is there twice.")
        return name

    def _number(self, key: str, most: int, given: object = None) -> int:
        value = words.numeral(str(self._values.get(key, 0) if given is None else given).strip()[:9])
        if not isinstance(value, int) or not 0 <= value <= most:
            self._fail(key, f"{key} takes whole numbers from 0 to {most}.")
        return value

    def _stack(self) -> tuple[int, ...]:
        if not isinstance(given := self._values.get("stack", []), list) or len(given) > LARGEST_STACK:
            self._fail(
                "stack", f"The stack is a list of up to {LARGEST_STACK} numbers, such as [1, 1, 2, 3]."
            )
        return tuple(self._number("stack", MOST_UNDER_A_COUNTER, counter) for counter in given)

    def _check(self, mission: Mission) -> None:
        if mission.reach and mission.reach == mission.start and not (mission.destroy or mission.survive):
            self._fail("reach", "The squad starts there, and so would win at once.")
        if mission.turn_limit and mission.survive > mission.turn_limit:
            self._fail("after_turn", "The mission would be lost before it could be won.")
        if not (rows := mission.map):
            return
        sites = {site.letter: site for site in (*mission.entries, *mission.places)}
        for x, y in deck.squares(rows):
            if rows[y][x].isalnum() and rows[y][x] not in sites:
                self._fail_on_map(
                    y, f"The letter {rows[y][x]} is neither under [entries] nor under [places]."
                )
        for letter in (entry.letter for entry in mission.entries if sites[entry.letter] != entry):
            self._fail(letter, f"{letter} is both an entry and a place.")
        if not (mission.entries and mission.start):
            self._fail(
                "map", f"A map needs {'a start, where the squad begins' if mission.entries else '[entries]'}."
            )
        start = next(place for place in mission.places if place.name == mission.start)
        for site in sites.values():
            for _, y in set(deck.squares(rows, site.letter)) - deck.walks_from(rows, start.letter).keys():
                self._fail_on_map(y, f"The {site.name} cannot be reached from the {start.name}.")

    def _line_of(self, key: str) -> int:
        flags = re.IGNORECASE if len(key) > 1 else re.NOFLAG
        spelt = re.escape(key).replace("_", "[-_ ]")
        opening = re.compile(
            rf"""\s*(\[+\s*{spelt}\s*\]|(\w+\.|\w+ *= *{{(.*,)? *)?["']?{spelt}["']?\s*=)""", flags
        )
        return next((n for n, line in enumerate(self._lines, 1) if opening.match(line)), 0)

    def _fail(self, key: str, reason: str) -> NoReturn:
        raise Explained(f"line {line}: {reason}" if (line := self._line_of(key)) else reason)

    def _fail_on_map(self, y: int, reason: str) -> NoReturn:
        first = self._line_of("map")
        starts_below = self._lines[first - 1].partition("=")[2].lstrip() in ('"""', "'''")
        raise Explained(f"line {first + starts_below + self._blank_rows + y}: {reason}")
