# What can be said to any opponent file. Its own names and wordings are added to the lists while it is played.
language: en

like: solo
pieces: {piece: [unit, fallen], place: [goal]}
unnamed: {place: [the objective]}
newcomer: {opening: add unit, traits: [order, start]}

expansion_rules:
  known: "[the] {unit}"
  unit: "([all [of]] [the] {unit}|[the] {name:unit})"
  numbered: >-
    [the] {type:of} {number:nth} ([{number:nth} [{number:nth} [{number:nth}]]] and {number:nth}|(to|through) {number:last})
  units: (<unit> [and <known> [and <known> [and <known>]]]|<numbered>)
  it: (it|they|he|she|this one|that one|{pick})
  who: (<units>|<it>|{except} <units>)
  one: (<unit>|<it>)
  whom: (<units>|it|them|him|her|this one|that one|{pick})
  everyone: (everyone|everybody|them all|all of them|all [the] (units|pieces))
  detail: "([with] {value} [of] {inches:number} [inches]|{start:place})"
  details: <detail> [<detail> [<detail>]]
  faces: "[(a|an)] {total:die} [and [(a|an)] {die} [and [(a|an)] {die}]]"
  foe: (enemy|enemies|hero[es]|(target|foe|player|survivor|defender|adventurer)[s]|{foe})
  me: (me|us|you|my (men|troops|squad|unit|models)|[(an|the|a|my)] [(nearest|closest)] <foe>)
  objective: "[(an|the|that|its|their)] objective"
  counted: (model[s]|men|wound[s])
  figure: ({inches} [{and_a_half}] [(inches|inch)]|{foot:feet} [{and_a_half}])
  limit: (within {inches:within}|(under|less than) {inches:under}|(over|more than|beyond|not within) {inches:beyond}) [inches]
  span: "([(about|just|only|exactly)] <figure>|<limit>) [(away|off)]"
  goal: "[the] {goal}"
  new_goal: "[(the|a|an)] ({landmark:new}|{name:new})"
  opponent: "[(the|my)] opponent [(called|number)] ({opponent}|{number:opponent}|{name:opponent})"

stand_ins: [unit, type, order, report, goal]
lists:
  unit: {values: [alpha]}
  type: {values: [gunner]}
  order: {values: [advance]}
  report: {values: [pinned]}
  goal: {values: [tower]}
  phase: {values: []}
  remark: {values: []}
  towards: {values: []}
  foe: {values: []}
  value: {values: []}
  topic: {values: []}
  fallen: {values: []}
  opponent: {values: []}
  # A recogniser hears only words that it expects. These names can be given by voice, as can those of the
  # file's example. Any other is typed once, and heard from then on.
  stock: {values: [alpha, bravo, charlie, delta, echo, foxtrot, red, blue, green, black, boss, captain, grim, hawk]}
  landmark: {values: [tower, ruin, bridge, hill, bunker, crater, shrine, gate, well, farm]}
  inches: {range: {from: 0, to: 72}}
  total: {range: {from: 1, to: 100}}
  foot: {values: [{in: (a|one) foot, out: 1}, {in: two feet, out: 2}, {in: three feet, out: 3}]}
  at: {values: [{in: <objective>, out: objective}]}
  start: {values: [{in: "in reserve[s]", out: reserve}, {in: on the table, out: table}]}

