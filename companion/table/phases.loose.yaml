# Looser ways to type the sentences beside this file. docs/design.md has the format.
paraphrases:
  - ["(?:(?:let 's |we 're )?(?:get|move|moving|go|going) (?:on )?(?:to|into)|time to|time for|on to|onto) (?:the )?(movement|shooting|assault)(?: phase)?", "\\1 phase"]
  - ["(?:stuck|tied up|locked|caught|bogged down|engaged|fighting) in (?:an? )?(?:melee|hand to hand|close combat|combat|assault|fight|scrap)|in (?:an? )?(?:melee|hand to hand)", "in combat"]
  - ["(?:(?:'s|has|have) )?(?:thrown|rolled|lost|blown) an? (?:track|leg|wheel)(?: ,)?(?: (?:it |and )?can't move(?: anymore)?)?|(?:it )?can't move(?: anymore)?", "is immobilised"]
  - ["(?:(?:don't|doesn't) have|(?:'s |'ve |has |have )?(?:got )?no) (?:a |any )?(?:line of sight|l o s|los)(?: to| on)?(?: anything| anyone)?", "can't see anything"]
  - ["in view", "in sight"]
  - ["(?:there )?(?:aren't|isn't) any (\\w+)(?: around| about| in sight| visible)?|can't see a single (\\w+)", "no \\1\\2 in sight"]

terms:
  their: "their|enemy|enemies|opponent|ai|bad guys|baddies|chaos|your|them|you"

reports:
  - [enemy turn, "<their>(?: 's| ')? (?:turn|go)|(?:over|back|on) to (?:the )?<their>|my (?:turn|go)(?: 's| is)? (?:finished|done|over)|end (?:of )?my turn|(?:they|you) 're up"]
  - [my turn, "(?:my|our) (?:turn|go)$|(?:over|back) to (?:me|us)|(?:i 'm|we 're) up|their turn(?: 's| is)? (?:finished|done|over)"]
  - [next turn, "(?:next|new|another) (?:turn|round)|(?:turn|round)(?: 's| is)? (?:over|done|finished)|end (?:of )?(?:the )?(?:turn|round)"]
  - [shooting phase, "shooting|(?:let 's|time to|now we|ready to|start) (?:shoot|fire|open fire|firing|shoots)|dakka"]
  - [assault phase, "(?:assault|combat|melee|charge|fight) phase|(?:to|for|do|into|with) (?:the )?(?:assaults?|charges|combat|melee|fighting)$|(?:let 's|time to) (?:charge|assault|fight)"]
  - [movement phase, "movement phase|(?:to|for|do|with|start) (?:the )?(?:movement|moving|moves)$|(?:let 's|time to) move$"]
  - [next phase, "next phase|phase(?: 's| is)? (?:over|done|finished)|end (?:of )?(?:the )?phase"]

requests:
  - [what about terrain, "terrain|difficult ground|dangerous ground|(?:through|round|around) the (?:ruins|woods|forest|trees|crater)"]
  - [what are the orders, "(?:everyone|everybody|they all|all of them) doing|(?:all|the) orders"]
