# The clock of Warhammer 40,000, shared by the games that use it.
language: en

# Regular expressions over a typed line that matches no sentence, each with its plain wording.
paraphrases:
  - ["(?:(?:let 's |we 're )?(?:get|move|moving|go|going) (?:on )?(?:to|into)|time to|time for|on to|onto) (?:the )?(movement|shooting|assault)(?: phase)?", "\\1 phase"]
  - ["(?:stuck|tied up|locked|caught|bogged down|engaged|fighting) in (?:an? )?(?:melee|hand to hand|close combat|combat|assault|fight|scrap)|in (?:an? )?(?:melee|hand to hand)", "in combat"]
  - ["(?:(?:'s|has|have) )?(?:thrown|rolled|lost|blown) an? (?:track|leg|wheel)(?: ,)?(?: (?:it |and )?can't move(?: anymore)?)?|(?:it )?can't move(?: anymore)?", "is immobilised"]
  - ["(?:(?:don't|doesn't) have|(?:'s |'ve |has |have )?(?:got )?no) (?:a |any )?(?:line of sight|l o s|los)(?: to| on)?(?: anything| anyone)?", "can't see anything"]
  - ["in view", "in sight"]
  - ["(?:there )?(?:aren't|isn't) any (\\w+)(?: around| about| in sight| visible)?|can't see a single (\\w+)", "no \\1\\2 in sight"]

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
        slots: {side: enemy}
        metadata: {example: enemy turn}
      - sentences: ["[(it's|start|begin)] (my|our|[the] (player|maniple)['s]) (turn|go)"]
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
        slots: {phase: movement}
