"""The attack sequence, against odds that are worked out by hand and against the data set's calculator."""

from statistics import mean

import pytest
from wh40kdc import Dataset, crunch

from companion.armies import attacks, filling_in
from companion.armies.attacks import Circumstances, Victim
from companion.armies.datasheets import Statline, Weapon
from companion.games.general.rules import volleys
from companion.games.general.rules.cup import Cup
from companion.rules.dice import Dice

MARINES = Victim(Statline(6, 4, 3, 2, 6, 2), 10, frozenset({"infantry"}))
NEAR, STILL = Circumstances(at_half_range=True), Circumstances(stood_still=True)


def gun(*abilities, strength=4, attacks="2"):
    return Weapon("Gun", 24, strength, attacks, hits_on=3, abilities=abilities)


@pytest.mark.parametrize(
    ("weapon", "case", "wounds"),
    [
        (gun(), attacks.USUAL, 2 * 4 / 6 * 3 / 6),
        (gun(strength=8), attacks.USUAL, 2 * 4 / 6 * 5 / 6),
        (gun(strength=2), attacks.USUAL, 2 * 4 / 6 * 1 / 6),
        (gun(attacks="D6"), attacks.USUAL, 3.5 * 4 / 6 * 3 / 6),
        (gun("torrent"), attacks.USUAL, 2 * 3 / 6),
        (gun("rapid fire 2"), NEAR, 4 * 4 / 6 * 3 / 6),
        (gun("rapid fire 2"), attacks.USUAL, 2 * 4 / 6 * 3 / 6),
        (gun("heavy"), STILL, 2 * 5 / 6 * 3 / 6),
        (gun("blast"), attacks.USUAL, 4 * 4 / 6 * 3 / 6),
        (gun("sustained hits 2"), attacks.USUAL, 2 * 6 / 6 * 3 / 6),
        (gun("lethal hits"), attacks.USUAL, 2 * (1 / 6 + 3 / 6 * 3 / 6)),
        (gun("twin linked"), attacks.USUAL, 2 * 4 / 6 * 3 / 4),
        (gun("anti infantry 2"), attacks.USUAL, 2 * 4 / 6 * 5 / 6),
        (gun(), Circumstances(in_cover=True), 2 * 3 / 6 * 3 / 6),
        (gun("ignores cover"), Circumstances(in_cover=True), 2 * 4 / 6 * 3 / 6),
        (gun(), Circumstances(to_hit=-2, to_wound=1), 2 * 3 / 6 * 4 / 6),
        (gun(), Circumstances(is_overwatch=True), 2 * 1 / 6 * 3 / 6),
        (gun(), Circumstances(hits_again=1), 2 * (4 / 6 + 1 / 6 * 4 / 6) * 3 / 6),
        (
            gun(),
            Circumstances(hits_again=5, wounds_again=1),
            2 * (1 - (2 / 6) ** 2) * (3 / 6 + 1 / 6 * 3 / 6),
        ),
        (gun("twin linked"), Circumstances(wounds_again=1), 2 * 4 / 6 * (1 - (3 / 6) ** 2)),
    ],
)
def test_the_wounds_come_out_at_their_exact_odds(weapon, case, wounds):
    cup = Cup(Dice(1))
    rolled = mean(volleys.roll(cup, weapon, MARINES, case).total() for _ in range(1500))
    assert attacks.expected(weapon, MARINES, case).wounds == pytest.approx(wounds)
    assert rolled == pytest.approx(wounds, abs=0.08)


def test_a_devastating_wound_allows_no_save():
    cup = Cup(Dice(1))
    rolled = [volleys.roll(cup, gun("devastating wounds"), MARINES, attacks.USUAL) for _ in range(1500)]
    unsavable = mean(sum(count for blow, count in each.items() if blow.ap is None) for each in rolled)
    assert unsavable == pytest.approx(2 * 4 / 6 * 1 / 6, abs=0.04)


def test_in_tenth_edition_cover_helps_the_save_but_never_a_three_up_against_no_ap():
    case, piercing = Circumstances(in_cover=True, cover_helps_the_save=True), Weapon("", 24, 4, ap=2)
    assert attacks.needs(gun(), MARINES, case) == attacks.needs(gun(), MARINES)
    assert (attacks.needs(piercing, MARINES).save, attacks.needs(piercing, MARINES, case).save) == (5, 4)


def test_the_data_sets_calculator_agrees():
    data, compared = Dataset.embedded(), 0
    for name in "Hellblaster Squad", "Necron Warriors", "Termagants", "Flash Gitz", "Tyrannofex", "Immortals":
        ours = {weapon.name.lower(): weapon for weapon in filling_in.looked_up(name, 0, []).datasheet.weapons}
        for theirs in (w.raw for w in data.units.find(name).weapons if len(w.raw["profiles"]) == 1):
            for target in ("Boyz", "Terminator Squad", "Land Raider") * (theirs["name"].lower() in ours):
                sheet = filling_in.looked_up(target, 0, []).datasheet
                expected = attacks.expected(
                    ours[theirs["name"].lower()], Victim.of(sheet, sheet.stats, sheet.models)
                )
                stages = crunch(
                    {
                        "attacker": {"weapon": theirs, "profileIndex": 0},
                        "target": {
                            "unit": data.units.find(target).raw,
                            "profileIndex": 0,
                            "modelCount": sheet.models,
                        },
                        "modelsFiring": 1,
                        "buffs": [],
                        "context": {
                            "phase": "fight" if theirs["profiles"][0]["range"] == "Melee" else "shooting"
                        },
                    },
                    data,
                )["stages"]
                by_name = {stage["name"]: stage["expected"] for stage in stages}
                wanted = by_name["hits"], by_name["wounds"], by_name["unsaved"]
                assert expected == pytest.approx(wanted), (theirs["name"], target)
                compared += 1
    assert compared > 25
