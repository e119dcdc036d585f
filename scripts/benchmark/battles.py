"""The general against the solo opponent's dice table, with the same army, on a simple simulated table."""

import math
import random
import tempfile
import time
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import median

from companion.armies.attacks import Circumstances
from companion.armies.profiles import Entry, Target
from companion.engine.rules import objectives
from companion.games.general import armies, wording
from companion.games.general.game import GAME
from companion.games.general.rules import army, book, combat, scoring, turns, volleys, worth
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import Battle, Gait, HouseRules, Motive
from companion.games.solo.rules.state import ACTION_TABLE, Action
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.dice import Dice
from scripts.benchmark.bench import share
from tests.support.player import Player

GAMES = 500
ARMIES = (
    "Space Marines\nCaptain\n10 Intercessors\n5 Assault Intercessors\n5 Hellblasters\n5 Terminators\n"
    "3 Outriders\n5 Scouts\nBallistus Dreadnought\nGladiator Lancer",
    "Orks\nWarboss\n20 Boyz\n10 Boyz\n5 Nobz\n3 Warbikers\n5 Flash Gitz\n11 Gretchin\nDeff Dread\n"
    "5 Stormboyz",
    "Necrons\nOverlord\n20 Necron Warriors\n10 Immortals\n3 Skorpekh Destroyers\n3 Canoptek Scarab Swarms\n"
    "Doomsday Ark\n3 Tomb Blades\nCanoptek Doomstalker\n5 Lychguard",
    "Tyranids\nHive Tyrant\n20 Termagants\n10 Hormagaunts\n10 Gargoyles\n5 Genestealers\nExocrine\n"
    "Tyrannofex\n3 Zoanthropes\nScreamer-Killer",
    "Astra Militarum\nCadian Castellan\n10 Cadian Shock Troops\n10 Cadian Shock Troops\n10 Kasrkin\n"
    "3 Bullgryn Squad\nLeman Russ Battle Tank\nBasilisk\nScout Sentinels\n5 Attilan Rough Riders\nHellhound",
)
# In inches. The general's edge is at the foot of a table of 60 by 44.
MARKERS = {"camp": (30, 6), "west": (10, 22), "middle": (30, 22), "east": (50, 22), "fort": (30, 38)}
FRONT = {Side.ENEMY: 10, Side.PLAYER: 34}
FOOTPRINT = 2
"""From a unit's middle to its edge."""
IN_SIGHT, IN_COVER = 0.6, 0.5
"""The odds, for each pair of units in each phase."""


def battles(bench):
    games = GAMES // bench.every
    for difficulty in reversed(book.DIFFICULTIES):
        fought = [
            Table(ARMIES[n % len(ARMIES)], difficulty, 1000 * bench.seed + n).fight() for n in range(games)
        ]
        winners, leads = Counter(map(scoring.winner, fought)), [*map(scoring.score, fought)]
        lead = sum(each.enemy - each.player for each in leads) / games
        figures = (
            f"won {share(winners[Side.ENEMY], games)}, drew {winners[None]}, by {lead:.1f} points on average"
        )
        bench.report(f"The general on {difficulty}, against the dice table", figures)


def big_battle(bench):
    """Typed replies with 25 units a side, each saved."""
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        player.table.start("general")
        units = [line for listed in ARMIES for line in listed.split("\n")[2:]]
        player.says(*(f"add {unit if unit[0].isdigit() else f'unit {unit}'}" for unit in units[:25]))
        player.says(
            *(f"add my unit {unit}" for unit in units[-25:]), "the objectives are ruin and tower and hill"
        )
        times = []
        for number in range(1, 1 + book.ROUNDS):
            turn = [
                "enemy turn",
                "movement phase",
                "shooting phase",
                f"unit {number} shoots my unit {number}",
            ]
            for line in *turn, "charge phase", "fight phase", "my turn", f"unit {number + 5} is destroyed":
                began = time.perf_counter()
                player.table.say(line)
                times.append(1000 * (time.perf_counter() - began))
    bench.report(
        "A reply with 25 units a side", f"median {median(times):.0f} ms, at worst {max(times):.0f} ms"
    )


@cache
def _profiles(listed):
    """Everyone starts on the table and on foot."""
    return [replace(each, entry=Entry.DEPLOYED, transport=False) for each in armies.from_words(listed)]


