# What can be said to the general, on top of companion/table/sentences.yaml.
language: en

shorthand: {obj: objective, cp: points, vp: points, t: toughness, sv: save, w: wounds, d: damage, s: strength,
            dmg: damage, inch: inches, oc: control, ld: leadership}

pieces: {piece: [unit, fallen], place: [goal]}
unnamed: {place: [the objective]}
synonyms: {battle shock: [battleshock], battle shocked: [battleshocked], a stratagem: [tank shock]}
terms:
  minus one to hit: ["[(at|with|on)] [a] (minus|neg|negative) one to hit"]
  plus one to hit: ["[(at|with|on)] [a] plus one to hit"]
  minus one to wound: ["[(at|with|on)] [a] (minus|neg|negative) one to wound"]
  plus one to wound: ["[(at|with|on)] [a] plus one to wound"]
  rerolling ones: ["(re roll|reroll)[(s|ing)] (ones [to hit]|hit rolls of one)"]
  rerolling hits: ["(re roll|reroll)[(s|ing)] [(all|failed|the|their)] (hits|misses|hit rolls|to hit)"]
  rerolling wounds: ["(re roll|reroll)[(s|ing)] [(all|failed|the|their)] (wounds|wound rolls|to wound)"]
  rerolling ones to wound: ["(re roll|reroll)[(s|ing)] (ones to wound|wound rolls of one)"]
  no ap: ["[(at|with)] (no|zero) (ap|a p|rend|modifier|armour penetration|armor penetration)"]
  at minus n:
    - "[(at|with)] [an] (ap|a p|rend|armour penetration|armor penetration) [(is|'s|of)] [(minus|neg|negative)] n"
    - "[(at|with)] [a] (minus|neg|negative) n [(ap|a p|to (your|the|their) save[s])]"
    - (at|with) n (ap|a p)
  damage n:
    - "[(at|with|for)] [flat] damage [(is|'s|of|was|came (out|up) [as]|comes to)] [(a|flat)] n [(each|apiece|a pop)]"
    - "[(at|with|for)] [flat] n damage [(each|apiece|a pop|a piece)]"
    - "[(at|for)] flat n [each]"
    - "[a] n (for|on) [the] damage"
  at n inches: ["[(at|from)] [(about|around|roughly|only|just)] n inches [(away|off|out)]"]
  at half range: ["[(at|in|inside|within)] (half|rapid fire|melta) range"]
  in the open: ["[out] in the open", "[with] no cover"]
  in cover: ["(in|behind|with|get[s]|got|have|has) [(some|the benefit of)] cover"]
  with precision: ["[(with|using)] precision"]

