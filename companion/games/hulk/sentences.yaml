# What can be said in Space Hulk, on top of companion/table/sentences.yaml.
language: en

shorthand: {b: blip, sq: squares, sqs: squares, gs: genestealer}

pieces: {blip n: [blip], place: [asset, room], entry: [entry], marine: [marine], nickname: [nickname], mission: [mission]}
unnamed: {marine: [a marine, the heavy weapon]}

expansion_rules:
  stealer: (genestealer[s]|gene stealer[s]|stealer[s])
  blip: "[(blip|group|number|blip number)] {blip}"
  noun: (blip|blips|group|number|blip number)
  another: "[and] [blip] {blip}"
  blips: "[<noun>] {blip} [<another> [<another> [<another> [<another>]]]]"
  it: (it|they|that one|this one|{pick})
  who: (<blips>|<it>)
  whom: (<blips>|it|them|that one|this one|{pick})
  one: (<blip>|<it>)
  whichever: (<who>|{except} <blips>)
  squares: (square[s]|space[s])
  marine: ((a|the|my) (marine[s]|sergeant)|me|us)
  away: (away|off|from <marine>)
  roll: "[a] {roll}"
  rolls: "<roll> [[and] <roll> [[and] <roll> [[and] <roll>]]]"
  rolled: ([(i|it)] (rolled|got)|rolling|with [a roll of]|roll [of])
  each_turn: (per|a|each|every) turn
  asset: "[the] {asset}"
  new_asset: "[(the|a|an)] ({asset:new}|{name:new})"
  new_assets: <new_asset> [(and|then|and then) <new_asset> [(and|then|and then) <new_asset>]]
  heavy: "[(a|the|my)] (heavy weapon[s]|[heavy] flamer|assault cannon)"
  marines: <named> [and <named> [and <named> [and <named>]]]
  site: "[the] ({room:site}|{entry:site})"
  door: "[the] ({room} door|door (at|to|of|by) <room>|door {blip:door})"
  command_points: (command point[s]|c p|cp)
  entry: (entry [point]|entrance|spawn [point]|way [in])
  behind: behind [(<marine>|them)]
  way_in: "[the] {entry}"
  new_entry: "[(the|a|an)] ({entry:new}|{name:new})"
  room: "[the] {room}"
  squad: ((the|my) (squad|marines)|we)
  named: "[(the|my|brother)] {marine}"
  recruit: ({marine:new}|{name:new})
  mission: "[the] mission [(called|number)] ({mission}|{few:mission}|{name:mission})"

lists:
  blip: {range: {from: 1, to: 20}}
  roll: {range: {from: 1, to: 10}}
  squares: {range: {from: 1, to: 20}}
  models: {range: {from: 1, to: 6}}
  behaviour:
    values:
      - {in: "attack[ing]", out: 1}
      - {in: pincer, out: 2}
      - {in: "harass[ing]", out: 3}
      - {in: "lurk[ing]", out: 4}
      - {in: (reinforce|reinforcing), out: 5}
      - {in: "(protect|guard)[ing]", out: 6}
  weapon: {values: [{in: "[heavy] flamer", out: heavy flamer}, {in: "[assault] cannon", out: assault cannon}]}
  a: {values: [{in: (a|another), out: 1}]}
  door_state: {values: [open, {in: (closed|shut), out: closed}, {in: "(destroyed|blown [open]|gone)", out: destroyed}]}
  door_verb:
    values: [{in: "open[ed]", out: open}, {in: (close|closed|shut), out: closed}, {in: (destroy|destroyed), out: destroyed}]
  ticks: {values: [{in: "tick[s]", out: true}, {in: "(hold[s]|don't tick|doesn't tick)", out: false}]}
  before: {values: [{in: before, out: true}, {in: after, out: false}]}
  place:
    values: [{in: (first|top), out: 1}, {in: second, out: 2}, {in: third, out: 3}]
  # A recogniser hears only words that it expects. These names can be given by voice; any other can be
  # typed once, and is heard from then on.
  asset:
    values:
      [nest, hive, eggs, egg chamber, brood lord, patriarch, control room, cryo pods, reactor, generator, bridge,
       engine room, armoury, airlock, relic, artefact, archive, terminal, console, shrine, objective, exit]
  entry: {values: [north duct, south duct, east hatch, west hatch]}
  room: {values: [hangar, nest, hive]}
  marine: {values: [corvin, osric]}
  mission: {values: []}
  nickname:
    values: [red, blue, green, yellow, black, white, purple, orange, big, little, alpha, bravo, charlie, delta]

