"""Opponent files for the tests."""

from companion.games.skirmish import files

PACK = """\
name: Wolf Pack
phases: [movement, attack]
facts:
  scent: {ask: "Can {name} see you?", when: it can see you}
  near: {ask: "Is {name} within {leap} inches of you?", when: "you are within {leap} inches"}
types:
  wolf: {leap: 7, roll: {1-2: circle, 3-6: lunge}}
  alpha wolf: {leap: 10, order: lunge}
orders:
  circle:
    movement: [do: keep its distance]
  lunge:
    movement:
      - {if: [scent, near], do: leap at the nearest throat}
      - {if: not scent, do: follow the trail}
      - do: "lope {leap} inches closer"
    attack:
      - {if: near, do: bite}
"""


def against(player, text=PACK, *lines):
    """Gives the last reply."""
    greeting = player.table.start("skirmish", files.imported(text.encode(), "test.yaml")).reply
    return player.says(*lines) if lines else greeting
