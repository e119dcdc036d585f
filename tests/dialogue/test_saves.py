from tests.support.player import Player


def test_with_no_game_it_offers_one(player):
    player.table.resume()
    assert "No game" in player.is_refused("undo")
    player.says("play space hulk")
    assert player.state["game"] == "hulk"


def test_several_games_are_kept_listed_and_resumed(hulk):
    hulk.says("new blip rolled 1", "new game", "new blip rolled 4")
    assert "2 saved games" in hulk.says("list games")
    hulk.says("resume game 1")
    hulk.restart()
    assert hulk.dice == {1: 1}
    assert "no saved game 9" in hulk.is_refused("resume game 9")


def test_a_resumed_game_has_its_question_and_its_last_order(hulk):
    order = hulk.says("new blip rolled 3")
    assert hulk.restart().endswith("Is there an entry behind the Marines?")
    assert hulk.says("repeat") == order


def test_deleting_is_confirmed_first(hulk):
    hulk.says("new game", "delete game 1", "no")
    assert len(hulk.store.saves()) == 2
    hulk.says("delete game 1", "yes")
    assert [save.id for save in hulk.store.saves()] == [2]


def test_playing_on_withdraws_the_offer_to_delete(hulk):
    hulk.says("delete this game", "new blip rolled 3", "yes")
    assert hulk.dice == {1: 3}


def test_two_companions_on_one_folder_lose_nothing(hulk):
    with Player(hulk.folder) as other:
        other.table.resume()
        other.says("new blip rolled 1")
        hulk.says("new blip rolled 4")
    assert hulk.dice == {1: 1, 2: 4}
