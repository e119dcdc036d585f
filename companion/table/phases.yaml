# The clock of a skirmish. A game adds any phases of its own to the list.
language: en

lists:
  phase:
    values:
      - {in: movement, out: movement}
      - {in: shooting, out: shooting}
      - {in: assault, out: assault}

intents:
  turn_of:
    data:
      - sentences:
          - "[(it's|start|begin)] [the] (enemy|opponent|a i|ai|their|your)['s] (turn|go)"
          - (i'm done|that's me done|over to you) [((their|your) (turn|go)|over to you)]
          - (end [of] my turn|[that's] my (turn|go) [<is>] (over|done|finished))
        slots: {side: enemy}
        metadata: {example: enemy turn}
      - sentences:
          - "[(it's|start|begin)] (my|our|[the] (player|maniple)['s]) (turn|go)"
          - (end [of] (their|your) turn|[that's] (their|your) (turn|go) [<is>] (over|done|finished))
        slots: {side: player}
        metadata: {example: my turn}
  phase:
    data:
      - sentences:
          - "[(it's|start|begin|on to|onto|go to)] [the] [(my|our)] {phase} phase"
          - (on to|onto|go to|time for|that's everyone moved) {phase}
        metadata: {example: shooting phase}
      - sentences: [shooting]
        slots: {phase: shooting}
      - sentences: [movement]
        slots: {phase: movement}
      - sentences: ["(combat|charge|fight) phase"]
        slots: {phase: assault}
      - sentences: ["(start|begin) [the] (battle|game)"]
