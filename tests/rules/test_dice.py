from collections import Counter

from companion.rules.dice import Dice


def rolls(dice, count, sides=6):
    for _ in range(count):
        roll, dice = dice.roll(sides)
        yield roll


def test_every_face_comes_up_about_equally():
    counts = Counter(rolls(Dice(7), 6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_a_seed_always_rolls_the_same_since_saved_games_rely_on_it():
    assert list(rolls(Dice(1), 5)) == [4, 5, 3, 4, 1]
    assert list(rolls(Dice(2), 20)) != list(rolls(Dice(1), 20))
