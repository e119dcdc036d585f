# Looser ways to type the sentences beside this file. docs/design.md has the format.
paraphrases:
  - ["(?:oops|whoops)(?: ,)?(?: no ,)?", ""]
  - ["(?:i )?(?:didn't|did not|couldn't) (?:catch|hear|get) (?:that|it|you)|one more time|run that (?:by|past) me again", "repeat"]
  - ["(?:take|roll|wind) (?:that|it|the last \\w+)(?: one)? back|(?:scrap|ignore|forget|scratch) (?:that|the last \\w+)(?: one)?", "undo"]
  - ["where (?:did|had) we (?:leave off|get to|got to)|where (?:were|are|'re) we (?:up to|at)|catch me up", "where were we"]
  - ["i(?: 'd| would)? (?:rather|prefer to|want to|wanna|can) (?:roll|do the rolling)|(?:i 'll|let me) do the (?:rolling|dice)", "i roll"]
  - ["(?:remind|tell) me what (.+) (?:'s|is|are) (doing|up to)", "what is \\1 doing"]
  - ["(.+?) , what 's (?:he|it|that one) (?:up to|doing)", "what is \\1 doing"]
  - ["up to|(?:supposed|meant) to (?:be doing|do)", "doing"]
  - ["a couple(?: of)?", "two"]
  - ["no more than|at most|inside of", "within"]
  - ["(?:blown|shot|torn|ripped|cut|smashed) (?:to (?:bits|pieces|shreds)|apart|away)|a (?:smoking )?wreck|a goner|done for|toast|history|eliminated|slain|vapori[sz]ed|flattened|demolished|obliterated|trashed|taken out|knocked out|no more$", "destroyed"]
  - ["bit the dust|bought it|went down|(?:'s|is) down$|kicked the bucket", "died"]
  - ["fragged|wasted|nailed|slew|took out|took down|taken down|gunned down|finished off|blew away|we(?: 've)? lost", "killed"]
  - ["threw|thrown|(?:the )?(?:die|dice|roll) (?:came up|says|shows|was)|came up", "rolled"]
  - ["(?:it|that) 's (an? \\w+) for", "rolled \\1 for"]
  - ["(?:let 's )?(?:start|begin) (?:a new|the next|another) (?:turn|round)|(?:on to|onto) (?:the )?next turn|(?:next|new) round", "next turn"]
  - ["a pair of|a brace of|couple(?: of)?", "two"]
  - ["just the one|just a single|a lone", "one"]
  - ["(?:\\w+) , no(?: hang on| wait)? , (?=\\w+ (?:inches|squares))", ""]
  - ["would you|for me please|a bit|a little|a touch|a tad", ""]
  - ["any more", "anymore"]

terms:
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

reports:
  - [undo, "undo|revert|rewind|reverse that|back up|step back|back a step|(?:scrap|cancel|ignore|scratch|forget) (?:that|it|the last)(?: last)?|didn't mean (?:that|to|it)|my (?:mistake|bad)|that was (?:a mistake|wrong)"]
  - [undo, "wrong", "undo"]
  - ["go back {n} steps", "(?:undo|rewind|revert|back)(?: up)?(?: the last)? {n} (?:steps?|things|moves|commands)"]
  - [redo, "redo|put (?:it|that) back|bring (?:it|that) back"]
  - [reroll, "re ?roll|roll (?:\\w+ )*again|another roll|cocked"]
  - [I roll the dice, "(?:i|me|i 'll|i 'd|we|we 'll)(?: \\w+){0,3} (?:roll\\w*|throw\\w*)(?! (?:an? )?\\d)(?: \\w+){0,2} (?:dice|myself|own|now on|here)|(?:my|our) own dice|(?:real|physical|actual|my) dice|do the rolling|do the dice"]
  - [you roll the dice, "(?:can |could )?you(?: \\w+){0,2} (?:roll\\w*|the dice|throw)|your dice|roll for (?:me|them)|automatic rolls|(?:can't find|lost) my dice"]
  - [the game is over, "that 's (?:the )?game|game over|tabled|(?:game|battle|mission)(?: 's| is| has)? (?:over|ended|finished|done|complete)|concede|^(?:i|we|you|(?:the )?(?:marines|genestealers)) (?:win|won|lose|lost)$"]
  - ["it's turn {n}", "(?:turn|round)(?: number| to| is| counter to)? {n}"]

