# What can be said to the solo opponent, on top of companion/table/sentences.yaml and phases.yaml.
language: en

shorthand: {obj: objective, s: strength, t: toughness, av: armour, pts: points, inch: inches,
            maneuver: manoeuvre, manoeuver: manoeuvre, maneuvre: manoeuvre}

pieces: {piece: [unit, fallen], place: [goal]}
unnamed: {place: [the objective]}
others_pieces: my robot
newcomer:
  opening: add unit
  figures: [range, half]
  traits: [entry]
  types: {close combat: melee, maneuver: manoeuvre, fire support: support}

expansion_rules:
  unit: "[the] ({unit}|{name:unit})"
  known: "[the] {unit}"
  units: "<unit> [[and] <known> [[and] <known> [[and] <known>]]]"
  it: (it|they|he|this one|that one|{pick})
  them: (it|them|him|this one|that one|{pick})
  who: (<units>|<it>|{except} <units>)
  one: (<unit>|<it>)
  whom: (<units>|<them>)
  everyone: (everyone|everybody|everything|all [the] units|them all)
  carrier: "([the] ({unit:carrier}|{name:carrier})|it)"
  range: ([with] [a] [(max|maximum)] range [(of|is|to)] ({inches:max_range}|{far:max_range})|{inches:max_range} inch range) [inches]
  half: "[(with|and)] [a] half [range] [(of|is|to)] {inches:half_range} [inches]"
  trait: >-
    ([(a|an)] {type} [unit]|<range> [<half>]|<half>|[(a|an|with)] {trait}|[(on|order|orders|command [order])] {aim}|{entry}
    |(primary [target] [is]|target[s]|hunt[s]) {kind:primary}|secondary [target] [is] {kind:secondary}
    |(move[s]|speed) {few:move} [inches]|strength {few:strength}|melee strength {few:melee_strength})
  traits: <trait> [<trait> [<trait> [<trait>]]]
  new_name: ({stock:name}|{name})
  rolled: (rolled|roll[s]|got|with [a roll of])
  me: (me|us|my (guys|lads|men|troops|squad|unit|army|line[s])|[(an|the)] [(nearest|closest)] (enemy|target))
  objective: "[(an|the|that|its|their)] [(nearest|closest)] objective"
  inches: "{inches} [{and_a_half}] (inches|inch)"
  figure: ({inches} [{and_a_half}] [(inches|inch)]|{foot:feet} [{and_a_half}])
  bounds: >-
    (within {inches:within}|(under|less than|inside|closer than|nearer than) {inches:under}
    |(over|more than|beyond|outside|further than|not within) {inches:beyond}) [inches]
  how_far: ([(about|exactly|only|just)] <figure> [(away|off)]|<bounds> [away])
  target: "[(the|its|their)] [(closest|nearest)] (target|enemy)"
  whose: "[<unit>['s]]"
  detail: >-
    ([<is>] [at] <figure> [away]|[<is>] {cover}|{hidden}|{harmless}|[with] toughness {few:toughness}
    |[with] (armour|armor) {armour})
  action: "{action}"
  goal: "[the] {goal}"
  new_goal: "[(the|a|an)] ({goal:new}|{landmark:new}|{name:new})"
  more_goals: and <new_goal> [and <new_goal> [and <new_goal>]]
  landmark: "[(the|a)] {landmark:new}"
  army: "[(the|my)] army [(called|number)] ({army}|{number:army}|{name:army})"