class Table:
    """Each unit is a point. The general is told only what a player would tell it."""

    def __init__(self, listed, difficulty, seed):
        self.rng, game = random.Random(seed), Battle(Dice(seed), rules=HouseRules(difficulty=difficulty))
        for side in Side:
            game = army.muster(game, _profiles(listed), side)
        for name in MARKERS:
            game = objectives.add(game, name)
        self.game = objectives.amend(objectives.amend(game, 1, home_of=Side.ENEMY), 5, home_of=Side.PLAYER)
        self.at, self.markers, self.actions = {}, [*MARKERS.values()], {}
        theirs = self.game.bodies(Side.PLAYER)
        cheap_control = sorted(
            theirs, key=lambda u: worth.of_unit(game, u) / (scoring.control_of(game, u) + 0.1)
        )
        self.seekers = [unit.name for unit in cheap_control[: len(MARKERS)]]
        """The dice table's units that have the command order Objective."""
        self._deploy()

    def fight(self):
        side = self.rng.choice([*Side])
        while self._say("turn_of", side=side.value):
            (self._generals_turn if side == Side.ENEMY else self._tables_turn)()
            self._fight_phase()
            side = side.other
        return self.game

    def _say(self, intent, **slots):
        """Whether the battle goes on."""
        if self.game.clock.phase != Phase.OVER:
            self.game = GAME.play(self.game, [Command.of(intent, **slots)], ()).state
        return self.game.clock.phase != Phase.OVER

    def _deploy(self):
        self._say("deploy")
        for unit in self.game.bodies(Side.ENEMY):
            across = self.markers[unit.heading_for - 1][0] if unit.heading_for else self.rng.uniform(15, 45)
            self.at[unit.name] = self.markers[0] if unit.objective else (across, FRONT[Side.ENEMY])
        for unit in self.game.bodies(Side.PLAYER):
            self.at[unit.name] = 20 * self.rng.randrange(3) + self.rng.uniform(5, 15), FRONT[Side.PLAYER]
        self.at[self.seekers[0]] = self.markers[-1]
        self._report_places()

    # The general's units do as they are told.

    def _generals_turn(self):
        self._say("phase", phase=book.MOVEMENT)
        for unit in self._bodies(Side.ENEMY):
            inches, target = unit.stats.move + (unit.roll or 0), self._first_of(unit, unit.targets[:1])
            if unit.gait == Gait.FALL_BACK:
                self._walk(unit, self.markers[0], inches)
            elif unit.gait in (Gait.MOVE, Gait.ADVANCE) and unit.heading_for:
                self._walk(unit, self.markers[unit.heading_for - 1], inches)
            elif unit.gait in (Gait.MOVE, Gait.ADVANCE) and target:
                keeps_off = worth.reach(self.game, unit) * 0.8 if unit.motive == Motive.FIRE else 2
                self._close(unit, target, inches, keeps_off)
        self._report_places()
        self._say("phase", phase=book.SHOOTING)
        for unit in self._bodies(Side.ENEMY):
            if wording.order(self.game, unit):
                self._shoot(unit, unit.targets[: 0 if worth.has_only_pistols(self.game, unit) else 2])
        self._say("phase", phase=book.CHARGE)
        for unit in self._bodies(Side.ENEMY):
            takes_any = len(unit.prey) == len(self.game.bodies(Side.PLAYER))
            named = [*unit.prey[:1], *(foe.name for foe in self._foes(unit))] if takes_any else unit.prey[:2]
            if unit.prey:
                self._charge(unit, named, unit.charge_roll)

    # The other side's units roll on the solo opponent's table, and go for whatever is nearest.

    def _tables_turn(self):
        for unit in self._bodies(Side.PLAYER):
            if army.is_shaken(self.game, unit):
                fails = self._dice(2) < army.leadership(self.game, unit)
                self.game = turns.shock(self.game, unit.name, fails)
        for unit in self._bodies(Side.PLAYER):
            self.actions[unit.name] = action = self.rng.choice(ACTION_TABLE[unit.profile.type])
            if action == Action.HOLD:
                self.game = self.game.amend(unit.name, gait=Gait.STAY)
            elif not unit.fighting:
                self._act(unit, action)
        self._report_places()
        for unit in self._bodies(Side.PLAYER):
            hunts_armour = unit.profile.primary == Target.VEHICLES
            if turns.may_shoot(self.game, unit):
                self._shoot(unit, [foe.name for foe in self._foes(unit) if foe.is_big == hunts_armour])
        for unit in self._bodies(Side.PLAYER):
            goes_in = self.actions.get(unit.name) in (Action.CHARGE, Action.ENGAGE) and unit.profile.charges
            if goes_in and not unit.fighting and unit.gait != Gait.ADVANCE:
                self._charge(unit, [foe.name for foe in self._foes(unit)[:1]], self._dice(2))

    def _act(self, unit, action):
        """It runs if it would have nothing to shoot or charge."""
        if not (foes := self._foes(unit)):
            return
        reach = worth.reach(self.game, unit)
        runs = self._apart(unit, foes[0]) > unit.stats.move + max(reach, book.LONGEST_CHARGE)
        inches = unit.stats.move + runs * self._dice(1)
        self.game = self.game.amend(unit.name, gait=Gait.ADVANCE if runs else Gait.MOVE)
        if unit.name in self.seekers:
            numbers = range(1, len(MARKERS) + 1)
            free = [n for n in numbers if n == unit.objective or scoring.holder(self.game, n) != Side.PLAYER]
            nearest = min(free or numbers, key=lambda n: math.dist(self.at[unit.name], self.markers[n - 1]))
            self._walk(unit, self.markers[nearest - 1], inches)
        else:
            keeps_off = (unit.profile.half_range or reach) if action == Action.MOVE_AND_FIRE else 2
            self._close(unit, foes[0], inches, keeps_off)

    # What is the same for both.

    def _bodies(self, side):
        """Each as it is when its time comes."""
        for unit in self.game.bodies(side):
            if unit.name in self.game.by_name and self.game.clock.phase != Phase.OVER:
                yield self.game.unit(unit.name)

    def _foes(self, unit):
        return sorted(self.game.bodies(unit.side.other), key=lambda foe: self._apart(unit, foe))

    def _first_of(self, unit, names):
        return next(map(self.game.unit, names), None) or next(iter(self._foes(unit)), None)

    def _apart(self, unit, other):
        return max(0, math.dist(self.at[unit.name], self.at[other.name]) - 2 * FOOTPRINT)

    def _dice(self, count):
        return sum(self.rng.randint(1, 6) for _ in range(count))

    def _walk(self, unit, to, inches):
        here = self.at[unit.name]
        part = min(1, inches / (math.dist(here, to) or 1))
        self.at[unit.name] = tuple(start + part * (end - start) for start, end in zip(here, to, strict=True))

    def _close(self, unit, foe, inches, keeps_off):
        self._walk(unit, self.at[foe.name], min(inches, max(0, self._apart(unit, foe) - keeps_off)))

    def _report_places(self):
        def place(unit):
            near = (
                n
                for n, at in enumerate(self.markers, 1)
                if math.dist(self.at[unit.name], at) <= 3 + FOOTPRINT
            )
            return next(near, None)

        bodies = (unit for side in Side for unit in self.game.bodies(side))
        self.game = self.game.with_units(replace(unit, objective=place(unit)) for unit in bodies)

    def _shoot(self, unit, named):
        """At the first of those that it can see, or else at the nearest."""
        reach, game = worth.reach(self.game, unit), self.game
        seen = [
            foe
            for foe in self._foes(unit)
            if foe.name in unit.fighting
            or (
                self._apart(unit, foe) <= reach
                and (unit.is_big or not unit.fighting)
                and (foe.is_big or not foe.fighting)
                and self.rng.random() < IN_SIGHT
            )
        ]
        if target := next(
            (game.unit(name) for name in named if game.by_name.get(name) in seen), None
        ) or next(iter(seen), None):
            case = Circumstances(stood_still=unit.gait == Gait.STAY, in_cover=self.rng.random() < IN_COVER)
            self._attack(unit, target, case, self._apart(unit, target))

    def _charge(self, unit, named, roll):
        foes = (self.game.by_name.get(name) for name in named)
        reach = min(book.LONGEST_CHARGE, roll + self.game.edition.engagement)
        if foe := next((foe for foe in foes if foe and self._apart(unit, foe) <= reach), None):
            self._close(unit, foe, reach, 0)
            self.game = combat.engage(self.game, unit.name, foe.name).amend(unit.name, charged=True)
            self._report_places()

    def _fight_phase(self):
        while self.game.clock.phase != Phase.OVER and (units := combat.next_to_fight(self.game)):
            self.game = combat.fought(self.game, units[0].name)
            self._attack(
                units[0], self.game.unit(units[0].fighting[0]), Circumstances(charged=units[0].charged), None
            )

    def _attack(self, unit, target, case, inches):
        game, victim, cup = self.game, worth.victim(target, target.models), Cup(self.game.dice)
        case = volleys.with_its_edge(game, unit, case)
        used = volleys.weapons(game, unit, victim, in_melee=inches is None, inches=inches)
        for leader in game.whole(target)[1:]:
            self.at[leader.name] = self.at[target.name]
        game, _ = volleys.suffer(
            game, cup, target.name, volleys.roll_all(cup, used, victim, case, inches), case
        )
        self.game = turns.settle(replace(game, dice=cup.dice))
