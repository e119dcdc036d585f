from companion.rules.decisions import If, decide

TREE = If("seen", If("near", "charge", "fire"), If("near", "charge", "run"))


def test_with_no_facts_the_tree_is_whole():
    assert decide(TREE, {}) == TREE


def test_a_fact_settles_its_fork_at_any_depth():
    assert decide(TREE, {"seen": False}) == If("near", "charge", "run")
    assert decide(TREE, {"near": False}) == If("seen", "fire", "run")


def test_a_fork_whose_sides_agree_is_not_asked():
    assert decide(TREE, {"near": True}) == "charge"
