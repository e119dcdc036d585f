# The terms that any game's sentences.loose.yaml may use.
n: '\d+(?:\.\d+)?'
not: "not|no|never|isn't|aren't|can't|cannot|doesn't|don't|hasn't|haven't|won't"
# What is said of the victim, as against what is done to it: "blip one killed a Marine" leaves blip 1 alive.
dead:
  - 'dead|ded|died|dies|explod\w+|gone|down$|rip|wreck|scrap(?: metal)?|slag|out of action|out of the game|no more'
  - 'casualty|pushing up \w+|off the (?:board|table)'
  - '(?:is|''s|are|''re|was|were|got|gets?|been)(?: \w+)? <slain>'
  - '<slain>(?=$| (?:by|with|in|too|already|now)\b)'
slain:
  - 'destroy(?:ed|s)?|kill(?:ed|s)?|shot down|wiped(?: out)?|wrecked|popped|nuked|blew up|blown up|burn(?:ed|t)|torched'
  - 'roasted|fried|splatted|squished|crushed|smoked|zapped|mown down|mowed down|butchered|massacred|slaughtered'
  - 'annihilated|removed?|scratch|finished|offed'
slays: "(?:<piece> (?:has |just )*)?<slain>(?: off)?(?: the last of)?(?: all)?(?: of)?(?: the| that| those| their| your)?"
harms:
  - '<slain>|sho(?:t|ots|oting)|fir(?:ed|es|ing)|hits?|wound(?:ed|s)|glanced|damaged|missed|attacked|ate|eats'
  - 'pinned|immobili[sz]ed|stunned|rammed|broke|tore|ripped'
agent: "(?:(?:blips?|group|robot|controller) )?<piece>(?: (?:has|have|'s|'ve|is|are|just|also))*"
something: "(?:at|a|an|the|my|our|me|us|some|him|them|\\d+)(?: (?!and\\b|but\\b|so\\b|then\\b)[\\w']+){0,4}"
unharmed: "survived|lived|(?:nearly|almost) died|(?:is|'s|are) (?:fine|unharmed|unhurt)|took (?:a|\\d+) (?:wounds?|hits?|damage)"
taken: "off(?: the (?:board|table))?"
rolled: "roll(?:ed|s|ing)?|g[eo]ts?|scor\\w+|throws?|shows?|landed on"
die: "dice|die|d 6(?: ?s| 's)?"
unseen:
  - '(?:can''t|cannot|doesn''t|don''t|couldn''t) (?:\w+ )?(?:see|spot)|(?:haven''t|hasn''t) got (?:any |a )?(?:line of sight|sight|los)'
  - '(?:no|nothing|nobody|none)(?: \w+){0,4} (?:can see|sight|view|visible|to (?:see|shoot))|sees? (?:nothing|nobody|no)'
  - 'blind|(?:all )?(?:hidden|hiding|out of sight)|(?:aren''t|isn''t) any(?=.* can see)'