lists:
  # The names in play are added to these. A few are listed so that the examples can be tried in any game.
  unit: {values: [havocs, berserkers, cultists, marines, rhino, terminators]}
  army: {values: []}
  inches: {range: {from: 1, to: 72}}
  far: {values: [{in: ninety six, out: 96}, {in: (a|one) hundred and twenty, out: 120}, {in: two hundred and forty, out: 240}]}
  fallen: {values: []}
  armour: {range: {from: 8, to: 15}}
  hundreds: {range: {from: 1, to: 40}}
  points: {range: {from: 1, to: 99}}
  foot: {values: [{in: (a|one) foot, out: 1}, {in: two (feet|foot), out: 2}, {in: three (feet|foot), out: 3}]}
  type:
    values: [support, melee, hybrid, manoeuvre]
  aim: {values: [enemy, objective]}
  at: {values: [{in: "<me>", out: enemy}, {in: "<objective>", out: objective}]}
  entry:
    values:
      - {in: "[in] reserve[s]", out: reserve}
      - {in: "[(in|by)] deep (strike[s]|striking)", out: deep_strike}
      - {in: (on the table|not in reserve), out: deployed}
  trait:
    values:
      - transport
      - not a transport
      - walker
      - {in: on bikes, out: bikes}
      - infantry
      - guns
      - {in: (vehicle|tank), out: vehicle}
      - {in: "(hatches|fire points|open top[ped])", out: hatches}
      - no hatches
      - {in: "(no guns|unarmed|no ranged weapons|(can't|cannot) shoot)", out: no guns}
      - {in: no half range, out: no half}
      - {in: can (charge|assault), out: charges}
      - {in: "((can't|cannot|never) (charge[s]|assault[s])|no charging)", out: no charge}
      - {in: "(can't|cannot) (hurt|damage) (vehicles|tanks)", out: no vehicles}
      - {in: "(no secondary [target]|secondary [target] none)", out: no secondary}
  kind:
    values:
      - {in: (infantry|troops|squad|monster), out: infantry}
      - {in: "(vehicle[s]|tank[s]|walker)", out: vehicles}
  action:
    values: [charge, engage, hold, {in: move and (fire|shoot), out: move_and_fire}]
  zone:
    values: [left, right, {in: (centre|center|middle), out: centre}]
  condition:
    values:
      - {in: "(locked [in (combat|assault)]|in [close] combat|engaged|stuck in)", out: locked}
      - {in: (pinned|gone to ground), out: pinned}
      - {in: (falling back|fleeing|broken|running away|legging it), out: falling_back}
      - {in: (immobilised|immobilized|immobile), out: immobilised}
      - {in: "[crew] shaken", out: shaken}
      - {in: "[crew] stunned", out: stunned}
      - {in: disarmed, out: disarmed}
  cover: {values: [{in: (in|behind) cover, out: true}, {in: (in the open|not in cover), out: false}]}
  hidden: {values: [{in: (out of sight|not visible|hidden), out: true}]}
  harmless:
    values:
      - {in: "[(that|which)] (it|they) (can't|cannot) hurt", out: both}
      - {in: "[(that|which)] (it|they) (can't|cannot) hurt (in melee|in combat)", out: melee}
      - {in: "[(that|which)] (its|their) guns (can't|cannot) hurt", out: guns}
  weapons:
    values:
      - {in: "[only] (under|less than) half [[of] (its|their|the) (weapons|guns)] can (fire|shoot) [at it]", out: 0.25}
      - {in: "[(only|exactly)] half [[of] (its|their|the) (weapons|guns)] can (fire|shoot) [at it]", out: 0.5}
      - {in: "(over|more than) half [[of] (its|their|the) (weapons|guns)] can (fire|shoot) [at it]", out: 0.75}
  topic:
    values:
      - {in: "([(difficult|dangerous)] terrain|cover)", out: terrain}
      - {in: "(targets|target priority|targeting)", out: targets}
      - {in: "grenade[s]", out: grenades}
      - {in: (casualties|characters), out: casualties}
      - {in: (running|moving again), out: running}
      - objectives
      - deployment
      - {in: (overwatch|psychic powers|flyers), out: overwatch}
  # A recogniser hears only words that it expects. These names can be given by voice; any other can be typed
  # or imported once, and is heard from then on.
  stock:
    values:
      [marines, tactical squad, assault squad, devastators, scouts, terminators, veterans, bikes, captain, chaplain,
       librarian, commander, dreadnought, rhino, razorback, predator, vindicator, land raider, land speeder, drop pod,
       havocs, berserkers, cultists, raptors, possessed, daemons, daemon prince, sorcerer, guardsmen, sentinels,
       chimera, leman russ, basilisk, boys, nobs, truck, buggy, battle wagon, guardians, dire avengers, banshees,
       war walkers, wave serpent, fire warriors, battle suits, devilfish, hammerhead, warriors, immortals, scarabs,
       monolith, gaunts, genestealers, carnifex, hive tyrant, knight, snipers, first squad, second squad, third squad]
  goal: {values: [obelisk, monument]}
  landmark: {values: [ruin, tower, bridge, hill, bunker, crater, shrine, relic, gate, forest, farm, flag]}
  reaction:
    values:
      - {in: "([fire] overwatch|fire at my chargers)", out: overwatch}
      - {in: go to ground, out: go_to_ground}
      - {in: "accept [(a|the|my)] challenge", out: accept_a_challenge}
      - {in: "(issue a challenge|challenge me)", out: issue_a_challenge}
  new_type: {values: [artillery, skirmisher, horde, elite, monster, flyer]}

