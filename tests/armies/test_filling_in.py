"""An army that was saved with no datasheets."""

from companion.armies import filling_in
from companion.armies.profiles import Profile


def test_it_is_filled_in_from_its_names_and_keeps_what_the_player_said():
    tank, havocs, stranger = filling_in.filled_in(
        [
            Profile("land raider", "support"),
            Profile("havocs", "melee", max_range=30),
            Profile("zorblax", "hybrid"),
        ]
    )
    assert (tank.datasheet.stats.toughness, tank.vehicle, tank.transport, tank.max_range) == (
        12,
        True,
        True,
        48,
    )
    assert (havocs.type, havocs.max_range, havocs.datasheet.models) == ("melee", 30, 5)
    assert (stranger.datasheet.stats, stranger.max_range) == (None, None)
