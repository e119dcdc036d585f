"""Finding units, weapons and armies in the data set, by names as players and builders write them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from pydantic import TypeAdapter
from rapidfuzz import fuzz, process

from companion.armies import data_set
from companion.armies.data_set import Entry, Extract
from companion.armies.datasheets import Weapon
from companion.armies.profiles import GROUPS

SLIP = 90
"""How alike, in per cent, a misspelt name must be."""
TELLING = 0.9
"""The share of the weapons that end in a word which must be of one kind, for the word to tell that."""

_BODIES = "vehicle", "walker", "monster", "mounted"
_SLIGHT = GROUPS | {"the", "of", "with", "in", "on", "w"}


@lru_cache(maxsize=20_000)
def words_of(name: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", re.sub("['\u2019`]", "", name.casefold()))
    plain = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W_]+", plain.replace("z", "s").replace("armor", "armour")))


def key(name: str) -> str:
    """The same for every way of writing a name: any case, hyphenated or run together, one or several."""
    return _singular("".join(words_of(name)))


def stems(name: str) -> tuple[str, ...]:
    """The words that tell it from other names."""
    return tuple(_singular(word) for word in words_of(name) if _singular(word) not in _SLIGHT)


def _singular(word: str) -> str:
    return re.sub(r"(?<=\w\w[^s])s$", "", re.sub(r"ies$", "y", word))


def by_name(weapons: Iterable[Weapon]) -> dict[str, tuple[Weapon, ...]]:
    """The modes of each. Of two that have the same name and mode, the first is kept."""
    found = defaultdict[str, dict[object, Weapon]](dict)
    for weapon in weapons:
        found[key(weapon.name)].setdefault((weapon.mode, weapon.range is None), weapon)
    return {name: tuple(modes.values()) for name, modes in found.items()}


class Catalogue:
    def __init__(self, extract: Extract) -> None:
        self._factions = extract.factions
        self._armies = {" ".join(words_of(n)): army for army, f in extract.factions.items() for n in f.names}
        self._units = defaultdict[str, list[Entry]](list)
        self._by_stem = defaultdict[str, list[Entry]](list)
        self._carriers = defaultdict[str, list[Entry]](list)
        for entry in extract.entries:
            for name in {key(entry.name), "".join(stems(entry.name))}:
                self._units[name].append(entry)
            for stem in set(stems(entry.name)):
                self._by_stem[stem].append(entry)
            for name in {weapon.name for weapon in entry.weapons}:
                self._carriers[key(name)].append(entry)
        self._spare = by_name(extract.spare_weapons)
        self._wargear = frozenset(map(key, ["Warlord", *extract.wargear]))
        self._detachments = frozenset(map(key, extract.detachments))
        kinds = {(w.name, bool(w.range)) for entry in extract.entries for w in entry.weapons}
        self._nouns = Counter((_noun(name), shoots) for name, shoots in kinds)
        self.weapons_of = cache(lambda entry: by_name(entry.weapons))

    # Armies.

    def army_in(self, line: str) -> str | None:
        """The faction that a line names. "Chaos Space Marines" are no Space Marines."""
        said = f" {' '.join(words_of(line))} "
        named = [name for name in self._armies if f" {name} " in said]
        whole = [name for name in named if not any(name != other and name in other for other in named)]
        return self._armies[max(whole, key=said.rindex)] if whole else None

    def army_name(self, army: str) -> str:
        return self._factions[army].names[0]

    def is_an_army(self, name: str) -> bool:
        return " ".join(words_of(name)) in self._armies or key(name) in self._detachments

    def without_its_army(self, name: str) -> str:
        """As "Forgefiend" is of "World Eaters Forgefiend"."""
        parts = name.split()
        cuts = (at for at in range(min(4, len(parts) - 1), 0, -1) if self._is_a_faction(parts[:at]))
        return " ".join(parts[next(cuts, 0) :])

    def army_of(self, names: Iterable[str]) -> str | None:
        """The faction that has the most of those units."""
        votes = Counter(army for name in names for army in sorted({e.faction for e in self.units(name)}))
        return next((army for army, _ in votes.most_common(1)), None)

    def only_army_with(self, name: str) -> str | None:
        """For a name that is cut short, where nothing else tells the army."""
        armies = {entry.faction for entry in self.units(name) or self._near(name)}
        return armies.pop() if len(armies) == 1 else None

    # Units.

    def units(self, name: str) -> Sequence[Entry]:
        """Those that have just that name, in every faction."""
        names = (each for whole in (name, self.without_its_army(name)) for each in _keys(whole))
        return next((self._units[each] for each in names if each in self._units), ())

    def unit(self, name: str, army: str | None, gear: Collection[str] = ()) -> Entry | None:
        """Failing its very name, the nearest that fits the army and the listed `gear`."""
        bare = self.without_its_army(name)
        army = self.army_in(name) if bare != name else army
        family = {army, army and self._factions[army].parent}
        arms = {name for name in map(key, gear) if name in self._carriers}

        def shared(entry: Entry) -> int:
            return len(arms & self.weapons_of(entry).keys())

        def rank(entry: Entry) -> tuple[int, ...]:
            is_the_plain_one = key(entry.name) == key(f"{bare} battle tank")
            unsaid = abs(len(stems(entry.name)) - len(stems(bare)))
            return entry.faction in family, shared(entry), is_the_plain_one, -unsaid

        def is_like(entry: Entry) -> bool:
            return bool(shared(entry)) or len(stems(entry.name)) == len(stems(bare))

        exact = self.units(name)
        if any(entry.faction in family or not army for entry in exact):
            return max(exact, key=rank)
        near = [entry for entry in self._near(bare) if 2 * shared(entry) >= len(arms) + bool(arms)]
        own = [entry for entry in near if entry.faction in family or (not army and is_like(entry))]
        return max(own or exact or [entry for entry in near if shared(entry)], key=rank, default=None)

    def _near(self, name: str) -> list[Entry]:
        """Misspelt; cut short, as "terminators" is; or with a word too many."""
        said = stems(name)
        if not said or len(said) > 8:
            return []
        slips = process.extract("".join(said), self._units.keys(), scorer=fuzz.ratio, score_cutoff=SLIP)
        sharing = dict.fromkeys(entry for stem in said for entry in self._by_stem.get(stem, ()))
        shorter = [e for e in sharing if {*said} <= {*(own := stems(e.name))} and {own[0], own[-1]} & {*said}]
        longer = [e for e in sharing if {*stems(e.name)} < {*said} and len(said) <= len(stems(e.name)) + 2]
        return [entry for found, *_ in slips for entry in self._units[found]] or shorter or longer

    def _is_a_faction(self, parts: Sequence[str]) -> bool:
        return " ".join(words_of(" ".join(parts))) in self._armies

    # Weapons.

    def own_weapon(self, name: str, entry: Entry) -> tuple[Weapon, ...]:
        """Its modes. Builders add a word to some names, and players leave one out."""
        own: Mapping[str, tuple[Weapon, ...]] = self.weapons_of(entry)
        if key(name) in own or self.is_wargear(name):
            return own.get(key(name), ())
        if slip := process.extractOne(key(name), own.keys(), scorer=fuzz.ratio, score_cutoff=SLIP):
            return own[slip[0]]
        said = stems(name)
        ending = [modes for modes in own.values() if _ends_alike(said, stems(modes[0].name))]
        is_its_own = key(name) not in self._carriers or all(len(stems(m[0].name)) > len(said) for m in ending)
        return ending[0] if len(ending) == 1 and is_its_own else ()

    def weapon(self, name: str, army: str | None) -> tuple[Weapon, ...]:
        """As most units of the army have it, or else most of any."""
        carriers = self._carriers.get(key(name), ())
        family = {army, army and self._factions[army].parent}
        theirs = [
            self.weapons_of(e)[key(name)] for e in [e for e in carriers if e.faction in family] or carriers
        ]
        return Counter(theirs).most_common(1)[0][0] if theirs else self._spare.get(key(name), ())

    def body_of(self, unit: str, blades: Iterable[str]) -> tuple[str, ...]:
        """For an unknown unit: what nearly all are that have its tracks or feet, or end as it does."""
        alike = [self._carriers.get(key(name), ()) for name in blades]
        alike += (self._by_stem.get(noun, ()) for noun in stems(unit)[-1:])
        shared = (
            tuple(
                body
                for body in _BODIES
                if sum(body in e.keywords for e in each) > max(1, TELLING * len(each))
            )
            for each in alike
        )
        return next(filter(None, shared), ())

    def is_a_weapon(self, name: str) -> bool:
        return key(name) in self._carriers or key(name) in self._spare

    def is_wargear(self, name: str) -> bool:
        return key(name) in self._wargear and key(name) not in self._carriers

    def shoots(self, name: str) -> bool | None:
        """By the known weapons whose names end as this does. None if they leave it in doubt."""
        guns, blades = (self._nouns[_noun(name), shoots] for shoots in (True, False))
        return guns > blades if guns + blades > 1 and max(guns, blades) >= TELLING * (guns + blades) else None


@cache
def catalogue() -> Catalogue:
    return Catalogue(TypeAdapter(Extract).validate_json(data_set.fetching().result()))


def _keys(name: str) -> tuple[str, str]:
    return key(name), "".join(stems(name))


def _ends_alike(one: Sequence[str], other: Sequence[str]) -> bool:
    length = min(len(one), len(other))
    return length > 0 and one[-length:] == other[-length:]


def _noun(name: str) -> str:
    """The "axe" of a "power axe", and of an "axe of dismemberment"."""
    said = words_of(name)
    return _singular(next(reversed(said[: said.index("of")] if "of" in said else said), ""))
