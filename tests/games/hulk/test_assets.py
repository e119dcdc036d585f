def posts(hulk):
    return [blip["guarding"] for blip in hulk.state["blips"].values()]


def guards(count):
    return ["new blip rolled 6"] * count


def test_a_fifth_guard_goes_to_the_next_asset(hulk):
    hulk.says("the assets are the nest, then the reactor, then the bridge", *guards(5))
    assert posts(hulk) == ["nest"] * 4 + ["reactor"]


def test_a_fifth_guard_prefers_a_threatened_asset(hulk):
    hulk.says("add assets nest and reactor and bridge", "the bridge is threatened", *guards(5))
    assert posts(hulk) == ["nest"] * 4 + ["bridge"]


def test_with_no_room_anywhere_a_guard_reinforces(hulk):
    hulk.says("add asset nest", *guards(5))
    assert hulk.dice[5] == 5


def test_revealed_models_take_a_place_each(hulk):
    hulk.says("add assets nest and reactor", *guards(3), "blip 1 is 3 genestealers")
    assert posts(hulk) == ["nest", "nest", "reactor"]


def test_guards_move_on_when_their_asset_is_destroyed(hulk):
    hulk.says("add assets nest and reactor", "new blip rolled 1", *guards(1), "the nest is destroyed")
    assert posts(hulk) == [None, "reactor"]
    hulk.says("reactor is destroyed")
    assert hulk.dice == {1: 4, 2: 5}


def test_ranking_moves_the_guards(hulk):
    hulk.says("add assets nest and reactor", *guards(1), "make the reactor the most important")
    assert posts(hulk) == ["reactor"]


def test_it_asks_about_assets_once(hulk):
    hulk.says(*guards(1))
    assert "protect" in hulk.question
    hulk.says("marine turn", *guards(1))
    assert hulk.question is None


def test_the_answer_can_name_any_asset(hulk):
    hulk.says(*guards(1), "the Ørb of Doom")
    assert posts(hulk) == ["ørb of doom"]
    hulk.says("ØRB OF DOOM is destroyed")
    assert hulk.dice == {1: 4}


def test_an_unknown_or_doubled_asset_is_refused(hulk):
    hulk.says("add asset nest")
    assert "no asset called reactor" in hulk.is_refused("the reactor is destroyed")
    assert "already" in hulk.is_refused("add asset nest")


def test_the_players_count_of_guards_and_a_threat_can_be_taken_back(hulk):
    hulk.says(
        "add assets nest and hive and bridge", "there are four around the nest", "the bridge is threatened"
    )
    assert "guard the bridge" in hulk.says("new blip rolled 6")
    assert "guard the hive" in hulk.says("the bridge is safe", "new blip rolled 6")
    assert "guard the nest" in hulk.says("nobody is guarding the nest", "new blip rolled 6")