expansion_rules:
  the: (the|your|their|its)
  known: "[<the>] {unit}"
  unit: "[<the>] ({unit}|{name:unit})"
  units: "<unit> [and <known> [and <known> [and <known>]]]"
  it: (it|they|he|she|this one|that one|{pick})
  them: (it|them|him|her|this one|that one|{pick})
  who: (<units>|<it>|{except} <units>)
  one: (<unit>|<it>)
  whom: (<units>|<them>)
  foe: "[<the>] {unit:foe} [and [<the>] {unit:foe}]"
  target: "[<the>] {unit:target}"
  goal: "[the] {goal}"
  place: (<goal>|objective {few:objective}|(an|the|that|its|their) objective)
  new_goal: "[(the|a|an)] ({landmark:new}|{name:new})"
  army: "[the] [army [(called|number)]] ({army} [list]|{number:army}|{name:army})"
  count: ({count}|{one:count})
  counted: "<count> [more] [{counted:of_wounds}]"
  ap: "[(at|with)] ((ap|a p) [(minus|negative)] {few0:ap}|minus {few0:ap} [(ap|a p)]|no (ap|a p))"
  damage: >-
    [(at|with|and)] (damage ({few:damage}|d {d:sides} [plus {few:plus}])|({few:damage}|d {d:sides} [plus {few:plus}]) damage)
    [(each|apiece)]
  detail: >-
    ({cover}|[(at|from)] {inches} (inches|inch) [away]|at {inches}|{half}|{bonus:to_hit} to hit|{bonus:to_wound} to wound
    |toughness {few:toughness}|[only] <able>|reroll[ing] <rerolls>)
  able: ({count:models} (models|in range|can (see|fire|shoot|fight))|{single:models} model)
  rerolls: ({hits:hits_again} [and {wounds:wounds_again}]|{wounds:wounds_again})
  details: "[(and|with)] <detail> [[(and|with)] <detail> [[(and|with)] <detail>]]"
  figure: >-
    ({count:models} models|move[s] {number:move}|toughness {number:toughness}|save {few:save} [(plus|up)]
    |{few:save} (plus|up) save|invulnerable [save] {few:invulnerable} [(plus|up)]|wounds {count:wounds}
    |{count:wounds} wound[s] each|leadership {few:leadership}|[objective] control {number:control})
  figures: <figure> [[and] <figure> [[and] <figure> [[and] <figure> [[and] <figure>]]]]
  stat: >-
    (range {inches:range}|attacks {number:attacks}|{number:attacks} (attacks|shots)|(hits|hitting) on {few:hits_on}
    |strength {number:strength}|(ap|a p) [minus] {few0:ap}|damage {few:damage})
  stats: <stat> [<stat> [<stat> [<stat> [<stat> [<stat>]]]]]
  points: ([victory] point[s]|v p|vp)
  command_points: (command point[s]|c p|cp)
  shock: (battle shock|battleshock)
  you: (you|it|they|the general)

lists:
  # The names in play are added to these. A few are listed so that the examples can be tried in any game.
  unit: {values: [boyz, trukk, my terminators]}
  goal: {values: [obelisk]}
  fallen: {values: []}
  army: {values: []}
  landmark: {values: [ruin, tower, bridge, hill, bunker, crater, shrine, relic, gate, forest, farm, factory, chapel,
                      home, left, right, middle, centre]}
  count: {range: {from: 0, to: 60}}
  inches: {range: {from: 1, to: 72}}
  few0: {range: {from: 0, to: 6}}
  total: {range: {from: 2, to: 12}}
  one: {values: [{in: (a|an|another), out: 1}, {in: (no|none), out: 0}]}
  d: {values: [{in: three, out: 3}, {in: six, out: 6}]}
  counted: {values: [{in: "(model[s]|men|man|guy[s])", out: false}, {in: "(wound[s]|damage)", out: true}]}
  cover: {values: [{in: "(in|behind|with) cover", out: true}, {in: (in the open|no cover), out: false}]}
  half: {values: [{in: "[(at|in|within)] (half|rapid fire|melta) range", out: true}]}
  single: {values: [{in: one, out: 1}]}
  # The highest face that is rolled again, if it fails.
  hits: {values: [{in: "(ones [to hit]|hit rolls of one)", out: 1}, {in: "[(all|failed)] (hits|misses|hit rolls)", out: 5}]}
  wounds: {values: [{in: (ones to wound|wound rolls of one), out: 1}, {in: "[(all|failed)] (wounds|wound rolls)", out: 5}]}
  bonus: {values: [{in: plus one, out: 1}, {in: minus one, out: -1}]}
  kind:
    values:
      - {in: "[light] infantry", out: light infantry}
      - {in: heavy infantry, out: heavy infantry}
      - {in: "(vehicle[s]|tank[s]|monster[s])", out: vehicles}
  phase:
    values: [command, movement, shooting, {in: (charge|assault), out: charge}, {in: (fight|combat|melee), out: fight}]
  whose: {values: [{in: my, out: player}, {in: (your|its|their|enemy), out: enemy}]}
  topic:
    values:
      - {in: "(targets|targeting)", out: targets}
      - {in: "[special] (abilities|rules)", out: abilities}
      - {in: (terrain|cover), out: terrain}
      - casualties
      - objectives

