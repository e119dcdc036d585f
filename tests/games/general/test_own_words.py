"""Free wordings to the general. None is among the examples."""

import pytest

ITS_SHOOTING = "enemy turn", "shooting phase"
TO_SAVE = *ITS_SHOOTING, "flash gitz shoot my terminators"
MY_SHOOTING = "my turn", "shooting phase"


@pytest.mark.parametrize(
    ("before", "said", "plain"),
    [
        (
            MY_SHOOTING,
            "the hellblasters get four wounds through on the nobz, a p three and two damage",
            "4 wounds on the nobz at minus 3 damage 2",
        ),
        (
            MY_SHOOTING,
            "lascannon wounds the trukk 2 times, minus three, D6+1 damage each",
            "2 wounds on the trukk at minus 3 damage d six plus one",
        ),
        (MY_SHOOTING, "five wounds on the warbies, no AP", "5 wounds on the warbikers"),
        (TO_SAVE, "ugh, two of those get through", "I failed two"),
        (TO_SAVE, "every single one of them fails", "I failed them all"),
        (
            ITS_SHOOTING,
            "the gitz have a shot at the intercessors, eleven inches and in cover",
            "flash gitz shoot my intercessors in cover at 11 inches",
        ),
        (
            ("my turn", "charge phase"),
            "nothing is close enough for me to charge, so it's your go",
            "enemy turn",
        ),
        (("my turn",), "the terminators flatten the gretchin", "the gretchin are destroyed"),
        (("enemy turn",), "the nobz flatten the hellblasters", "my hellblasters are destroyed"),
    ],
)
def test_a_free_wording_does_what_the_plain_one_does(general, before, said, plain):
    general.says(*before, plain)
    wanted = general.state
    general.says("undo", said)
    assert general.state == wanted


def test_a_hero_takes_no_article(player):
    player.table.start("general")
    player.says("add unit ghazghkull thraka", "add my unit 5 terminators", "enemy turn")
    reply = player.says("my terminators charged ghazghkull")
    assert reply.startswith("Your terminators: fighting Ghazghkull thraka.")
