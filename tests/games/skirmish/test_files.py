"""Opponent files as people write and save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine import reading
from companion.files import BadFile
from companion.games.skirmish import files
from tests.support.command import rows, run
from tests.support.opponents import PACK


def read(text):
    return files.imported(text.encode() if isinstance(text, str) else text, "pack.yaml")


def changed(old, new):
    assert PACK.count(old) == 1
    return PACK.replace(old, new)


MISTAKES = [
    (changed("3-6: lunge", "3-5: lunge"), 7, "no order or result for a roll of 6"),
    (changed("3-6: lunge", "2-6: lunge"), 7, "2 is in this table twice"),
    (changed("3-6: lunge", "3-8: lunge"), 7, "A D6 never comes to 8"),
    (changed("3-6: lunge", "3-6: lung"), 7, "Did you mean lunge?"),
    (changed("3-6: lunge", "3-6:lunge"), 7, "needs a space after its colon"),
    (changed("3-6: lunge", "3-6: "), 7, "This roll has no order"),
    (changed("roll: {1-2", "rol: {1-2"), 7, "Did you mean roll?"),
    (changed("leap: 7,", "leap: 7, die: D7x,"), 7, "no die that I have"),
    (changed("leap: 7, ", ""), 7, "The type wolf has no leap, which the order lunge needs"),
    (changed("leap: 10, order: lunge", "leap: 10"), 8, "needs just one of these"),
    (changed("not scent", "not sent"), 15, "no fact 'sent'. Did you mean scent?"),
    (changed("follow the trail", "go to 4"), 15, "There is no step"),
    (
        changed("follow the trail", "folow the trail") + "steps: {follow the trail: [sniff]}",
        15,
        "Did you mean follow",
    ),
    (changed("leap: 7,", "leap: 7, modifer: +1,"), 7, "Did you mean modifier?"),
    (changed("leap: 7,", "leap: far,"), 7, "no leap in inches"),
    (changed("leap: 7,", "leap: 7, fierce,"), 7, "has nothing after it"),
    (PACK + "rules: {cover: It stays put, even to charge.}", 19, "words with a comma need quotes"),
    (PACK + "surprises:\n  - A {leap} foot wall.", 20, "can have no value in braces"),
    (PACK + "conditions: {stunned: misses a turn}", 19, "as in: pinned: {order: nothing"),
    (changed("not scent", "[near, scent]"), 15, "can never be reached: the lines above"),
    (changed("not scent", "[near, not near]"), 15, "can never be reached"),
    (changed("not scent", "!scent"), 15, "For a negative, write: not"),
    (changed("{if: not scent, do: follow the trail}", "do: follow"), 16, "a line above it has no 'if'"),
    (changed("    attack:", "      - do: sit\n    attack:"), 17, "can never be reached"),
    (changed("follow the trail", "follow the trail, nose down"), 15, "words with a comma need quotes"),
    (changed("follow the trail", "follow {name}"), 15, "need quotes"),
    (changed('"lope {leap}', '"lope {laep}'), 16, "Did you mean leap?"),
    (changed('"lope {leap}', '"lope {leap.__class__}'), 16, "There is no value"),
    (changed('"lope {leap}', '"lope {leap'), 16, "no partner"),
    (changed('"lope {leap} inches closer"', "go for target #2"), 16, "A # begins a comment"),
    (changed("    attack:", "    atack:"), 17, "no phase 'atack'. Did you mean attack?"),
    (changed("    attack:", "    Movement:"), 17, "is here twice. It is on line 13 too"),
    (changed("    attack:", "\tattack:"), 17, "indented with a tab"),
    (changed("    attack:", "   attack:"), 17, "Check the indent"),
    (changed('"Can {name} see you?", when: it can see you', '"Does it smell?"'), 4, "lacks its 'when'"),
    (changed("Wolf Pack", "Wolf\x1b[2JPack"), 1, "control character"),
    (changed("Wolf Pack", "!!python/object/apply:os.system [ls]"), 1, "tags"),
    (changed("phases:", "fases:"), 2, "Did you mean phases?"),
    (changed("attack]", "over]"), 2, "is taken"),
    (PACK + "steps:\n  a: [{if: near, do: b}]\n  b: [a]\n", 21, "leads back to itself"),
    (PACK + "waves: {roll: {1-6: 2 wolfs and a bear}}\n", 19, "no type 'bear'"),
    (PACK + "win: {hold: den}\n", 19, "no objective 'den'"),
    (PACK + "example: {grey: wolf, black: wolf, in reserve}\n", 19, "need quotes"),
    (PACK + "conditions: {near: {}}\n", 19, "'near' is a fact"),
    (PACK + "---\nname: Another\n", 20, "A second document"),
    ("Havocs (125 points)", 1, "no opponent file"),
    ("name: Nobody\n", 1, "lacks its 'types'"),
    ("a: " + "[" * 30 + "]" * 30, 1, "nested"),
    ("#" * 100_001, 1, "up to 100,000 characters"),
]


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES, ids=[cause for *_, cause in MISTAKES])
def test_a_mistake_gets_its_line_and_its_cause(text, line, cause):
    with pytest.raises(BadFile) as refusal:
        read(text)
    assert str(refusal.value).startswith(f"pack.yaml, line {line}: ")
    assert cause in str(refusal.value)


def test_aliases_that_multiply_are_refused():
    levels = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(12))
    with pytest.raises(BadFile, match="With its aliases written out"):
        read(f"l0: &l0 [x, x, x]\n{levels}")


def test_a_line_that_what_follows_from_a_fact_rules_out_is_never_reached():
    lines = "      - {if: scent, do: growl}\n      - {if: near, do: bite}"
    text = changed("      - {if: near, do: bite}", lines)
    assert read(text)
    with pytest.raises(BadFile, match="line 19: This line can never be reached"):
        read(text.replace('{leap} inches"}', '{leap} inches", implies: scent}'))


SAME = {
    "Windows": PACK.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": PACK.encode("utf-16"),
    "tabs": PACK.replace("  ", "\t"),
    "curly quotes": PACK.replace(' "', " \u201c").replace('"', "\u201d"),
    "dashes": PACK.replace("1-2", "1\u20132").replace("  - ", "  \u2013 "),
    "hard spaces": PACK.replace("  ", "\u00a0\u00a0"),
    "capitals": PACK.replace("types", "Types")
    .replace("3-6: lunge", "3-6: Lunge")
    .replace("[scent", "[Scent"),
    "spans": PACK.replace("1-2", "2 or less").replace("3-6", "3+"),
    "and": PACK.replace("[scent, near]", "scent and near"),
    "just the question": changed('{ask: "Can {name} see you?", when: it can see you}', "Can {name} see you?"),
    "then and else": changed("do: follow the trail}\n      - do:", "then: follow the trail}\n      - else:"),
    "no brackets": changed("[movement, attack]", "movement, attack"),
    "one curly pair": changed("do: bite", "do: \u201cbite\u201d").replace(
        "it can see you", "\u2018it can see you\u2019"
    ),
    "from a chat": f"```yaml\n{PACK}```\n",
    "markers": f"---\n{PACK}...\n",
}


@pytest.mark.parametrize("saved", SAME.values(), ids=SAME)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved):
    assert read(saved).panels == read(PACK).panels


def test_words_that_yaml_would_take_for_something_else_stay_words():
    text = (
        PACK.replace("circle", "no").replace("lunge", "on").replace("scent", "off").replace("bite", "12:30")
    )
    opponent = reading.parse(text)
    assert opponent.types["wolf"].orders == ("no", "on")
    assert opponent.left_of("on", "attack", {"near": True})[0].step.words == "12:30"
    assert opponent.left_of("on", "movement", {"off": False})[0].step.words == "follow the trail"


def test_an_accent_may_be_a_character_of_its_own():
    assert read(changed("Wolf Pack", "Meute de Lie\u0300ge")).name == "Meute de Li\u00e8ge"


def test_an_alias_and_a_merge_share_what_is_written_once():
    text = changed("  wolf: {", "  wolf: &wolf {").replace("orders:", "  cub: {<<: *wolf, leap: 3}\norders:")
    cub, wolf = (reading.parse(text).types[name] for name in ("cub", "wolf"))
    assert (cub.table, cub.values) == (wolf.table, {"leap": "3"})


@given(st.data())
def test_any_damage_to_a_file_gives_an_opponent_or_a_reason(data):
    text = data.draw(st.sampled_from([PACK, *files.shipped().values()]))
    for _ in range(3):
        at, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 30))
        text = text[:at] + data.draw(st.text("{}[]:,-&*#'\"\n ax1", max_size=4)) + text[at + length :]
    try:
        outcome = read(text).notes[0]
    except BadFile as refusal:
        outcome = str(refusal)
    assert outcome.startswith("pack.yaml, line ") or "order" in outcome


def test_the_command_plays_a_file_and_keeps_it_when_the_file_has_gone(tmp_path):
    (file := tmp_path / "pack.yaml").write_text(PACK)
    typed = "add unit grey wolf\nenemy turn\ngrey rolled four\n"
    played = rows("play", "--opponent", file, "--text", "--json", typed=typed)
    assert {"type": "wolf", "action": "lunge"}.items() <= played[-1]["state"]["units"]["grey"].items()
    file.unlink()
    resumed, order = rows("--text", "--json", typed="grey can't see me\n")
    assert (resumed["reply"][:18], order["reply"]) == (
        "Back to Wolf Pack,",
        "It cannot see you. Grey: follow the trail.",
    )
    assert "Wolf Pack" in run("opponents").stdout
    assert run("opponents", "wolf pack").stdout == PACK


def test_the_command_refuses_a_bad_file_and_starts_no_game(tmp_path):
    (file := tmp_path / "pack.yaml").write_text(MISTAKES[0][0])
    for arguments in ("play", "--text", "--opponent", file), ("opponents", "--check", file):
        done = run(*arguments)
        assert (done.returncode, "line 7" in done.stderr) == (1, True)
    assert rows("games", "--json") == []


@pytest.mark.parametrize(
    ("game", "lines", "order"),
    [
        (
            "solo",
            "cultists rolled 4\nthe target is nine inches away",
            "9 inches. Cultists: back off to 12 inches from the",
        ),
        ("maniple", "alpha can't see anything", "Out of sight. Alpha: make for the enemy edge."),
    ],
)
def test_a_copy_of_a_built_in_opponent_plays_by_itself(tmp_path, game, lines, order):
    (file := tmp_path / "mine.yaml").write_text(run("opponents", game).stdout)
    played = rows(
        "play", "--opponent", file, "--text", "--json", typed=f"set up the example\nenemy turn\n{lines}\n"
    )
    assert played[-1]["reply"].startswith(order)