intents:
  add_unit:
    data:
      - sentences:
          - (add [a] [new]|new) unit [(called|of)] <new_name> [<traits>]
          - add (a|an|some) <new_name> (it's|they're) <traits>
          - (add [a] [new] [unit]|new unit) <new_name> {type} [{inches:max_range} [{inches:half_range}]] [<traits>]
        metadata: {example: add unit cultists manoeuvre range twenty four half twelve}
  describe:
    data:
      - sentences:
          - <known> [(<is> [gonna]|<has> [got]|will|<is> going to)] <traits> [{anyway:insist}]
          - <one> (<is> [gonna]|<has> [got]|will|<is> going to) <traits>
          - <it> <traits>
          - (make|set|put|change|switch|give|order) <whom> [(to|on)] <trait> [<trait>] [{anyway:insist}]
          - <who> (on|order|orders) {aim} [{anyway:insist}]
        metadata: {example: cultists order objective}
      - sentences: ["[(a|an)] {trait} [[with] {trait}]"]
        requires_context: {asked: setup}
      - sentences: ["<one> (hasn't|haven't|doesn't have|don't have) [got] [any] guns"]
        slots: {trait: no guns}
      - sentences: ["[(have|send)] <whom> (come|go) (after|for) me [instead]"]
        slots: {aim: enemy}
      - sentences: ["[(have|send)] <whom> (go for|to|for) the objective[s] [instead]"]
        slots: {aim: objective}
      - sentences: ["[put] <everyone> [(on|order)] {aim}"]
        slots: {all: true}
      - sentences: ["[put] (<everyone> else|the (rest|others)) [(on|order)] {aim}"]
        slots: {all: true, others: true}
      - sentences: ["[(it's|it is)] ({inches:max_range}|{far:max_range}) [inches]"]
        requires_context: {asked: range}
      - sentences: ["[(it has|they have)] (no guns|none)"]
        slots: {trait: no guns}
        requires_context: {asked: range}
  same:
    data:
      - sentences: [<known> <as_before>, "[the] same (for|with) <known> [and <known>]"]
  mention:
    data:
      - sentences: ["[(it's|that's|what about|how about)] <known>", "[it's] {type}"]
  rename:
    data:
      - sentences: ["(rename|call) (<known>|it|them) [(to|as)] ({stock:name}|{label:name}|{name})"]
        metadata: {example: rename the havocs to scouts}
  embark:
    data:
      - sentences:
          - <who> [<is>] (ride[s]|riding|embark[s]|embarked|travel[s]|start[s]|mount[s] [up]|get[s] [back]) (in|on|inside|into) <carrier>
          - <known> <is> (in|inside|aboard) [the] {unit:carrier}
          - put <whom> in [the] {unit:carrier}
          - <known> ride[s] in [the] {unit:carrier} with <known>
          - "[the] {unit:carrier} (carries|<is> carrying) <units>"
        metadata: {example: marines ride in the rhino}
  save_force:
    data:
      - sentences: ["save [(the|this|my)] army [as ({label:name}|{name})]"]
        slots: {kind: army}
        metadata: {example: save the army as red}
  load_force:
    data:
      - sentences: ["(load|use|field) <army>", "(load|use|field) [(the|my|an)] [saved] army", "load [the] ({army}|{name:army})",
                    "load number {number:army}"]
        slots: {kind: army}
        metadata: {example: load army one}
      - sentences: ["(load|use) the (last|latest) army"]
        slots: {kind: army, latest: true}
  list_forces:
    data:
      - sentences: ["list [(the|my)] [saved] armies", (what|which) armies (are there|are saved|do i have)]
        slots: {kind: army}
        metadata: {example: list armies}
  delete_force:
    data:
      - sentences: [delete <army>]
        slots: {kind: army}
  points:
    data:
      - sentences:
          - >-
            (i have|i've got|i have got|my army is|against|[what's the] handicap for)
            ([{few:thousands} thousand] [{hundreds} hundred] [[and] {points}]|{hundreds} {points}) points
            [what (do they|does it) get]
        metadata: {example: I have fifteen hundred points}

  sides:
    data:
      - sentences: ["roll off [for (sides|table edges)]", "roll for sides", "who (picks|chooses) [the] side[s]"]
        metadata: {example: roll off for sides}
      - sentences: [i (won|win) the roll off]
        slots: {side: player}
      - sentences: [(they won|it won|i lost) the roll off]
        slots: {side: enemy}
  zones:
    data:
      - sentences: ["[use] {few:zones} [deployment] zones"]
        metadata: {example: two zones}
  deploy:
    data:
      - sentences: ["[(i'm|i am) [all] (set up|deployed)] deploy [(them|<everyone>|the (army|enemy|rest))]"]
        metadata: {example: deploy}
      - sentences:
          - deploy <units> [<rolled> [a] {die}]
          - (deploy|put|place) <whom> [(in|on)] [the] {zone} [zone]
        metadata: {example: deploy havocs rolled two}
  first_turn:
    data:
      - sentences: ["who (goes|<is> going) first", "roll for [the] first turn"]
        metadata: {example: who goes first}
      - sentences: [(i|<i_will>) go first, i have first turn]
        slots: {side: player}
      - sentences: ["(they|it|you|[the] (enemy|opponent)) (go|goes) first"]
        slots: {side: enemy}

  activate:
    data:
      - sentences: ["[<lets>] (do|activate|move|roll [for]) (<units>|{pick}) [(first|next)]", <known> next]
        metadata: {example: do the havocs}
      - sentences: ["(roll for|activate|do) (<everyone>|the rest)"]
        slots: {all: true}
        metadata: {example: roll for everyone}
  carry_on:
    data:
      - sentences: [next (unit|one), who <is> next]
  rolled:
    data:
      - sentences: ["<one> (rolled|roll[s]|got) [a] {die} [{anyway:insist}]", "<known> (that's|it's) a {die}",
                    "[i] (rolled|got) [a] {die} [for <unit>]"]
        metadata: {example: havocs rolled four, answers: [roll]}
      - sentences: ["[(it's|that's)] [a] {die}"]
        requires_context: {asked: roll}
        metadata: {example: four}
  reroll:
    data:
      - sentences: ["(reroll|re roll) [for] <units>"]
  set_action:
    data:
      - sentences: [(set|change|switch) <whom> to <action>, make <whom> <action>]
        metadata: {example: set havocs to hold}
  defer:
    data:
      - sentences: ["(come back to|skip) <whom> [(in a minute|later|for now)]"]

  distance:
    data:
      - sentences:
          - <whose> <target> [<is>] [at] <how_far>
        slots: {aim: enemy, to_target: true}
        metadata: {example: target is nine inches away, answers: [fact]}
      - sentences:
          - <one> <is> <how_far> [(from|of|to) {at:aim}]
          - <known> (<inches> [away]|<bounds>) [(from|of|to) {at:aim}]
        metadata: {answers: [fact]}
      - sentences: ["<whose> [(the|its)] objective <is> <how_far>"]
        slots: {aim: objective}
        metadata: {answers: [fact]}
      - sentences: ["<one> (isn't|aren't) within {inches:beyond} [inches] [of {at:aim}]"]
        metadata: {answers: [fact]}
      - sentences: ["<whose> [there <is>] (nothing|no target[s]|no enemy) [<is>] within {inches:beyond} [inches]"]
        slots: {aim: enemy}
        metadata: {answers: [fact]}
      - sentences: ["<inches> [away]", "{inches} {and_a_half}", "<bounds> [of {at:aim}]"]
      - sentences: ["[<verdict>] <figure> [away]"]
        requires_context: {asked: fact}
  fact:
    data:
      - sentences:
          - <whose> [(there <is>|<has>)] (nothing|no target[s]|no enemy) [<is>] (in sight|visible)
          - "[<one>] ((can't|cannot) see (anything|me|a target|anyone)|[<has>] no [line of] sight)"
        slots: {"no": visible}
        metadata: {example: nothing in sight, answers: [fact]}
      - sentences: ["<one> (can see <me>|<has> [line of] sight)", "<whose> <target> [<is>] (in sight|visible)"]
        slots: {"yes": visible}
        metadata: {answers: [fact]}
      - sentences: ["[(<one>|<target>) <is>] (out of|not in) range", "<whose> nothing [<is>] in range"]
        slots: {"no": in_range}
        metadata: {example: out of range, answers: [fact]}
      - sentences: ["[(<one>|<target>) <is>] in range [[and] in the open]", "<one> <has> [got] a shot"]
        slots: {"yes": shot}
        metadata: {answers: [fact]}
      - sentences: ["(<target>|everything [<it> can see]) <is> (in cover|in the open)", in the open, in cover]
        slots: {"yes": visible}
      - sentences: ["<one> <is> in cover"]
        slots: {"yes": in_cover}
        metadata: {example: they are in cover, answers: [fact]}
      - sentences: ["<one> <is> in cover with a (shot|target [in range])"]
        slots: {"yes": sheltered}
        metadata: {answers: [fact]}
      - sentences: ["<one> (<is> (not in cover|in the open)|(isn't|aren't) in cover)"]
        slots: {"no": in_cover}
        metadata: {answers: [fact]}
      - sentences: ["[<one> <is>] (in|within) charge range", "<one> can reach <me>"]
        slots: {"yes": in_charge}
        metadata: {answers: [fact]}
      - sentences: ["[<one> <is>] (out of|not in) charge range", "<one> (can't|cannot) reach [<me>]"]
        slots: {"no": in_charge}
        metadata: {answers: [fact]}
      - sentences:
          - "[there <is>] (nothing [left] <one> can [actually] (hurt|damage)|no legal target[s])"
          - <one> (can't|cannot) (hurt|damage) anything
        slots: {"yes": targetless}
        metadata: {example: nothing they can hurt}
      - sentences:
          - (that|the charge) ('d|would) (take|be) [<them>] [(more than|over) nine [inches]] (off|from) the line
          - "[(that|it|the charge) <is>] [(more than|over) nine [inches]] off the line"
        slots: {"no": on_line}
        metadata: {example: the charge is off the line, answers: [fact]}
      - sentences: ["[(that|it|the charge) <is>] (on|within nine [inches] of) the line"]
        slots: {"yes": on_line}
        metadata: {answers: [fact]}
  repeat_from:
    data:
      - sentences: ["(again|repeat|say that again) from <known>"]
        metadata: {example: again from the rhino}
  walk_through:
    data:
      - sentences: [(walk|talk|take) me through <unit>]
  candidate:
    data:
      - sentences:
          - "[(<known> (can see|see[s])|<it> (can see|see[s])|there <is>)] [(a|an|some|another|more)] {kind} <detail> [<detail> [<detail> [<detail>]]]"
        metadata: {example: infantry in cover at ten, leads: true}
  forget_targets:
    data:
      - sentences: ["forget (the|those|its|their) targets [for <known>]"]
  few_weapons:
    data:
      - sentences: ["[for <known>] {weapons}"]
        metadata: {example: under half can fire}
  break_tie:
    data:
      - sentences:
          - "[(both [my] (squads|units|targets)|they) <is> the same distance] pick (one|for me|at random)"
          - pick (one of|between|from) {few:count}
          - (it's a tie|break the tie)
        metadata: {example: pick one}
  can_hurt:
    data:
      - sentences:
          - >-
            (can|does|will) (strength {few:strength}|<known>|<it>) (hurt|wound|damage|glance)
            (toughness {few:toughness}|(armour|armor) [value] {armour})
        metadata: {example: can strength four hurt toughness eight}
  grenades:
    data:
      - sentences: ["[the] (blast|frag|grenade) covers {few:count} [model[s]]"]

  destroy:
    data:
      - sentences:
          - <who> [(<is>|<has> been)] [(all|both)] (dead|destroyed|wrecked|killed|gone|wiped out)
          - <who> (died|exploded|blew up)
          - ([i['ve]] (killed|destroyed|wrecked|wiped out)|kill|destroy|remove [unit]) <whom>
        metadata: {example: the havocs are destroyed}
      - sentences:
          - <one> (exploded|blew up|<is> (dead|destroyed)) and took (everyone|the [whole] squad|the passengers) with it
          - <one> and its passengers <is> (dead|destroyed)
        slots: {with_passengers: true}
  revive:
    data:
      - sentences: ["[the] {fallen} <alive>", "bring (back [the] {fallen}|[the] {fallen} back)"]
  noted:
    data:
      - sentences:
          - <known> (killed|destroyed|wrecked|shot|pinned|immobilised) (my|one of my) (squad|unit|tank|guys|men)
          - "[i] (missed|shot [at]) <known>"
          - <known> (survived|<alive>)
          - (<known>|<it>) lost (a|{number}) (model[s]|men|wound[s])
  condition:
    data:
      - sentences: ["<who> [(<is>|<has>)] {condition}"]
        metadata: {example: the cultists are falling back}
      - sentences: ["<who> (charged|made (the|their|its) charge|made it into combat)", i charged <whom>]
        slots: {condition: locked}
      - sentences: ["<who> (<is> (not|no longer)|isn't|aren't) {condition}"]
        slots: {ended: true}
      - sentences: ["<one> [<has>] lost (its|their|the) [(main|last|only)] (gun|weapon)"]
        slots: {condition: disarmed}
        metadata: {example: the rhino lost its gun}
      - sentences: ["<who> [<has>] (regrouped|rallied)"]
        slots: {condition: falling_back, ended: true}
      - sentences: ["<who> (<is>|<has> been) repaired"]
        slots: {condition: immobilised, ended: true}
      - sentences: ["<who> (won the (combat|fight)|<is> out of combat)"]
        slots: {condition: locked, ended: true, won: true}
        metadata: {example: the berserkers won the combat}
  failed_charge:
    data:
      - sentences: ["<one> (failed|fluffed|missed) (the|their|its) charge"]
  disembark:
    data:
      - sentences:
          - <who> (disembark[s]|disembarked|(get[s]|got|jump[s]|<is> getting) out)
          - <who> get[s] out of [the] {unit:carrier}
          - (disembark|unload) <whom>
        metadata: {example: marines disembark, answers: [fact]}
  stay_aboard:
    data:
      - sentences: ["[<one> [(<is>|stay[s])]] (aboard|in the (truck|transport))"]
        metadata: {answers: [fact]}
  arrive:
    data:
      - sentences:
          - <who> ([<has>] (arrive[s]|arrived|landed [fine])|(come[s]|came) (on|in)) [{anyway:insist}]
          - <known> <is> in [landed fine]
          - <who> (made|passed) (the|their|its) reserve roll
        metadata: {example: terminators arrive, answers: [roll]}
  stay_out:
    data:
      - sentences: ["<who> ((didn't make|failed) (the|their|its) reserve roll|(didn't|don't|doesn't) arrive|stay[s] in reserve)"]
        metadata: {answers: [roll]}
      - sentences: ["<who> ((scattered|deviated|landed) (onto|on|into|in)|hit) [the] terrain", <who> (mishap|mishapped)]
        slots: {scattered: true}
        metadata: {example: terminators scattered onto terrain}
  objective:
    data:
      - sentences:
          - <who> (<is> [(sat|sitting)] (on|at)|[<has>] (reached|seized|taken|took)) ((an|the|that|its|their) objective|objective {die:objective}|<goal>)
        metadata: {example: the cultists are on the objective}
      - sentences: ["<who> (<is> (off|not on)|[<has>] left) (<objective>|<goal>)"]
        slots: {left: true}
  contest:
    data:
      - sentences:
          - (i have|i've got) (a|{few:rivals}) (squad[s]|unit[s]) (within three [inches] of|on|at) (<objective>|[the] {unit}['s] objective) [too]
          - (<objective>|[the] {unit}['s] objective) <is> contested
        metadata: {example: I have a unit on that objective}
      - sentences: ["(<objective>|[the] {unit}['s] objective) <is> (clear|uncontested|not contested)"]
        slots: {rivals: 0}
      - sentences: ["(i have|i've got) (a|{few:rivals}) (squad[s]|unit[s]) (on|at) <goal>", "i (hold|took|have taken) <goal>"]
      - sentences: [<goal> <is> contested]
        slots: {level: true}
      - sentences: ["i (left|lost|have nothing on) <goal>"]
        slots: {rivals: 0}
  add_objectives:
    data:
      - sentences:
          - (add [an] objective[s]|the objectives are) <new_goal> [and <new_goal> [and <new_goal> [<more_goals>]]]
          - (add objectives|the objectives are) <landmark> <landmark> [<landmark> [<landmark>]] and <new_goal>
        metadata: {example: add objective ruin}
  remove_objective:
    data:
      - sentences: ["(remove|delete|forget) [the] objective <goal>", "<goal> is (not|no longer) an objective"]
  locate_objective:
    data:
      - sentences: ["<goal> <is> (on|in) the {zone} [zone]"]
  head_for:
    data:
      - sentences: ["<who> (head[s]|make[s]|go[es]|<is> heading) for <goal> [{anyway:insist}]", "send <whom> to <goal>"]
        metadata: {example: cultists head for the obelisk}
  join:
    data:
      - sentences: ["(<known>|<it>) (join[s]|[<has>] joined|<is> with) [the] {unit:host}"]
      - sentences: ["(<known>|<it>) (leave[s]|[<has>] left) (its|his|her|the) (unit|squad)", "<known> (leave[s]|[<has>] left) [the] {unit:former}"]
  reaction:
    data:
      - sentences: ["(do|does|will) <one> {reaction:choice}"]
        metadata: {example: do the havocs go to ground}
  objective_hold:
    data:
      - sentences:
          - <who> (objective hold|hold[s] (the|that|its|their) objective)
          - objective hold [(for|on)] <units>
          - (leave|keep) <whom> (there|on the objective)
        metadata: {example: cultists hold the objective}
      - sentences: ["release <whom>", "(cancel|end) [the] objective hold [for <units>]"]
        slots: {release: true}
        metadata: {example: release the cultists}

  orders:
    data:
      - sentences:
          - what (<is> <who> doing|(does|do|should) <who> do)
          - (do|does) <one> (run or (shoot|fire)|(shoot|fire) or run)
          - order[s] for <units>
        metadata: {example: what are the havocs doing}
      - sentences: [<the_orders>]
        slots: {all: true}
  profile:
    data:
      - sentences: ["(describe|tell me about) <whom>", "what (range|type) (<is>|do|does) <one> [have]"]
        metadata: {example: describe the havocs}
  list_units:
    data:
      - sentences: ["list [the] (units|army)", what units are (there|left)]
        metadata: {example: list the units}
  who_is_left:
    data:
      - sentences: ["who (hasn't|has not) (moved|rolled|acted|gone) [yet]", "who <is> left [to (move|roll)]"]
        metadata: {example: who is left}
  in_reserve:
    data:
      - sentences: [(who|what) <is> in reserve]
  control:
    data:
      - sentences: ["who (controls|holds|<is> on) [the] objective[s]", who (controls|holds|<is> on) <goal>]
  why:
    data:
      - sentences: ["why [(<is>|did)] <known> [(doing|do) that]"]
  reminder:
    data:
      - sentences: ["(what about|explain|what <is> the rule[s] (for|on)) {topic} [for <known>]", "{topic} rule[s]"]
        metadata: {example: what about terrain}
      - sentences: [(frag or krak|krak or frag|frag or crack|which grenade)]
        slots: {topic: grenades}
        metadata: {example: frag or krak}
      - sentences: ["(who|which model) (dies|do i remove|goes) first", who do i remove]
        slots: {topic: casualties}
      - sentences: ["(which target|(who|what) (do|does) <it> (shoot|fire) [at])"]
        slots: {topic: targets}
  consolidate:
    data:
      - sentences: ["[(where|how) (do|does)] [<one>] consolidate", "[what about] consolidation"]
        metadata: {example: where do they consolidate}
  table_row:
    data:
      - sentences: ["what (does|do) [a] {type} [unit[s]] roll"]

  house_rule:
    data:
      - sentences: ["[house rule] [set] [the] charge range [(is|to)] {inches:value} [inches]"]
        slots: {rule: charge_range}
        metadata: {example: house rule charge range nine}
      - sentences: ["[house rule] objective charge[s] run[s] (to|towards) the {runs_to:value}"]
        slots: {rule: objective_charge_runs_to}
        metadata: {example: house rule objective charges run to the objective}
        lists: {runs_to: {values: [target, objective]}}
      - sentences: ["[house rule] [(take|go for)] always [(take|go for)] the nearest objective", house rule nearest objective]
        slots: {rule: objective_choice, value: nearest}
        metadata: {example: house rule always the nearest objective}
      - sentences: ["house rule [the] nearest free objective"]
        slots: {rule: objective_choice, value: free}
      - sentences: ["[house rule] stay in cover {on_off:value}"]
        slots: {rule: stay_in_cover}
        metadata: {example: house rule stay in cover off}
  action_table:
    data:
      - sentences: ["[house rule] [for] {type} [a] {die} means <action>"]
        metadata: {example: house rule support three means hold}
      - sentences:
          - "[house rule] (new type ({new_type:name}|{name})|{type} rolls) <action> <action> <action> <action> <action> <action>"
        metadata: {example: new type artillery engage hold hold hold hold hold}
