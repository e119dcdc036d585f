from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine import priorities
from companion.engine.priorities import NOTHING, Instruction, Line, open_fact, remaining

FACTS = "abcd"
known = st.dictionaries(st.sampled_from(FACTS), st.booleans(), max_size=3)
tests = known.map(lambda facts: tuple(map(priorities.Test._make, facts.items())))
lists = st.lists(st.builds(Line, tests, st.sampled_from([*map(Instruction, "xyz")])), max_size=6).map(tuple)


def followed(lines, facts):
    return next((step for tests, step in lines if all(facts[f] == holds for f, holds in tests)), NOTHING)


@settings(max_examples=300)
@given(lists, known)
def test_what_is_left_of_a_list_comes_to_the_same_and_never_asks_what_is_known(lines, told):
    left = remaining(lines, told)
    assert open_fact(left) not in told
    for values in product((True, False), repeat=len(FACTS)):
        facts = dict(zip(FACTS, values, strict=True)) | told
        assert followed(left, facts) == followed(lines, facts)
        assert len(remaining(lines, facts)) == 1