intents:
  load_force:
    data:
      - sentences: [(load|use) <opponent>, "load [the] {opponent}", "load number {number:opponent}"]
        slots: {kind: opponent}
        metadata: {example: load opponent two}
  list_forces:
    data:
      - sentences: ["list [(the|my)] opponents", (what|which) opponents are there]
        slots: {kind: opponent}
        metadata: {example: list opponents}
  save_force:
    data:
      - sentences: ["save [(the|this|my)] opponent [as ({label:name}|{name})]"]
        slots: {kind: opponent}
  delete_force:
    data:
      - sentences: [delete <opponent>]
        slots: {kind: opponent}

  set_up_example:
    data:
      - sentences: [(set up|use) the example]
        metadata: {example: set up the example}
  add_unit:
    data:
      - sentences:
          - (add|new) [a] [new] (unit|piece) [called] ({stock:name}|{name}) [[(as|is)] [(a|an)] {type}] [{order}] [<details>]
          - add ({stock:name}|{name}) [(as|is)] [(a|an)] {type} [{order}] [<details>]
          - add (a|an) {type} (called|named) ({stock:name}|{name}) [{order}]
          - (add|new|bring on) [(a|an|another|{few:count} [more])] [unit] {type} [{order}] [<details>]
        metadata: {example: add unit alpha gunner}
  describe:
    data:
      - sentences: ["<who> [(<is>|<has>|start[s])] <details>", "(put|keep) <whom> {start:place}"]
  set_order:
    data:
      - sentences:
          - (set|change|switch) <whom> to {order} [{anyway:insist}]
          - make <whom> {order}
          - <known> [and <known> [and <known>]] [(order|<is> on)] {order}
        metadata: {example: set alpha to advance}
  same:
    data:
      - sentences: [<known> <as_before>, "[the] same (for|with) <known> [and <known>]"]
  mention:
    data:
      - sentences: ["[(it's|that's|what about|how about)] <known>", "[it's] [(a|an)] {type}", "{order}"]

  activate:
    data:
      - sentences: ["[<lets>] (do|activate|move|roll [for]) (<units>|{pick}) [(first|next)]"]
        metadata: {example: do alpha}
      - sentences: [(roll for|activate|do) (<everyone>|the rest)]
        slots: {all: true}
        metadata: {example: roll for everyone}
  carry_on:
    data:
      - sentences: [next (unit|piece|one), who <is> next]
  defer:
    data:
      - sentences: ["(skip|come back to) <whom> [(later|for now)]"]
  rolled:
    data:
      - sentences: ["<one> (rolled|roll[s]|got) <faces> [{anyway:insist}]", "[i] (rolled|got) <faces> [for <unit>]"]
        metadata: {example: alpha rolled four, answers: [roll]}
      - sentences: ["[(it's|that's)] <faces>"]
        requires_context: {asked: roll}
        metadata: {example: four}
  reroll:
    data:
      - sentences: ["(reroll|re roll) [for] <units>"]

  report:
    data:
      - sentences: ["<who> [(<is>|<has> [been])] {report}", "{remark:report}", "{towards:report} <whom>"]
        metadata: {example: alpha is pinned, answers: [fact]}
      - sentences: ["<everyone> [<is>] {report}"]
        slots: {all: true}
  sight:
    data:
      - sentences: ["<who> (can see|see[s]) <me>", "<who> <has> [a] line of sight", "[<me> <is>] in sight"]
        slots: {holds: true}
        metadata: {example: alpha can see me, answers: [fact]}
      - sentences:
          - "[<who>] ((can't|cannot) see (<me>|anything|anyone)|[<has>] no line of sight)"
          - "[<known>] (nothing|nobody) [<is>] (in sight|visible)"
        slots: {holds: false}
        metadata: {answers: [fact]}
      - sentences: [<everyone> can see <me>]
        slots: {holds: true, all: true}
  distance:
    data:
      - sentences: ["<who> <is> <span> [(from|of|to) {at:aim}]"]
        metadata: {example: alpha is nine inches away, answers: [fact]}
      - sentences:
          - <who> <is> <span> (from|of|to) <me>
          - (i'm|i am|<me> <is>|there <is> (a|an) <foe>) <span> [(from|of) <whom>]
          - <known>['s] [(the|its)] (target|enemy) <is> <span>
          - "[there <is>] (no <foe>|nobody|nothing) [<is>] within {inches:beyond} [inches] [of <whom>]"
        slots: {aim: enemy}
        metadata: {answers: [fact]}
      - sentences: ["[<known>] {inches} [{and_a_half}] (inches|inch) [away]", "[<known>] <limit> [away]"]
        metadata: {answers: [fact]}
      - sentences: ["[<verdict>] <figure> [away]"]
        requires_context: {asked: fact}

  destroy:
    data:
      - sentences:
          - <who> [(<is>|<has> been)] [(all|both)] (dead|destroyed|killed|gone|down|wiped out)
          - <who> died
          - ([i] (killed|destroyed)|kill|destroy|remove [(unit|piece)]) <whom>
        metadata: {example: alpha is destroyed}
  lose_models:
    data:
      - sentences: ["<one> [<has>] (lost|loses|take[s]|took) (a|{number:count}) [<counted>]", "<one> <has> {number:left} [<counted>] left"]
      - sentences:
          - "[i] (wounded|winged|hurt) (<known>|it|him|her) [[for] (once|{number:count} wound[s])]"
          - "[i] (did|dealt|put|got) (a|another|{number:count} [more]) (wound[s]|damage) (on|to|into) (<unit>|it|him|her)"
          - "[i] (took|knocked) (a|another|{number:count} [more]) wound[s] off (<unit>|it|him|her)"
  revive:
    data:
      - sentences: ["[the] {fallen} <alive>", "bring (back [the] {fallen}|[the] {fallen} back)"]
  noted:
    data:
      - sentences: ["[i] missed <known>", <known> (survived|missed)]
  arrive:
    data:
      - sentences: ["<who> ([<has>] (arrive[s]|arrived)|(come[s]|came) on) [{anyway:insist}]"]
        metadata: {answers: [roll]}
  stay_out:
    data:
      - sentences: ["<who> ((didn't|doesn't|don't) arrive|stay[s] in reserve)"]
        metadata: {answers: [roll]}

  add_objectives:
    data:
      - sentences: ["(add [an] objective[s]|the objectives are) <new_goal> [and <new_goal> [and <new_goal> [and <new_goal>]]]"]
        metadata: {example: add objective tower}
  remove_objective:
    data:
      - sentences: ["(remove|delete) [the] objective <goal>"]
  objective:
    data:
      - sentences: ["<who> (<is> (on|at)|[<has>] (reached|taken|took)) (<goal>|<objective>)"]
        metadata: {example: alpha is on the tower}
      - sentences: ["<who> (<is> (off|not on)|[<has>] left) (<goal>|<objective>)"]
        slots: {left: true}
  head_for:
    data:
      - sentences: ["<who> (head[s]|make[s]|go[es]) for <goal>", send <whom> to <goal>]
  contest:
    data:
      - sentences: ["i (hold|took) <goal>", "i have (a|{few:rivals}) (unit[s]|model[s]|piece[s]) (on|at) <goal>"]
        metadata: {example: I hold the tower}
      - sentences: [i (left|lost) <goal>]
        slots: {rivals: 0}
      - sentences: [<goal> <is> contested]
        slots: {level: true}

  orders:
    data:
      - sentences: [what (<is> <who> doing|(does|do) <who> do)]
        metadata: {example: what is alpha doing}
      - sentences: [<the_orders>]
        slots: {all: true}
  walk_through:
    data:
      - sentences: [(walk|talk|take) me through <unit>]
  why:
    data:
      - sentences: ["why [<is>] <known> [doing that]"]
  repeat_from:
    data:
      - sentences: [(again|repeat) from <known>]
  profile:
    data:
      - sentences: [(describe|tell me about) <whom>, "how many <counted> (does|do|has) <one> [(have|got)] [left]"]
  list_units:
    data:
      - sentences: ["list [the] (units|pieces)"]
        metadata: {example: list the pieces}
      - sentences: ["how many {type} [are] (there|left)"]
  aims:
    data:
      - sentences: [how (do|can) i (win|lose), what do i (have|need) to do to win, what are the victory conditions, "how many turns [(are|have i got)] left"]
        metadata: {example: how do I win}
  turn_of:
    data:
      - sentences: ["[the] {type}['s] turn", "[the] {type} go[es] first"]
        slots: {side: enemy}
  next_phase:
    data:
      - sentences: ["(done with|finished [with]|end [of]) [the] {phase:ended} [phase]", "{phase:ended} [phase] [is] (done|over)"]
  who_is_left:
    data:
      - sentences: ["who <is> left [to (move|roll)]"]
        metadata: {example: who is left}
  in_reserve:
    data:
      - sentences: [who <is> in reserve]
  control:
    data:
      - sentences: ["who (holds|<is> on) (<goal>|[the] objective[s])"]
  reminder:
    data:
      - sentences: ["(what about|explain) [the] {topic}"]