requests:
  - [nothing happened, "(?:<agent>|it|they|he)(?! (?:is|'s|are|was)) (?=<harms> (?!(?:the |robot )?<piece>(?! of| \\w+s\\b)))<harms> <something>"]
  - [nothing happened, "<agent> <unharmed>"]
  - [nothing happened, "(?:it|they|he) (?:is|'s|are|'re) (?:shooting|firing) <something>"]
  - [nothing happened, "(?:(?:sho(?:t|ot|oting)|fir(?:ed?|ing)) (?:at|on)|missed|wounded|hit|glanced)(?: the)? <agent>(?: (?:and|but) (?:i |he )?missed)?"]
  - [nothing happened, "(?:my|our|a) (?!robot|controller|blip|genestealer)\\w+(?: \\w+)?? (?:(?:is|'s|are) )?<dead>"]
  - [repeat, "repeat|(?:say|read|tell|give)(?: \\w+){0,3} again|come again|you what|^(?:eh|huh|what|sorry)$|missed (?:that|it)|what (?:was that|did you)"]
  - [the long version, "(?:full|long|longer|whole|complete) (?:orders?|version|wording|thing|text)|in full|spell it out|more detail|in detail"]
  - [what was the question, "question|(?:were you|did you) ask\\w*"]
  - [why, "why|how come|explain|reason\\w*|justify"]
  - [walk me through it, "step by step|(?:walk|talk|take|guide|run) me through|(?:1|one) (?:step|question) at a time"]
  - [where were we, "(?:what|which) (?:turn|phase|round)|whose (?:turn|go)|where (?:are|were|was|am) (?:we|i)|recap|status|summary|lost track|state of (?:play|the game)|sitrep"]
  - [help, "help|options|commands|how (?:does|do) (?:this|it|you)(?: thing)? work|what (?:can|do|should) i (?:say|do|type)|stuck$|instructions"]
  - [which house rules are on, "(?:any|which|what|list)(?: \\w+){0,2} house rules|house rules (?:are|do)"]
  - [slower, "slow\\w*|too (?:fast|quick\\w*)|not so fast"]
  - [faster, "faster|quicker|speed (?:it )?up|too slow\\w*|hurry"]
  - [louder, "louder|speak up|too (?:quiet|soft)|(?:can't|cannot|barely|hardly) hear|volume up|up the volume|turn (?:\\w+ )?up"]
  - [quieter, "quieter|softer|too loud|not so loud|keep it down|volume down|turn (?:\\w+ )?down|lower (?:the|your) (?:volume|voice)"]
  - [stop listening, "(?:stop|quit|don't) listen\\w*|ignore (?:us|me)|take a break|have a nap|to sleep|pause"]
  - [stop, "shush|hush|quiet$|stop talking|shut it|that 'll do"]
  - [that's it for today, "pack (?:it )?(?:in|up)|call it a (?:day|night)|done for (?:today|tonight|the \\w+|now)|good ?night|stop (?:here|there|for)|pick (?:it|this) up"]
  - [save the game, "save (?:\\w+ )*(?:game|progress|here)"]
  - [list games, "(?:what|which|list|show)(?: \\w+){0,3} (?:games|saves)"]
  - [new game, "(?:new|fresh|another) (?:game|mission|battle)"]
  - [start over, "start (?:over|again|afresh)|from scratch|restart"]
  - ["play {game}", "play|start|begin|game of|set up|fancy", "{game}"]
  - ["resume game {n}", "resume|continue|load|open|carry on|back to|pick up", "game(?: number)? {n}"]
  - [roll a die, "roll|chuck|throw|give me|need", "an? <die>"]
  - ["roll {n} dice", "roll|chuck|throw|give me|need", "{n} <die>"]
  - [next, "(?<!for )next(?: \\w+)?$|nxt|mov(?:e|ing) on$|onwards?|moved (?:it|them)|who 's up"]
