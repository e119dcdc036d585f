"""The examples, and what is made from them."""

import re

import numpy as np
import pytest

from companion.language import encoder, sentences
from companion.language.language import Language
from companion.language.meanings import GARBLED, TALK, Role, blanks
from companion.language.reading import read
from scripts.training import examples, word_pairs
from scripts.training.lessons import Course

COURSES = examples.courses()
each_course = pytest.mark.parametrize("folder", COURSES, ids=lambda folder: folder.name)


def test_the_encoder_was_trained_on_todays_examples():
    assert encoder.shipped().digest == examples.digest(), "Run scripts/train."


@each_course
def test_the_word_pairs_are_those_of_todays_examples(folder, tmp_path):
    word_pairs.write(COURSES[folder], tmp_path / "new.npz")
    new, kept = np.load(tmp_path / "new.npz"), np.load(folder / sentences.WORD_PAIRS)
    assert all(np.array_equal(new[part], kept[part]) for part in new), "Run scripts/train."


@each_course
def test_every_meaning_is_a_sentence_of_the_game(folder):
    course = Course(COURSES[folder])
    known = course.language.sentences
    names = {
        "fallen": {"havocs": 1, "boyz": 2},
        "game": {"solo": "solo", "maniple": "maniple"},
        "mission": {"mission one": "one"},
    }
    languages = [
        Language(known, topic, names) for topic in {None, *(t for f in known.forms for t in f.only_after)}
    ]
    plains = {each.plain for line in examples.phrasings(folder) for each in line.clauses} - {TALK, GARBLED}
    assert not [p for p in plains if not any(read(each, course.filled(p), typed=False) for each in languages)]


@each_course
def test_every_phrasing_has_the_amounts_that_its_meaning_needs(folder):
    for each in (each for line in examples.phrasings(folder) for each in line.clauses):
        needed = {name for name, blank in blanks(each.plain).items() if blank.role != Role.SUBJECT}
        assert needed <= {*re.findall(r"\{(\w+)\}", each.text)}, each


def test_lessons_are_repeatable_and_have_a_role_for_each_token():
    first, second = (
        [course.lesson() for _ in range(300)] for course in (Course([*COURSES.values()][-1]) for _ in "ab")
    )
    assert first == second
    clauses = [clause for lesson in first for clause in lesson.clauses]
    assert all(token.kind or not role for c in clauses for token, role in zip(c.tokens, c.roles, strict=True))
    assert {Role.SUBJECT, Role.AMOUNT} <= {role for clause in clauses for role in clause.roles}
