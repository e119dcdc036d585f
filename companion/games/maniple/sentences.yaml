# What can be said to a maniple, on top of companion/table/sentences.yaml and phases.yaml.
language: en

shorthand: {ld: leadership, ctrl: controller}

pieces: {title: [title], place: [site], prey: [prey], piece: [robot, robot_name], controller n: [controller_name]}
unnamed: {place: [the objective], controller: [he, the controller]}
others_pieces: enemy
synonyms: {controller: [datasmith, data smith, smith, techpriest, tech priest, enginseer, operator, handler]}

expansion_rules:
  robot: "([robot] {robot}|robot [number] {count:robot}|[robot] {robot_name:robot}) [{robot:spelt} for {name:spelling}]"
  # A list goes on from a number only with "and" or "robot". Else a stray "to" or "for" would add a robot.
  robots: >-
    ((([robot] ({robot}|{robot_name:robot}) [{robot:spelt} for {name:spelling}])|robots {robot}) [<another> <rest>]
    |(robot [number]|robots) {count:robot} [{robot:spelt} for {name:spelling}] [<and_another> <rest>])
  rest: "[<another> [<another>]]"
  another: ({robot}|{robot_name:robot}|<and_another>)
  and_another: ((and|[and] robot) ({robot}|{robot_name:robot})|and robot {count:robot})
  stranger: robot {name:robot}
  it: (it|they|this one|that one|{pick})
  who: (<robots>|<stranger>|<it>|{except} <robots>)
  whom: (<robots>|<stranger>|it|them|this one|that one|{pick}|the {slaved})
  controller: ([the] controller [[number] {two:controller}]|[the] {controller_name:controller}|{he}|{other})
  program: (program|programme)
  leadership: "[with] (leadership|leadership of) {total:leadership}"
  site: "[the] ({site}|objective)"
  new_site: "[(the|a|an)] ({site:aim}|{name:aim})"
  new_prey: "[(the|a|an)] ({prey:aim}|{name:aim})"
  loaded: >-
    ({assault:program}|{secure:program} [<new_site>]|{destroy:program} [<new_prey>]
    |[the] ({assault:program} <program>|{secure:program} <program> [<new_site>]|{destroy:program} <program> [<new_prey>]))
  new_name: ({title:name}|{name})
  dice: "([a] {total}|an {total}|[a] {die} and [a] {die}|{slang:total})"
  rolled: ([(he|i)] (rolled|roll[s]|got)|with [a roll of])
  overrides: "[(<is> (gonna|going to)|will|wants to)] [(try|tries) (and|to)] (override[s]|overriding)"
  figure: "[(about|exactly|bang on|just)] {inches} [{and_a_half}]"
  bounds: >-
    (<figure> (inches|inch) [away]|within {inches:within} [inches]|(under|less than) {inches:under} [inches]
    |(over|more than|beyond) {inches:beyond} [inches] [away])
  enemy: (enemy|enemies|enemy unit[s])
  maniple: "[(the|my)] maniple [(called|number)] ({maniple}|{number:maniple}|{name:maniple})"
  best: (whoever['s] [<has>] [got] the (better|best) (chance|odds)|the (better|best) (one|controller))
  box: "[still] use the [control] box"

lists:
  robot:
    values:
      - {in: (a|alpha), out: a}
      - {in: (b|bravo), out: b}
      - {in: (c|charlie), out: c}
      - {in: (d|delta), out: d}
      - {in: (e|echo), out: e}
      - {in: (f|foxtrot), out: f}
      - {in: (g|golf), out: g}
      - {in: (h|hotel), out: h}
  robot_name: {values: []}
  controller_name: {values: [{in: first (controller|tech priest), out: 1}, {in: second (controller|tech priest), out: 2}]}
  maniple: {values: []}
  choice: {values: []}
  count: {range: {from: 1, to: 6}} # "Robot eight" is too like "robot A". Any numeral can be typed.
  two: {range: {from: 1, to: 2}}
  total: {range: {from: 2, to: 12}}
  inches: {range: {from: 1, to: 24}}
  ordinal: {values: [{in: first, out: 1}, {in: second, out: 2}]}
  he: {values: [{in: (he|him), out: true}]}
  other: {values: [{in: the other (controller|tech priest), out: true}]}
  slaved: {values: [{in: "[slaved] (pair|group)", out: true}]}
  slang: {values: [{in: (snake eyes|double one), out: 2}, {in: double two, out: 4}, {in: double three, out: 6},
                   {in: double four, out: 8}, {in: double five, out: 10}, {in: (boxcars|box cars|double six), out: 12}]}
  assault: {values: [assault]}
  secure: {values: [secure]}
  destroy: {values: [destroy]}
  passed:
    values: [{in: (passed|passes|made it), out: true}, {in: (failed|fails), out: false}]
  state:
    values:
      - {in: (immobilised|immobilized|immobile), out: immobilised}
      - {in: "(locked [in (combat|assault)]|in [close] combat|in [an] assault|engaged)", out: locked}
      - {in: "[starting] in reserve", out: in_reserve}
      - {in: "[crew] (stunned|shaken)", out: stunned}
      - {in: "[being] (rammed|tank shocked)", out: rammed}
  deed:
    values:
      - {in: "(shoots|shot|fires|fired|<has> (shot|fired)|<is> (shooting|firing)) [his (pistol|gun|weapon)]", out: shoots}
      - {in: (charges|charged|assaults|<is> charging), out: charges}
      - {in: "(<is> (in [close] combat|in [an] assault|engaged|locked [in combat])|(was|got) charged)", out: engaged}
      - {in: "(<is> (out of|not in|no longer in) combat|isn't in combat|<is> free)", out: free}
      - {in: "(<is> (dead|destroyed|killed)|died)", out: dead}
      - {in: "(ran|runs|moved|moves|<is> (pinned|running)|(<has> gone|went|goes) to ground)", out: harmless}
  # A recogniser hears only words that it expects. These can be given by voice; any other can be typed once,
  # and is heard from then on.
  site:
    values:
      [bunker, crater, ruin, ruins, bridge, hill, tower, shrine, relic, generator, gate, building, forest, marker,
       flag, objective one, objective two, objective three]
  prey:
    values:
      [infantry, jump infantry, vehicles, tanks, walkers, bikes, transports, monsters, monstrous creatures,
       characters, flyers, artillery, dreadnoughts, land raiders, terminators, assault marines]
  one_prey:
    values:
      [{in: tank, out: tanks}, {in: vehicle, out: vehicles}, {in: walker, out: walkers}, {in: monster, out: monsters},
       {in: transport, out: transports}, {in: dreadnought, out: dreadnoughts}]
  title: {values: [magos, adept, priest, master, rusty, tiny, red, blue, green, black]}

intents:
  add_controller:
    data:
      - sentences:
          - (add [a] [(second|new)]|add another|new|another) controller [(called <new_name>|{name})] [<leadership>]
          - (add|i have|i've got) {two:count} controller[s] [<leadership>]
        slots: {count: 1}
        metadata: {example: add controller leadership nine}
  leadership:
    data:
      - sentences:
          - <controller> [(<is>|<has>)] <leadership>
          - "[set] <controller>['s] leadership (to|is) {total:leadership}"
        metadata: {example: controller two has leadership eight}
      - sentences: ["both controllers [(<is>|<has>)] <leadership>"]
        slots: {all: true}
  program:
    data:
      - sentences:
          - (add [a]|new) (<robots>|<stranger>) [(on|with|as)] <loaded>
          - (add [a]|new|add another|another) robot <loaded>
          - (<robots>|it|they) [<is> [(both|all)] [on]] <loaded>
          - <robots> <is> (going|programmed) to <loaded>
          - (give|put|set|change|switch|program|reprogram) <robots> [(on|to|with)] <loaded>
        metadata: {example: add robot bravo secure the bunker}
      - sentences: ["<robots> hunt[s] <new_prey>"]
        slots: {program: destroy}
      - sentences: [(add|new) robot <robot>, add <robot>]
  aim:
    data:
      - sentences:
          - "[the] (nearest|closest|new) (one|objective) [(to|for) <robot>] <is> <new_site>"
          - <robot>['s] objective <is> <new_site>
          - <robot>['s] target [type] <is> <new_prey>
        metadata: {example: the nearest objective is the crater, answers: [aim]}
      - sentences: ["[use] [the] ({site:aim}|{prey:aim}|{choice:aim})", "the {name:aim}"]
        requires_context: {asked: aim}
        metadata: {example: the crater}
  lose_objective:
    data:
      - sentences: ["<site> [(<is>|<has> been|was)] (destroyed|blown up|gone)", "(they|i|we) (blew up|destroyed) <site>"]
        metadata: {example: the bunker is destroyed}
  slave:
    data:
      - sentences: ["slave <whom> [(to|with) <robot>] [together]", "<who> <is> slaved [(together|(to|with) <robot>)]"]
        metadata: {example: slave alpha and bravo}
  unslave:
    data:
      - sentences: [(unslave|separate|unlink) <whom>]
  nickname:
    data:
      - sentences: ["(call|name) (<robot>|<controller>) <new_name>", "[call] the other [(one|controller)] <new_name>"]
        metadata: {example: call controller one magos}
  save_force:
    data:
      - sentences: ["save [(the|this|my)] maniple [as ({label:name}|{name})]"]
        slots: {kind: maniple}
        metadata: {example: save the maniple}
  load_force:
    data:
      - sentences: ["(load|use|field) <maniple>", "(load|use|field) [(the|my|a)] [saved] maniple",
                    "load number {number:maniple}"]
        slots: {kind: maniple}
        metadata: {example: load the maniple}
  list_forces:
    data:
      - sentences: ["list [(the|my)] [saved] maniples"]
        slots: {kind: maniple}
  delete_force:
    data:
      - sentences: [delete <maniple>]
        slots: {kind: maniple}
  same:
    data:
      - sentences: [<robots> <as_before>, "[the] same (for|with) <robots>"]
  mention:
    data:
      - sentences:
          - the {ordinal:controller} controller
          - "[(it's|that's)] (<robot>|[the] {controller_name:controller}|controller {two:controller})"
          - ({assault:program}|{secure:program}|{destroy:program})

  override:
    data:
      - sentences:
          - >-
            [<controller>] <overrides> [<whom>]
            [(<rolled> <dice>|{passed})]
          - (override|try to override) <whom> with <controller> [<rolled> <dice>]
        metadata: {example: override robot alpha}
      - sentences: ["override <whom> (with|use|using) <best>"]
        slots: {best: true}
  best_controller:
    data:
      - sentences: [use <best>]
        slots: {best: true, chooses: true}
        metadata: {example: use the better controller, answers: [range, check]}
  check_rolled:
    data:
      - sentences: ["<rolled> <dice>", "[he] {passed} [it] [by {few:margin}]", "([a] {die} and [a] {die}|{slang:total})"]
        metadata: {example: rolled seven, answers: [range, check]}
      - sentences: ["[(it's|that's)] [(a|an)] {total}"]
        requires_context: {asked: check}
  measured:
    data:
      - sentences: ["[(he|it|they) <is>] (in|within) range [of <robot> [but not {robot:other}]]"]
        slots: {near: true}
        metadata: {example: in range, answers: [range, check]}
      - sentences: ["[(he|it|they) <is>] (out of range|not in range|too far [away])"]
        slots: {near: false}
        metadata: {example: out of range, answers: [range, check]}
      - sentences: ["[(he|it|they) <is>] <bounds>", "(exactly|bang on) {inches}"]
        metadata: {answers: [range, check]}
      - sentences: ["<figure>"]
        requires_context: {asked: range}
  cancel:
    data:
      - sentences: ["(cancel [the override]|no override|don't override|forget it)", "[(yeah|yes)] [fine] (let it|leave it) [be]"]
        metadata: {example: cancel the override, answers: [range, check]}
  reroll:
    data:
      - sentences: ["(reroll|re roll) [for] <robot>"]
  set_needs:
    data:
      - sentences: ["<controller> needs [(a|an)] {total}"]
        metadata: {example: controller one needs seven}
  controller_state:
    data:
      - sentences: ["<controller> {deed}"]
        metadata: {example: controller one shoots}
      - sentences: [(remove|kill) <controller>]
        slots: {deed: dead}

  robot_state:
    data:
      - sentences: ["<who> [(<is>|<has> been|was|got|start[s])] [both] {state}"]
        metadata: {example: bravo is immobilised}
      - sentences: ["<who> (<is> (not|no longer)|isn't|aren't) {state}"]
        slots: {ended: true}
      - sentences: [<who> <is> out of combat, <who> won the (combat|fight)]
        slots: {state: locked, ended: true}
      - sentences: ["<who> ([<has>] (arrive[s]|arrived)|(come[s]|came) on)"]
        slots: {state: in_reserve, ended: true}
      - sentences: ["<who> (<is>|<has> been) repaired"]
        slots: {state: immobilised, ended: true}
      - sentences: ["<who> charged"]
        slots: {state: locked}
  destroy_robot:
    data:
      - sentences: ["<who> [(<is>|<has> been)] (dead|destroyed|wrecked)", "<who> exploded", remove <robots>]
        metadata: {example: delta is wrecked}
      - sentences: ["[they] (killed|destroyed|wrecked) <robots>"]
  revive:
    data:
      - sentences: ["(<robot>|controller {two:controller}) <alive>", "bring back (<robot>|controller {two:controller})"]
  noted:
    data:
      - sentences:
          - <robot> (killed|destroyed|wrecked|shot) (its target|(a|the) (tank|squad|unit))
          - <robot>['s] target <is> (dead|destroyed)
          - (<robot>|<it>) (missed|took a (wound|hit))
          - (they|the enemy) (<is> (shooting|firing)|shot|fired) at (<robot>|<controller>)
  sighting:
    data:
      - sentences:
          - "[<robots> [<has>]] [there <is>] (nothing|no <enemy>|no one) [<is>] (visible|in sight) [(to|for) <robots>]"
          - <who> ((can't|cannot) see (anything|anyone|any <enemy>)|see[s] nothing)
        slots: {seen: false}
        metadata: {example: nothing visible, answers: [fact]}
      - sentences:
          - "[<robots> [<has>]] [there <is>] no ({prey}|{target}) [<is>] (visible|in sight) [(to|for) <robots>]"
          - <who> ((can't|cannot) see [(any|a|its)]|see[s] no) ({prey}|{target}|{one_prey:prey})
        slots: {seen: false}
        metadata: {example: no tanks in sight, answers: [fact]}
        lists: {target: {values: [{in: "target[s]", out: true}]}}
      - sentences:
          - <who> (can see|see[s]) ([(an|the|some)] <enemy>|something|[(a|some|its)] ({prey}|{target})|a {one_prey:prey})
          - "[(an|the|a)] (<enemy>|{prey}|{target}) [<is>] (visible|in sight) [(to|for) <robots>]"
        slots: {seen: true}
        metadata: {answers: [fact]}
        lists: {target: {values: [{in: "target[s]", out: true}]}}
  objective_fact:
    data:
      - sentences: ["<site> [<is>] (contested|held by the enemy)", "[(an|the)] <enemy> (<is> (on|contesting)|holds|controls|contests) <site>"]
        slots: {fact: contested, holds: true}
        metadata: {example: the bunker is contested, answers: [fact]}
      - sentences: ["<site> ([<is>] (not contested|uncontested|clear|empty)|isn't contested)", "(nobody|no one|no <enemy>) <is> on <site>"]
        slots: {fact: contested, holds: false}
        metadata: {answers: [fact]}
      - sentences: ["(that (unit|enemy)|the (unit|enemy) on <site>) <is> (locked [in (combat|assault)]|in combat)"]
        slots: {fact: contester_locked, holds: true}
        metadata: {answers: [fact]}
      - sentences: ["(that (unit|enemy)|the (unit|enemy) on <site>) (<is> not|isn't) (locked [in (combat|assault)]|in combat)"]
        slots: {fact: contester_locked, holds: false}
        metadata: {answers: [fact]}
      - sentences: ["(friends|friendly troops|my troops|we|i) (hold|control) <site>", "<site> <is> (ours|held by friends)"]
        slots: {fact: friends_hold, holds: true}
        metadata: {example: friends hold the bunker, answers: [fact]}
      - sentences: ["<who> (<is> (at|on)|[<has>] reached|reaches) <site>"]
        slots: {fact: at_objective, holds: true}
        metadata: {example: bravo has reached the bunker, answers: [fact]}
      - sentences: ["<who> ((<is> not|isn't) (at|on)|[<has>] left|hasn't reached) <site>"]
        slots: {fact: at_objective, holds: false}
        metadata: {answers: [fact]}
      - sentences: ["<who> <is> <bounds> (from|of) <site>"]
        slots: {fact: at_objective}
  reach:
    data:
      - sentences: ["<who> (can (charge|reach) [(it|them)]|<is> in (reach|charge range))"]
        slots: {holds: true}
        metadata: {answers: [fact]}
      - sentences: ["<who> (can't|cannot) (charge|reach) [(it|them|anything)]", "[<robots>] nothing [<is>] in (reach|charge range)"]
        slots: {holds: false}
        metadata: {example: nothing in reach, answers: [fact]}
  edge:
    data:
      - sentences: ["<who> ([<has>] (reached|hit)|reaches|<is> (at|on)) [the] ((enemy['s]|far|their) [(board|table)]|board|table) edge"]
        slots: {far: true}
        metadata: {example: alpha reached the enemy edge}
      - sentences:
          - <who> ([<has>] reached|reaches|<is> [back] (at|on)) (our|my|its|their own|the home) [own] [(board|table)] edge
          - <who> (<is> [back]|got|[<has>] reached) home
        slots: {far: false}
        metadata: {example: alpha is home}
  measure_from:
    data:
      - sentences:
          - "(who|which robot) do (i|we) measure from [for <whom>]"
          - "measure from [<whom>] [<rolled> [a] {die}]"
          - "(the targets|two targets) <is> (tied|equidistant|the same distance) [(for|from) <whom>]"
        metadata: {example: who do I measure from}
  repeat_from:
    data:
      - sentences: ["(again|repeat|say that again) from <robot>"]
        metadata: {example: again from charlie}
  walk_through:
    data:
      - sentences: [(walk|talk|take) me through <robot>]

  orders:
    data:
      - sentences: ["what (<is> <who> (doing|want to do)|(does|do|should) <who> (do|want to do)|about <robots>)"]
        metadata: {example: what does charlie do}
      - sentences: [<the_orders>, what <is> the robots doing]
        slots: {all: true}
  odds:
    data:
      - sentences:
          - what <is> (the|his|<controller>'s) (odds|chance[s]|penalty) [at] [for <controller>]
          - (odds|what (does <controller>|do i) need)
          - can <controller> <box>
        metadata: {example: what are the odds}
  may_fight:
    data:
      - sentences: ["can <controller> (shoot|fire|charge|assault)"]
  why:
    data:
      - sentences: ["why [(<is>|did)] <robot> [(doing|do) that]"]
  composition:
    data:
      - sentences: ["list [the] (robots|programs)", what are the programs, who <is> left, (is the maniple legal|check the maniple)]
        metadata: {example: check the maniple}
  reminder:
    data:
      - sentences: ["(what about|explain|what if (it|a robot) <is>) {topic}"]
        lists:
          topic:
            values:
              - {in: (stunned|shaken), out: stunned}
              - {in: (ramming|rammed|death or glory), out: rammed}
              - {in: "[(difficult|dangerous)] terrain", out: terrain}
              - {in: (coherency|slaving), out: coherency}
        metadata: {example: what about ramming}

  house_rule:
    data:
      - sentences: ["[house rule] [the] (penalty resets|reset [the penalty]) (each|every) {reset:value}"]
        slots: {rule: reset}
        lists: {reset: {values: [turn, phase]}}
        metadata: {example: house rule the penalty resets each phase}
      - sentences: ["[house rule] ([the] penalty never resets|never reset [the penalty])"]
        slots: {rule: reset, value: never}
      - sentences: ["[house rule] shared (count|penalty) {on_off:value}"]
        slots: {rule: shared_count}
        metadata: {example: house rule shared count on}
      - sentences: ["[house rule] [the] controllers share (a|one|the) (count|penalty)"]
        slots: {rule: shared_count, value: true}