intents:
  genestealer_turn:
    data:
      - sentences:
          - "[(it's|start|begin)] [the] <stealer>['s] (turn[s]|go|phase|move)"
          - (their|your|enemy) (turn|go)
          - "[the] marines <is> (done|finished) [<stealer>['s] (turn|go)]"
          - (i'm done [moving]|that's me done|over to you)
          - end [of] (my|[the] marine[s]['s]) turn
          - "[that's] my (turn|go) [<is>] (over|done|finished)"
          - "[the] <stealer> ((go|goes) first|are up)"
        metadata: {example: genestealer turn}
  marine_turn:
    data:
      - sentences:
          - "[(it's|start|begin)] [the] [space] marine[s]['s] (turn[s]|go|phase|move)"
          - "[it's] (my|our) (turn|go)"
          - "[the] <stealer> <is> (done|finished)"
          - ([the] marines|i) go first
          - "[the] marines are up"
          - end [of] [the] <stealer>['s] turn
          - "[that's] (their|your) (turn|go) [<is>] (over|done|finished)"
        metadata: {example: marine turn}
  blips_per_turn:
    data:
      - sentences:
          - "[(it's|they get)] {few:count} [new] [blip[s]] <each_turn> [(after that|from now on)]"
          - "[set] blips per turn [(to|is)] {few:count}"
        metadata: {example: two blips per turn}
      - sentences: ["no [(more|new)] blips <each_turn>", no more (blips|reinforcements)]
        slots: {count: 0}
  new_blips:
    data:
      - sentences:
          - (new|another|one more|add [a] [new]|[(roll|place)] a new|(roll [for]|place) a) blip
        slots: {count: 1}
        metadata: {example: new blip}
      - sentences:
          - (add|bring on|place|[(they|[the] <stealer>|the mission)] start[s] with) {few:count} [(new|more)] blip[s]
          - "[(i've got|i have|there <is>)] {few:count} (new|more|starting) blip[s]"
          - "{few:count} [more] [blips] coming (on|in)"
          - "[(there <is>|they (have|get)|the mission has)] {few:count} blip[s] (to start [with]|at the start)"
        metadata: {example: three new blips}
      - sentences:
          - (new|another|one more|add [a] [new]) blip [and] <rolled> <roll> [for it]
          - "[{few:count}] new blips <rolled> <rolls>"
          - (new|another) blip [on] {behaviour}
        metadata: {example: new blip rolled four, answers: [roll]}
      - sentences: ["new blip <roll>"]
        slots: {read_back: true}
      - sentences: ["[(<rolled>|it's|that's|another)] <rolls>"]
        requires_context: {asked: roll}
        metadata: {example: a four and a two}
  new_stray:
    data:
      - sentences: ["(new|add a) <stealer> [with no die]", "[there's] a <stealer> with no die"]
        metadata: {example: add a genestealer with no die}
  rolled:
    data:
      - sentences: ["(<blip>|it|they|i) rolled <roll>", "[i] rolled <roll> [for <blip>]"]
        metadata: {example: blip two rolled five, answers: [roll]}
  reroll:
    data:
      - sentences: [(reroll|re roll) <blips>]
  skip_tick:
    data:
      - sentences: ["(don't tick|skip the tick (for|on)) <whom>", "<who> (doesn't|don't) tick"]
        metadata: {example: don't tick blip two}
      - sentences: ["skip the [next] tick", "don't tick (anything|any of them)"]
        slots: {all: true}

  kill_or_count:
    data:
      - sentences: ["[i['ve]] (killed|shot) {blip}"]
  kill:
    data:
      - sentences:
          - (<whichever>|he) [<is>] [(all|both)] (dead|destroyed|killed|gone|wiped out)
          - <blip> <is> dead and so is <blip>
          - <who> (died|dies)
          - "[i['ve]] (destroyed|wiped out|flamed|torched) <whom>"
          - that's <blips> [(all|both)] (dead|gone|wiped out)
          - "[i['ve]] (killed|shot) (it|them|that one|this one|<noun> {blip}|[<noun>] {blip} <another> [<another> [<another> [<another>]]])"
          - (kill|remove) <whom>
          - (i|[the] (flamer|bolter|sergeant|cannon|overwatch)) got <whom>
          - (the|my) (flamer|sergeant|cannon) killed <noun> {blip}
          - <named> (burns|burned|burnt|kills|killed|got) <blips>
        metadata: {example: blip three is dead}
      - sentences:
          - <who> (<is>|was|were) [a] (blank[s]|false (contact|alarm)|decoy)
          - "[i] (revealed|flipped) <blip> [and] (it's|it was) a blank"
        slots: {blank: true}
      - sentences: ["(<blip>'s|the) whole group [(of|with) <blip>] <is> dead"]
        slots: {group: true}
      - sentences: ["all [the] blips <is> dead"]
        slots: {all: true}
  revive:
    data:
      - sentences: [<blips> <alive>, bring (back <blips>|<blips> back)]
        metadata: {example: bring back blip three}
  marine_dead:
    data:
      - sentences: ["<named> [[and] <named>] (<is> (dead|down)|died)", "(blip[s] {blip} [<another>]|it|they) killed <named> [and <named>]"]
        metadata: {example: corvin is dead}
      - sentences: ["(the|my) [whole] squad <is> (dead|wiped out)"]
        slots: {all: true}
  noted:
    data:
      - sentences:
          - <who> (killed|kills|got) (a|the|my) (marine|sergeant|terminator)
          - (a marine|the sergeant|<heavy>) (died|is dead)
          - "[i] (missed|shot at) <whom>"
          - <blips> (survived|(nearly|almost) died)
          - <blip> (is|'s) at <asset>
  reveal:
    data:
      - sentences:
          - <one> (<is>|was|has) {models} <stealer>
          - blip {blip} was a {models}
          - (<blip>|it) [<is>] (reveal[s]|revealed|converts|flips) [[(as|to|into)] {models} [<stealer>]]
          - "[i] (reveal[ed]|flip|flipped|convert[ed]) (<blip>|it) [(as|to|into|[and] (it's|it was)) {models} [<stealer>]]"
          - "[i] (reveal[ed]|flip|flipped) blip {blip} {models} <stealer>"
          - reveal (<blip> and <blips>|blips {blip} <another> [<another> [<another>]]|them|{pick})
        metadata: {example: blip two is three genestealers}
  casualties:
    data:
      - sentences:
          - <one> [<has>] (lost|loses) {models:lost} [(<stealer>|model[s])]
          - "[i] (killed|shot|kill) {models:lost} [[of the] (<stealer>|model[s])] (from|in|of) <blip>
             [there <is> {models:left} left]"
          - "[i] (killed|shot) {models:lost} (of them|more|[more] <stealer>)"
          - <one> (<has> [got] {models:left} [<stealer>] left|<is> down to {models:left})
          - "[there <is>] {models:left} [<stealer>] left in <blip>"
        metadata: {example: blip two lost one}
      - sentences:
          - <one> (lost|loses) (a (<stealer>|model)|another)
          - "[i] (killed|shot) (a <stealer>|another [(one|<stealer>)]) [(from|in) <blip>]"
        slots: {lost: 1}
  set_die:
    data:
      - sentences:
          - (set|put|change|switch|turn) <whom> ['s die] (to|on) ([a] {roll:face}|{behaviour:face})
          - make <whom> {behaviour:face}
          - <who> (<is> [on]|should [be]|goes to) {behaviour:face}
          - <blip>'s die is [a] {roll:face}
        metadata: {example: set blip one to lurk}
      - sentences: ["(knock|tick|turn|put) <whom> down [(a pip|[by] one)]", "(lower|tick down|tick) <whom>"]
        slots: {change: -1}
        metadata: {example: knock blip one down a pip}
      - sentences: ["(knock|tick|turn|put) <whom> [back] up [(a pip|[by] one)]", raise <whom>]
        slots: {change: 1}
  reinforce:
    data:
      - sentences:
          - <who> (reinforce[s]|<is> (reinforcing|(heading|going) (for|to))|(heads|goes) (for|to)) <blip>
          - send <whom> to [(reinforce|join)] <blip>
          - <blip> is (nearest|closest) to <blip>
        metadata: {example: blip three reinforces blip one, answers: [target]}
  target:
    data:
      - sentences: ["[(it's|that's|that'd be|to|join|no)] <blip> [<is> [the] (nearest|closest)]"]
        requires_context: {asked: target}
        metadata: {example: blip two}
  merge:
    data:
      - sentences:
          - (merge|join|combine) <whom> [(with|to|into) <blip>]
          - (merge|join|combine) (it|them) and <blip>
          - <blips> [<has>] (join[s]|joined|merged|reached|met|caught up) [up] [with] <blip>
          - <who> [<has>] (merged|joined [up]|met [up]|arrived)
          - <blips> <is> [all] (together|one [big] (mob|group|brood))
        metadata: {example: merge blip one and blip two}
  split:
    data:
      - sentences:
          - split <whom> [(off|up)] [from (the|its) group]
          - <blips> [<has>] split[s] [(off|up)]
          - split [off] {models} [[of the] (<stealer>|model[s])] [off] from (<blip>|it)
        metadata: {example: split one genestealer from blip two}
      - sentences: [<blip> (leaves|left) (the|its) group]
        slots: {leaves: true}
  nickname:
    data:
      - sentences: ["(call|name|nickname) (<blip>|it) [the] ({nickname}|{name:nickname}) [one]"]
        metadata: {example: call blip three red}

  near:
    data:
      - sentences: ["[(yes|yeah|it's)] [(just|only)] <blips> [(is|are|only|both)]", "<blips> <is> [(but|and)] [blip] {blip:far} (isn't|is not)"]
        requires_context: {asked: near}
        metadata: {example: just two}
      - sentences: ["(just|only) <blips> <is> within six [<squares>]", "[(yes|yeah)] [(just|only)] {pick} [is]"]
        requires_context: {asked: near}
      - sentences:
          - "[yes] [they <is>] (both|all) [of them] [are] [within six]"
          - (all [of them]|everyone|everything) (except|but|apart from) [for] <blips>
        slots: {all: true}
        requires_context: {asked: near}
        metadata: {example: all except three}
      - sentences: ["[no] (none|neither|nobody|no one) [of them] [(is|are)]"]
        requires_context: {asked: near}
      - sentences:
          - "[(no|nah|nope)] they <is> (all|both) (miles|far|a long way) (off|away)"
          - (no|nah|nope) (it|they) <is> (miles|far|a long way) (off|away)
          - (nothing|none|nobody|no blip[s]) <is> (within six [<squares>]|close|near)
        metadata: {answers: [near]}
  distance:
    data:
      - sentences:
          - <who> <is> [(exactly|about|only|just)] {squares} (<squares> [<away>]|<away>)
          - <blip> [at] {squares} <squares> [<away>]
          - <whichever> [<is>] [(all|both)] within {squares:within} [<squares>] [of <marine>]
          - <who> <is> (under|less than|closer than) {squares:under} [<squares>] [<away>]
          - <who> (<is> (over|more than|further than|beyond|outside|not within)|(isn't|aren't) within)
            {squares:beyond} [<squares>] [<away>]
          - "[a] marine[s] <is> within {squares:within} [<squares>] of <blips>"
        metadata: {example: blip one is within six, answers: [near, fact]}
      - sentences: ["<who> <is> (close|near|adjacent|[right] (on top of|next to) <marine>)"]
        slots: {within: 6}
        metadata: {answers: [near]}
      - sentences: ["<who> <is> ((miles|far|a long way) <away>|too far|out of range|not (close|near))"]
        slots: {beyond: 6}
        metadata: {answers: [near]}
      - sentences: ["<who> started [the turn] within {squares:within} [<squares>]"]
        slots: {at_start: true}
        metadata: {example: blip one started within six}
      - sentences:
          - "[<verdict> [it <is>]] [about] {squares} (<squares> [<away>]|<away>)"
          - "[<verdict>] within {squares:within} [<squares>]"
        requires_context: {asked: [near, fact]}
      - sentences: ["(too far|out of range)"]
        slots: {beyond: 6}
        requires_context: {asked: near}
  entry_behind:
    data:
      - sentences:
          - "[there <is>] no (<entry> <behind>|rear <entry>)"
          - there isn't (an|a|any) <entry> <behind>
          - "[i['ve]] (sealed|blocked|closed) [off] the (rear|back) <entry>"
          - (<blips> (can't|cannot) get|<blips> <has> no way) <behind>
        slots: {open: false}
        metadata: {example: there is no way behind, answers: [behind]}
      - sentences: ["[yes] there <is> (an|a) <entry> <behind>"]
        slots: {open: true}
        metadata: {answers: [behind]}
  fact:
    data:
      - sentences: ["<who> can (reach|get to) <heavy>", "[there's] <heavy> [<is>] (in|within) reach [of <blips>]"]
        slots: {fact: heavy_weapon_in_reach, holds: true}
        metadata: {example: blip one can reach the heavy weapon, answers: [fact]}
      - sentences:
          - <who> (can't|cannot) (reach|get to) <heavy>
          - ([there's] no heavy weapon[s] [[<is>] in reach]|<heavy> <is> out of reach) [of <blips>]
        slots: {fact: heavy_weapon_in_reach, holds: false}
        metadata: {answers: [fact]}
      - sentences: ["[there's] no <entry> [<is>] (six [<squares>] away|that far [away]|far enough [away])"]
        slots: {fact: entry_six_away, holds: false}
        metadata: {example: no entry is six squares away, answers: [fact]}
  repeat_from:
    data:
      - sentences: ["(again|repeat|say that again) from <blip>"]
        metadata: {example: again from blip two}
  walk_through:
    data:
      - sentences: [(walk|talk|take) me through <blips>]

  add_assets:
    data:
      - sentences:
          - (add [(an|the)]|new) asset[s] [called] <new_assets>
          - "[the] assets (are|is) <new_assets>"
          - the asset is <new_asset>
          - add <new_asset> as an asset
          - <new_asset> is an asset
          - (they|[the] <stealer>) (<is> (protecting|guarding)|[(must|(need|have) to)] (protect|guard|defend)) <new_assets>
        metadata: {example: add asset nest, answers: [assets]}
      - sentences: ["[yes] ([the] {asset:new}|(the|a|an) {name:new}) [(and|then) <new_assets>]"]
        requires_context: {asked: assets}
  no_assets:
    data:
      - sentences:
          - "[there <is>] no assets [left]"
          - "[(there <is>|they have)] nothing [for them] to (protect|guard) [in this (one|mission)]"
        metadata: {example: no assets, answers: [assets]}
      - sentences: [(none|nothing)]
        requires_context: {asked: assets}
  destroy_asset:
    data:
      - sentences:
          - <asset> [(<is>|<has> been|was)] (destroyed|gone|dead|lost)
          - "[the] {name:asset} <is> destroyed"
          - "[i['ve]] (destroyed|torched|burned|burnt|blown up|blew up) <asset>"
          - (destroy|remove) [asset] <asset>
        metadata: {example: the nest is destroyed}
  rank_asset:
    data:
      - sentences:
          - (make <asset>|<asset> <is>) [the] (most important|top) [(thing|asset|priority)]
          - (rank|put) <asset> {place}
        metadata: {example: make the nest the most important}
      - sentences: ["(make <asset>|<asset> <is>) [the] least important", (rank|put) <asset> last]
        slots: {last: true}
  threaten_asset:
    data:
      - sentences:
          - <asset> <is> (threatened|under (threat|attack)|in danger|about to be attacked)
          - (i'm|[the] marines <is>) (threatening|about to attack) <asset>
        slots: {threatened: true}
        metadata: {example: the nest is threatened}
      - sentences: ["<asset> (<is> (safe [again]|(not|no longer) threatened)|(isn't|aren't) threatened)"]
        slots: {threatened: false}
  count_guards:
    data:
      - sentences:
          - "[there <is>] {few:count} [(of them|guards|<stealer>)] (round|around|guarding|at) <asset>"
          - <asset> <is> full
        metadata: {example: there are five around the nest}
      - sentences: [(nobody|nothing) <is> guarding <asset>, <asset> <has> no guards]
        slots: {count: 0}
  guard:
    data:
      - sentences: ["<who> ([should] (guard|protect)|guards|protects|<is> (guarding|protecting)) <asset>"]
        metadata: {example: blip two guards the nest}

  load_force:
    data:
      - sentences:
          - (load|play|start) <mission>
          - (load|play) [(the|a)] mission
          - (load|play) {mission}
          - load number {few:mission}
        slots: {kind: mission}
        metadata: {example: load mission one}
  save_force:
    data:
      - sentences: ["save [(the|this)] mission [as ({label:name}|{name})]"]
        slots: {kind: mission}
  list_forces:
    data:
      - sentences: ["list [the] missions", (what|which) missions are there]
        slots: {kind: mission}
        metadata: {example: list missions}
  delete_force:
    data:
      - sentences: [delete <mission>]
        slots: {kind: mission}
  briefing:
    data:
      - sentences: [what <is> the mission, how do (i|we) win]
        metadata: {example: what's the mission}
  goal:
    data:
      - sentences:
          - we win (if we|when we) (reach <room>|destroy <asset>|survive turn {few:turns})
          - <named> must (live|survive)
  add_entries:
    data:
      - sentences: ["(add [an] (entry|entries)|the entries are) <new_entry> [and <new_entry> [and <new_entry> [and <new_entry>]]]"]
        metadata: {example: add entry north duct}
  list_entries:
    data:
      - sentences: ["(what are|list) the entries", which entries are (open|sealed)]
  seal:
    data:
      - sentences: ["(seal|[(i|we)] sealed) <way_in> [and <way_in>]", <way_in> <is> (sealed|blocked)]
        metadata: {example: seal the north duct}
      - sentences: [(unseal|open) <way_in>, "<way_in> <is> open [again]"]
        slots: {open: true}
  set_entry:
    data:
      - sentences: ["<who> (come[s]|came) (on|in) (by|through|at) (<way_in>|the {name:entry})", "<who> use[s] <way_in>"]
      - sentences: ["not [by] <way_in>", <who> (can't|cannot) use <way_in>]
        slots: {ruled_out: true}
  squad_at:
    data:
      - sentences:
          - (<squad> <is>|i'm) (at|in) <room> [and [at] <room> [and <room>]]
          - <squad> ([<has>] reached|reach[es]|move[s] to|[<has>] moved to) <room>
          - <named> (<is> (at|in)|[<has>] reached) <room>
        metadata: {example: the squad is at the hangar}
      - sentences: [(some of us|part of the squad) <is> (at|in) <room>]
        slots: {part: true}
  use_stack:
    data:
      - sentences: ["use (a|the) [secret] stack"]
  enlist:
    data:
      - sentences: ["(add [a] marine[s]|(my|the) marines are called) <recruit> [and <recruit> [and <recruit> [and <recruit> [and <recruit>]]]]"]
  list_squad:
    data:
      - sentences:
          - (where <is>|list) the squad
          - "who <is> (in the squad|[still] alive)"
          - "how many marines (are|have i [got]) left"
          - who (has|carries) <heavy>
  marine_alive:
    data:
      - sentences: [<named> <alive>]
  heavy_weapon:
    data:
      - sentences: ["<named> (has|carries) ((a|the) heavy weapon|[(a|an|the|my)] {weapon})"]
        slots: {has_one: true}
      - sentences: [<named> lost <heavy>, (<named>|<heavy>) <is> out of (ammo|fuel)]
  no_heavy_weapons:
    data:
      - sentences: ["[(i have|we have|there <is>)] no heavy weapon[s] left"]

  # The Marines' side, for whoever reports it.
  fire:
    data:
      - sentences: ["(<named>|i) (fire[s]|fired) ((the|his|my) (heavy weapon|{weapon})|a shot) [{few:count} times]", "<heavy> fire[s]"]
        metadata: {example: osric fires the flamer}
      - sentences: ["<named> (fires|fired) (the|his) (heavy weapon|{weapon}) twice"]
        slots: {count: 2}
  shots:
    data:
      - sentences: ["<named> <has> {number:count} shot[s] [left]"]
      - sentences: ["how many shots [(does|has) <named> [(have|got)]] [[(are|do i have)] left]"]
        metadata: {example: how many shots are left}
  reload:
    data:
      - sentences: ["<named> (reloads|[<has>] reloaded)"]
  jam:
    data:
      - sentences: ["<named>['s] [(bolter|gun|storm bolter)] ([(<is>|<has>)] jammed|jams)"]
        slots: {holds: true}
      - sentences: ["<named> (clears|[<has>] cleared) (the|his) jam", "<named> (unjams|<is> (not|no longer) jammed)"]
  overwatch:
    data:
      - sentences: ["<marines> [(<is>|go[es])] on overwatch", "put <marines> on overwatch"]
        slots: {holds: true}
        metadata: {example: corvin is on overwatch}
      - sentences: ["(everyone|everybody|<squad>) [(<is>|go[es])] on overwatch"]
        slots: {holds: true, all: true}
      - sentences: ["<marines> (<is> (off|not on)|come[s] off) overwatch"]
  watchers:
    data:
      - sentences: [who <is> (on overwatch|jammed)]
  command_points:
    data:
      - sentences: ["(i have|i've got|i drew) {number:count} <command_points>"]
        metadata: {example: I have five command points}
      - sentences: ["how many <command_points> [(do i have|have i got|are)] [left]"]
  spend:
    data:
      - sentences: ["[i] (spend|spent|use[d]) ({few:count}|{a:count}) <command_points>"]
        metadata: {example: spend two command points}
  door:
    data:
      - sentences: ["<door> is {door_state:state}", "[(i|we)] {door_verb:state} <door>"]
  doors:
    data:
      - sentences: ["which doors are (open|closed|shut)", list the doors]

  # Other missions.
  make_mission:
    data:
      - sentences: ["(make|draw|generate) [me] a [new] [{size}] [new] (mission|map)"]
        metadata: {example: make me a mission}
        lists: {size: {values: [small, medium, {in: (large|big), out: large}]}}
  campaign:
    data:
      - sentences: ["(start|play|begin) (the|a) campaign"]
        metadata: {example: start the campaign}

  # What it knows of the board.
  describe_map:
    data:
      - sentences: [(describe|show me) the (map|board), what does the (map|board) look like]
        metadata: {example: describe the map}
  list_places:
    data:
      - sentences: ["(what are|list|name) the (places|rooms) [and [the] entries]"]
  how_far:
    data:
      - sentences:
          - how far (is it to|to|is|away is) <site> [from [the] {room}] [and [by] which way]
          - how far is it from [the] {room} to <site>
          - (which way|what's the way|how do i get) [is it] to <site>
          - where is <site>
          - how far is it to the {name:site}
        metadata: {example: how far is it to the nest}
  turns_left:
    data:
      - sentences: ["how many [more] turns [(are|do i have|have i got)] [left]"]
        metadata: {example: how many turns are left}
  entry_used:
    data:
      - sentences: ["(which|what) entry did <whom> (use|come (on|in) by)", where did <whom> come (on|in|from)]
  stealers_left:
    data:
      - sentences: ["how many <stealer> [(are|are there)] [(left|on the board)]"]
  kills:
    data:
      - sentences: ["how many [<stealer>] (have i killed|did i kill)"]

  orders:
    data:
      - sentences:
          - what <is> <who> (doing|on)
          - what (does|do|should) <who> do
          - (order[s] for|what about) <blips>
          - (is|are) <blips> [(on|still)] {behaviour}
        metadata: {example: what's blip two doing}
      - sentences: [<the_orders>, "what <is> (everyone|they all) doing", "list [the] blips"]
        slots: {all: true}
        metadata: {example: what are the orders}
  mention:
    data:
      - sentences: ["[(it's|that's|it was)] <blips>"]
      - sentences: ["[(it's|it was)] <named>"]
  placement:
    data:
      - sentences: ["where (does|do) <who> (come (on|in)|enter|go)", "where do i (put|place) <whom>"]
        metadata: {example: where does it come on}
  who:
    data:
      - sentences: ["(who|which blips|which ones) <is> [on] {behaviour:face}"]
        metadata: {example: who's lurking}
  count:
    data:
      - sentences: ["how many blips [(are there|are left|per turn)]"]
        metadata: {example: how many blips}
  list_assets:
    data:
      - sentences: ["(what are|list) [the] assets", what <is> they (protecting|guarding)]
        metadata: {example: what are the assets}
  why:
    data:
      - sentences: ["why [<is>] <blips> [(doing that|[on] {behaviour:face})]", "why <is> <it> {behaviour:face}"]
  same:
    data:
      - sentences: [(<blips>|<named>) <as_before>, "[the] same (for|with) (<blips>|<named>)"]
  rule:
    data:
      - sentences: ["what (does {behaviour:face} (mean|do)|<is> {behaviour:face})", "explain {behaviour:face}"]
        metadata: {example: what does harass mean}

  house_rule:
    data:
      - sentences: ["[house rule] [turn] ticking {on_off:value}", "turn {on_off:value} ticking"]
        slots: {rule: ticking}
        metadata: {example: house rule ticking off}
      - sentences: ["[house rule] (sixes|guards|protect) {ticks:value}"]
        slots: {rule: protect_ticks}
        metadata: {example: house rule sixes tick}
      - sentences: ["[house rule] [check] proximity {before:value} [the] (tick|ticking)"]
        slots: {rule: proximity_before_tick}
        metadata: {example: house rule proximity before the tick}
      - sentences: ["play on {level:value}", "{level:value} (mode|difficulty)", "[set] [the] difficulty [(is|to)] {level:value}"]
        slots: {rule: difficulty}
        metadata: {example: play on hard}
        lists: {level: {values: [easy, normal, hard]}}
      - sentences: ["[house rule] [turn] surprises {on_off:value}", "turn {on_off:value} surprises"]
        slots: {rule: surprises}
        metadata: {example: surprises on}
      - sentences: [play with surprises]
        slots: {rule: surprises, value: true}
      - sentences: ["house rule [(a|the)] [heavy] flamer has {few:value} shots"]
        slots: {rule: flamer_shots}
      - sentences: ["house rule [(an|the)] [assault] cannon has {number:value} shots"]
        slots: {rule: cannon_shots}
  blip_die:
    data:
      - sentences: ["[house rule] use (a|an) (d {sides}|{sides} sided die)"]
        metadata: {example: house rule use a d eight}
      - sentences: ["[house rule] [(a|an|face|a roll of)] {roll} means {behaviour}"]
        metadata: {example: house rule seven means attack}