intents:
  # Setting up.
  load_force:
    data:
      - sentences:
          - (load|use|field) [the] army [(called|number)] ({army}|{number:army}|{name:army})
          - "load [(the|an)] [saved] army"
          - "load [the] ({army}|{name:army})"
          - load number {number:army}
          - ((your|its|the general's) army is|you're (playing|taking)|you (play|take)) <army>
        slots: {kind: army}
        metadata: {example: load army one}
      - sentences: ["(my army is|i play|(i'm|i am) (playing|taking|running)|load my army) <army>", load my army]
        slots: {kind: army, side: player}
        metadata: {example: my army is army two}
  list_forces:
    data:
      - sentences: ["list [the] [saved] armies", (what|which) armies (are there|are saved|do i have)]
        slots: {kind: army}
        metadata: {example: list armies}
  save_force:
    data:
      - sentences: ["save [(the|this|its|your)] army [as ({label:name}|{name})]"]
        slots: {kind: army}
  delete_force:
    data:
      - sentences: ["delete army [number] ({army}|{number:army}|{name:army})"]
        slots: {kind: army}
  set_up_example:
    data:
      - sentences: ["(set up|use) the example [(battle|armies)]"]
        metadata: {example: set up the example}
  add_unit:
    data:
      - sentences: ["add (my unit|to my army) [{count:models}] {name}", "add [{count:models}] {name} to my army"]
        slots: {side: player}
      - sentences: ["add [a] unit [of] [{count:models}] {name}", "add {count:models} {name}"]
  describe:
    data:
      - sentences: ["<one> [(<has>|<is>)] <figures>", "<one> <is> like [<the>] {unit:like}"]
        metadata: {answers: [profile]}
      - sentences: [<figures>, "like [<the>] {unit:like}", "{number:toughness} [and] {few:save} [and] {number:wounds}"]
        requires_context: {asked: profile}
        metadata: {example: toughness five save three wounds two}
  arm:
    data:
      - sentences: ["<unit>['s] gun[s] [(<has>|<is>)] <stats>"]
      - sentences: ["<unit>['s] melee weapon[s] [(<has>|<is>)] <stats>"]
        slots: {in_melee: true}
  equip:
    data:
      - sentences: ["(arm|equip) <known> with [<count>] {name:weapon}", "<known> <is> (armed|equipped) with [<count>] {name:weapon}"]
  join:
    data:
      - sentences: ["(<known>|<it>) (join[s]|lead[s]|<is> (with|leading)|<is> attached to) [<the>] {unit:host}"]
      - sentences: ["(<known>|<it>) (leave[s]|left) ((its|his|her|the) (unit|squad)|[<the>] {unit:former})", <known> <is> alone]
  embark:
    data:
      - sentences:
          - <who> [<is>] (ride[s]|riding|embark[s]|embarked|start[s]|get[s] [back]|got) (in|on|inside|into) [<the>] {unit:carrier}
          - <known> <is> (in|inside|aboard) [<the>] {unit:carrier}
  add_objectives:
    data:
      - sentences:
          - >-
            (add [an] objective[s] [called]|the objectives are|(we have|we've got|there are) {few:in_all} objectives) <new_goal> [and <new_goal> [and <new_goal> [and <new_goal>
            [and <new_goal> [and <new_goal>]]]]]
          - (add objectives|the objectives are) [the] {landmark:new} {landmark:new} [{landmark:new} [{landmark:new}]] and <new_goal>
        metadata: {example: the objectives are ruin and tower and bridge}
  remove_objective:
    data:
      - sentences: ["(remove|delete) [the] objective <goal>"]
  home:
    data:
      - sentences: ["<goal> is ((on|in) {whose:side} (side|[deployment] zone|half)|{whose:side} home [objective])"]
        metadata: {example: the obelisk is on my side}
      - sentences: [<goal> is in (the (middle|centre|center)|no man's land)]
  deploy:
    data:
      - sentences: ["deploy [(your army|the army|everyone)]"]
        metadata: {example: deploy}
  first_turn:
    data:
      - sentences: [who goes first, "roll (off|for [the] first turn)"]
  house_rule:
    data:
      - sentences: ["[house rule] [(play|use)] {edition:value} edition"]
        slots: {rule: edition}
        metadata: {example: play tenth edition}
        lists: {edition: {values: [{in: (tenth|10 th), out: 10}, {in: (eleventh|11 th), out: 11}]}}
      - sentences: ["(play on|[set] [the] difficulty [(is|to)]) {difficulty:value}", "{difficulty:value} (mode|difficulty)"]
        slots: {rule: difficulty}
        metadata: {example: play on hard}
        lists: {difficulty: {values: [easy, normal, hard]}}
      - sentences: ["(be|play|the general is|[set] temperament [to]) {temperament:value}"]
        slots: {rule: temperament}
        metadata: {example: be bold}
        lists:
          temperament:
            values: [{in: (steady|balanced), out: steady}, {in: (bold|aggressive), out: bold},
                     {in: (wary|cautious|defensive), out: wary}]
      - sentences: ["([(play|use)] [the] mission [is]|play) {mission:value}"]
        slots: {rule: mission}
        metadata: {example: the mission is high ground}
        lists: {mission: {values: [stand fast, high ground, cull]}}
      - sentences: ["one [unit] at a time"]
        slots: {rule: one_at_a_time, value: true}
        metadata: {example: one unit at a time}
      - sentences: [(all|a phase) at once]
        slots: {rule: one_at_a_time, value: false}

  # The clock.
  turn_of:
    data:
      - sentences:
          - "[(it's|start|begin)] [the] (enemy|opponent|general|their|your|its)['s] (turn|go)"
          - (i'm done|over to you|end [of] my turn|<you> (go|goes) first)
        slots: {side: enemy}
        metadata: {example: enemy turn}
      - sentences: ["[(it's|start|begin)] (my|our) (turn|go)", "(end [of] (their|your|its) turn|i go first)"]
        slots: {side: player}
        metadata: {example: my turn}
  next_turn:
    data:
      - sentences: ["(start|begin) [the] (battle|game)"]
  set_turn:
    data:
      - sentences: ["(it <is>|this is) [battle] round {number:turn}"]
      - sentences: ["[(on to|start|begin)] [battle] round {number:turn}"]
        slots: {begins: true}
  phase:
    data:
      - sentences: ["[(it's|start|begin|on to|onto|go to)] [(the|{whose:side})] {phase} phase", "(on to|onto|time for) {phase}"]
        metadata: {example: shooting phase}
      - sentences: [movement]
        slots: {phase: movement}
      - sentences: [shooting]
        slots: {phase: shooting}
      - sentences: [charges]
        slots: {phase: charge}
  carry_on:
    data:
      - sentences: [next (unit|one), who <is> next]

  # Attacks.
  attack:
    data:
      - sentences:
          - <target> [<is>] <details>
          - (<known>|<it>) (shoot[s]|fire[s]|can see|see[s]|target[s]) [at] (<target>|<them>|[(a|an|my|some)] {kind}) [<details>]
          - (<known>|<it>) (shoot[s]|fire[s]) [[at] <details>]
          - (shoot|fire) [at] (<target>|<them>) [<details>]
          - "[(a|an)] {kind} [<details>]"
          - toughness {few:toughness} [<details>]
        metadata: {example: my terminators in cover}
      - sentences: ["(<known>|<it>) (fight[s]|strike[s]|swing[s]|hit[s]|attack[s]) (back|[(at|into)] (<target>|<them>)) [<details>]",
                    "<known> (fight[s]|swing[s]) [<details>]"]
        slots: {in_melee: true}
      - sentences: ["roll [(the attacks|it)] [for] <known> [(against|at|into|on) <target>] [<details>]", "roll (its|their|your) attacks", roll it]
        slots: {roll: true}
  needs:
    data:
      - sentences: ["what (do|does) (<known>|<it>) need [(against|to (hit|wound)) <target>] [<details>]"]
        metadata: {example: what do the boyz need against my terminators}
  unseen:
    data:
      - sentences:
          - (<known>|<it>) (can't|cannot) (see|reach) (<target>|it|them|that)
          - (<known>|<it>) (can't|cannot) reach
          - "[(<target>|it|they|that) <is>] (out of (range|sight|reach)|hidden|too far)"
        metadata: {example: the boyz can't see my terminators}
      - sentences: ["(<known>|<it>) ((can't|cannot) (see|reach) (anything|anyone)|<has> no (target[s]|shot))", nothing in (sight|range)]
        slots: {any: true}
  saves:
    data:
      - sentences:
          - <count> (wound[s]|save[s]) (on|for|to|into) (<known>|<them>) [<ap>] [<damage>] [{cover}]
          - (<known>|<it>) (must save|need[s] to save|make[s]) <count> [(wound[s]|save[s])] [<ap>] [<damage>] [{cover}]
          - "[(<known>|<it>) (take[s]|took)] <count> (wound[s]|save[s]) <ap> [<damage>] [(on|for) <known>] [{cover}]"
        metadata: {example: five wounds on the boyz at minus one damage two}
      - sentences:
          - (<known>|<it>) (take[s]|took) <count> (mortal wound[s]|mortals)
          - <count> (mortal wound[s]|mortals) (on|to) (<known>|<them>)
          - <count> devastating [wound[s]] (on|to|into) (<known>|<them>) [<damage>]
        slots: {mortal: true}
      - sentences: ["<count> (wound[s]|save[s]) (on|for|to|into) <known> [<ap>] [<damage>] [{cover}] [with] precision"]
        slots: {precision: true}
  failed_saves:
    data:
      - sentences: ["i (failed|fail) <count> [save[s]] [<damage>]", "(<known>|<it>) (failed|fail[s]) <count> [save[s]] [<damage>]"]
        metadata: {example: I failed two}
      - sentences: ["(i|<known>|<it>) (saved|made|passed) <count> save[s] [<damage>]", "i saved <count> [<damage>]"]
        slots: {made: true}
      - sentences: ["[i] (saved|made|passed) (them all|all of them|every save|everything)"]
        slots: {count: 0, none: true}
      - sentences: ["(i|<known>|<it>) (failed|fail[s]) (them all|all of them|every save) [<damage>]", (take|apply) the damage]
        slots: {all: true}
  who_fights:
    data:
      - sentences: ["who fights [(next|first|now)]"]
        metadata: {example: who fights next}
  fought:
    data:
      - sentences: ["(<known>|i) [<has>] fought"]

  # Reports.
  destroy:
    data:
      - sentences:
          - <who> [(<is>|<has> been)] [(all|both)] (dead|destroyed|wrecked|killed|gone|wiped out)
          - <who> (died|exploded|blew up)
          - ([i['ve]] (killed|destroyed|wiped out)|kill|destroy|remove [unit]) <whom>
          - i['ve] lost <units>
        metadata: {example: the trukk is destroyed}
      - sentences: ["<one> and (its|their) leader[s] <is> (dead|destroyed)"]
        slots: {with_leaders: true}
  lose:
    data:
      - sentences:
          - <who> [<has>] (lost|lose[s]|took|take[s]) <counted>
          - "[i] (killed|lost) <count> [of] <known>"
          - <count> [of] <known> (died|<is> dead)
        metadata: {example: the boyz lost three models}
  left:
    data:
      - sentences:
          - <one> (<has>|<is>) [only] <counted> (left|remaining)
          - <one> <is> (down to|on) <counted> [left]
          - <count> [of] <known> [<is>] (left|remain[s])
        metadata: {example: my terminators have three left}
  heal:
    data:
      - sentences: ["<one> (regain[s]|regained|heal[s]|healed) <counted>", "<one> (get[s]|got) <counted> back"]
  revive:
    data:
      - sentences: ["[the] {fallen} <alive>", "bring (back [the] {fallen}|[the] {fallen} back)"]
  shock:
    data:
      - sentences:
          - <who> <is> [battle] shocked
          - <who> (failed|fail[s]) [(its|their|the)] (<shock> [test]|test)
        slots: {holds: true}
        metadata: {example: my terminators are battle-shocked, answers: [roll]}
      - sentences:
          - <who> (<is> (not|no longer)|isn't|aren't) [battle] shocked
          - <who> (passed|pass[es]) [[(its|their|the)] (<shock> [test]|test)]
        slots: {holds: false}
        metadata: {answers: [roll]}
  rolled:
    data:
      - sentences: ["[i] rolled [(a|an)] {total:die}", "<known>['s unit] (rolled|roll[s]) [(a|an)] {total:die} for <shock>"]
        metadata: {answers: [roll]}
      - sentences: ["[(it's|that's)] [(a|an)] {total:die}", "[a] {die} and [a] {die}"]
        requires_context: {asked: roll}
        metadata: {example: seven}
  objective:
    data:
      - sentences: ["<who> (<is> (on|at)|[<has>] (reached|reach[es]|taken|took|take[s]|hold[s])) <place>"]
        metadata: {example: the boyz are on the obelisk, answers: [fact]}
      - sentences: ["<who> (<is> (off|not on)|[<has>] left|(didn't|did not) reach) <place>"]
        slots: {left: true}
        metadata: {answers: [fact]}
  contest:
    data:
      - sentences: ["i (hold|took|have taken|control) (<goal>|objective {few:objective})"]
        metadata: {example: I hold the obelisk}
      - sentences:
          - (i have|i've got) {count:control} ([objective] control|o c) on <goal>
          - (i have|i've got) ({few:units}|{one:units}) (unit[s]|squad[s]) on (<goal>|objective {few:objective})
      - sentences: [<goal> is contested]
        slots: {level: true}
      - sentences: ["i (left|lost|have nothing on) <goal>"]
        slots: {gone: true}
  concede:
    data:
      - sentences: ["<goal> is (yours|theirs)", "<you> (hold[s]|took|control[s]) <goal>"]
  head_for:
    data:
      - sentences: ["<who> (head[s]|make[s]|go[es]) for <goal>", "send <whom> to <goal>"]
        metadata: {example: send the boyz to the obelisk}
  engage:
    data:
      - sentences:
          - <who> (charged|charge[s]|made it into) [into] (<foe>|<them>)
          - <who> (charged|made (it [in]|(the|its|their) charge))
        slots: {charged: true}
        metadata: {example: the boyz charged my terminators}
      - sentences: ["<who> <is> (fighting|(in combat|engaged|locked [in combat]) with) <foe>", "<who> <is> (engaged|in combat)"]
  disengage:
    data:
      - sentences: ["<who> (fell|fall[s]|<is> falling|<has> fallen) back"]
        slots: {fell_back: true}
        metadata: {example: my terminators fell back}
      - sentences:
          - <who> (<is> (not|no longer)|isn't|aren't) (fighting|engaged|in combat)
          - <who> (failed|missed) (the|its|their) charge
  advanced:
    data:
      - sentences: ["<who> (advanced|advance[s])"]
        slots: {holds: true}
      - sentences: ["<who> (didn't|did not|don't|doesn't) advance"]
  station:
    data:
      - sentences: ["<who> [(<is>|start[s]|stay[s])] in [strategic] reserve[s]", "(put|keep) <whom> in reserve[s]"]
        slots: {entry: reserve}
        metadata: {example: my terminators are in reserve}
      - sentences: ["<who> (will deep strike|<is> in deep strike)"]
        slots: {entry: deep_strike}
      - sentences: ["<who> ([<has>] (arrive[s]|arrived|landed)|(come[s]|came) (on|in)|[(<is>|start[s])] on the table)"]
        slots: {entry: deployed}
      - sentences: ["<who> (disembark[s]|disembarked|(get[s]|got|pile[s]) out) [(of|from) [<the>] {unit:carrier}]"]
        slots: {entry: deployed, unloads: true}
  points:
    data:
      - sentences: ["i (score[d]|get|got) {count} [more] [<points>]"]
        slots: {side: player}
        metadata: {example: I score four}
      - sentences: ["<you> (score[s]|scored) {count} [more] [<points>]"]
        slots: {side: enemy}
      - sentences: ["take {count} [<points>] off {whose:side} score"]
        slots: {less: true}
      - sentences: ["{whose:side} score is {count}"]
        slots: {in_all: true}
  command_points:
    data:
      - sentences: ["i (spend|spent|use[d]) <count> <command_points>", "i (pop|use|play) {name} for <count> <command_points>"]
        slots: {side: player, less: true}
        metadata: {example: I spend one command point}
      - sentences: ["i (use|fire|play) (overwatch|a stratagem|a command reroll)"]
        slots: {side: player, less: true, count: 1}
      - sentences: ["i (gain[ed]|get|got) <count> <command_points>"]
        slots: {side: player}
      - sentences: ["(i have|i've got) <count> <command_points> [left]"]
        slots: {side: player, in_all: true}
      - sentences: ["<you> (spend[s]|spent|lose[s]) <count> <command_points>"]
        slots: {side: enemy, less: true}
      - sentences: ["<you> gain[s] <count> <command_points>"]
        slots: {side: enemy}
      - sentences: ["[how many] <command_points> [(do i have|have i got|do you have|do we [(each|both)] have|does it have|are there)] [left]"]
  noted:
    data:
      - sentences: ["<known> (missed|survived|saved [them all]|did nothing)", "[i] missed <known>"]

  # Queries.
  same:
    data:
      - sentences: [<known> <as_before>, "[the] same (for|with) <known> [and <known>]"]
  mention:
    data:
      - sentences: ["[(it's|that's|what about|how about|do|on)] <known>", "[the] d {d:sides} [plus {few:plus}] [one[s]]"]
  orders:
    data:
      - sentences: [what (<is> <who> doing|(does|do|should) <who> do), "order[s] for <units>"]
        metadata: {example: what are the boyz doing}
      - sentences: [<the_orders>]
        slots: {all: true}
  repeat_from:
    data:
      - sentences: ["(again|repeat) from <known>"]
  plan:
    data:
      - sentences: ["what <is> (the|your|its) plan"]
        metadata: {example: what's the plan}
  why:
    data:
      - sentences: ["why [(<is>|did|do|does)] <known> [(doing|do) that]"]
  profile:
    data:
      - sentences: ["(describe|tell me about) <whom>", "what <is> <known>['s] (toughness|save|profile)"]
        metadata: {example: describe the boyz}
  strength:
    data:
      - sentences: ["how many [(models|wounds)] [(do|does|<has>)] <known> [(have|got|are)] [left]"]
  fate:
    data:
      - sentences: ["how many [(models|wounds)] [(do|does|<has>)] [<the>] {fallen} [(have|got|are)] [left]"]
  list_units:
    data:
      - sentences: ["list [(the|{whose:side})] (units|army)", who <is> left, "what <is> left of {whose:side} army"]
        metadata: {example: list the units}
  tests_due:
    data:
      - sentences: ["do i need [(a|any)] <shock> test[s]"]
  in_reserve:
    data:
      - sentences: [(who|what) <is> in reserve]
  control:
    data:
      - sentences: ["who (controls|holds|<is> on) (the objective[s]|<goal>)"]
  briefing:
    data:
      - sentences: [what <is> the mission, how do i (win|score)]
        metadata: {example: what's the mission}
  reminder:
    data:
      - sentences: ["(what about|explain) {topic}"]
        metadata: {example: what about special abilities}
