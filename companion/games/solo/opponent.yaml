# The 40k solo opponent's tables, orders and words. Transports, joined characters, deployment and the choice of
# target are Python. A copy of this file plays without those: companion play --opponent FILE
# The full game also has its own rules for a fact's or a condition's "lasts", and for a condition's "order".
name: Solo Tables
phases: [movement, shooting, assault]

types:
  support:
    roll: {1-3: move_and_fire, 4-6: hold}
    keeps_to_cover: yes
  melee:
    roll: {1: hold, 2-3: move_and_fire, 4-6: charge}
    armed: no
    accept_a_challenge: yes
    issue_a_challenge: yes
    digs_in: no
  manoeuvre:
    roll: {1: hold, 2: engage, 3: charge, 4-6: move_and_fire}
    go_to_ground: yes
  hybrid:
    roll: {1: hold, 2: charge, 3: move_and_fire, 4-6: engage}
    keeps_to_cover: yes
    accept_a_challenge: yes

values:
  overwatch: yes
  digs_in: yes # It goes to ground to keep an objective.
  # In the full game these come from each unit's profile, and from the house rules.
  armed: yes
  charges: yes
  ran: no
  runs_at_target: yes # When it charges under Objective, and cannot reach.
  max: 24 inches
  half: 12 inches
  charge: 12 inches
  within: in range
  kinds: infantry
  closest: the closest infantry
  it: the objective
  fire: fire
  run: run
  carrier: transport

reserves: {from: 2, needs: 3, certain: 4, order: arriving}

orders:
  # "Seeking" is the command order Objective. A unit that is not seeking is under Enemy.
  charge:
    movement:
      - {if: [seeking, charges, starts_in_charge, on_line], do: approach}
      - {if: seeking, do: make_way}
      - close_in
    shooting:
      - {if: [seeking, charges, in_charge], do: shoot_on_the_way}
      - {if: [seeking, charges, not on objective, runs_at_target, not targetless], do: run_at_target}
      - {if: [seeking, charges, not on objective], do: run_to_objective}
      - {if: seeking, do: fire_or_press_on}
      - {if: targetless, do: nothing}
      - {if: [charges, in_charge], do: fire_first}
      - {if: [keeps_to_cover, dug_in], do: fire}
      - {if: charges, do: run_at_target}
      - fire_or_run
    assault: go_in
  engage:
    movement:
      - {if: seeking, do: make_way}
      - close_in
    shooting:
      - {if: [seeking, charges, in_charge], do: shoot_on_the_way}
      - {if: seeking, do: fire_or_press_on}
      - {if: targetless, do: nothing}
      - {if: [charges, in_charge], do: fire_first}
      - {if: [keeps_to_cover, dug_in], do: fire}
      - fire_or_run
    assault: go_in
  move_and_fire:
    movement:
      - {if: [seeking, armed, crowded], do: back_to_twelve}
      - {if: seeking, do: make_way}
      - {if: targetless, do: take_cover}
      - {if: [keeps_to_cover, sheltered], do: stay_in_cover}
      - {if: not armed, do: approach}
      - {if: half, do: find_half_range}
      - find_max_range
    shooting:
      - {if: seeking, do: fire_or_press_on}
      - {if: targetless, do: nothing}
      - {if: [keeps_to_cover, dug_in], do: fire}
      - {if: armed, do: fire_in_range}
      - run_at_target
  hold:
    movement: stay
    shooting: fire_if_able

  # These take no roll.
  arriving: {movement: walk_on, shooting: fire_or_take_cover}
  deep_strike: {movement: land, shooting: fire_or_take_cover}
  disembarked: {movement: get_out, shooting: fire_if_able}
  aboard: {shooting: fire_from_hatches_if_able}
  locked: {assault: fight_on}

steps:
  # Moving.
  approach: move towards {closest}
  close_to_max: {do: "close to {max} from the target", why: It began beyond its maximum range.}
  close_to_half: close to {half} from the target, no nearer
  back_to_max: back off to {max} from the target
  back_to_half: {do: "back off to {half} from the target", why: It began inside its half range.}
  back_to_twelve: {do: back off to 12 inches from the nearest enemy, why: An enemy is nearer than 12 inches.}
  to_objective: {do: "make for {objective}", remind: Stop within 3 inches of it.}
  keep_objective: keep within 3 inches of {it}
  stay: do not move, but turn if need be
  stay_in_cover: {do: stay in cover, why: "A shooter in cover with a target stays there, unless it can charge."}
  take_cover: with nothing to hurt, take cover
  walk_on: make a full move from the board edge
  land: land where there is a target to hurt, and scatter
  get_out: they roll from next turn

  make_way:
    - {if: on objective, do: keep_objective}
    - to_objective
  close_in:
    - {if: targetless, do: take_cover}
    - {if: [keeps_to_cover, sheltered, charges, in_charge], do: approach}
    - {if: [keeps_to_cover, sheltered], do: stay_in_cover}
    - approach
  find_half_range:
    say: get to {half} from {closest}, or to {max} if out of range
    do: [{if: beyond_max, do: close_to_max}, keep_half_range]
  keep_half_range:
    say: get to {half} from {closest}
    do: [{if: inside_half, do: back_to_half}, close_to_half]
  find_max_range:
    say: get to {max} from {closest}
    do: [{if: beyond_max, do: close_to_max}, back_to_max]
  keep_clear:
    say: make for {objective}, but back off from enemies within 12 inches
    do: [{if: crowded, do: back_to_twelve}, to_objective]

  # Shooting.
  fire: {do: "{fire} at the target", brief: "{fire}"}
  fire_before_charging: {do: "{fire} only what still allows a charge", brief: "{fire}"}
  fire_from_hatches: {do: "fire from the {carrier}", brief: "{fire}"}
  run_at_target: {do: "{run} towards the target", brief: "{run}"}
  run_to_objective: {do: "{run} towards {it}", brief: "{run}"}
  run_to_cover: {do: "{run} to cover", brief: "{run}"}

  fire_first: [{if: [not too_far, not ran], do: fire_before_charging}]
  shoot_on_the_way: [{if: on_line, do: fire_first}, fire_or_press_on]
  fire_or_press_on: [{if: on objective, do: fire_if_able}, fire_or_run_on]
  fire_if_able:
    say: "{fire} at {kinds} {within}"
    do: [{if: shot, do: fire}]
  fire_or_run:
    say: "{fire} at {kinds} {within}, or else {run}"
    do: [{if: shot, do: fire}, run_at_target]
  fire_or_run_on:
    say: "{fire} at {kinds} {within}, or else {run}"
    do: [{if: shot, do: fire}, run_to_objective]
  fire_or_take_cover:
    say: "{fire} at {kinds} {within}, or else {run} to cover"
    do: [{if: shot, do: fire}, run_to_cover]
  fire_from_hatches_if_able:
    say: fire from the {carrier} at {kinds} {within}
    do: [{if: shot, do: fire_from_hatches}]
  fire_in_range:
    say: "{fire} at {kinds} {within}; beyond that, {run}"
    do: [{if: in_range, do: fire_on_sight}, run_at_target]
  fire_on_sight:
    say: "{fire} at the target if it is in sight"
    do: [{if: visible, do: fire}]
  run_if_out_of_range:
    say: there is no shot; {run} if out of range
    do: [{if: in_range, do: nothing}, run_at_target]
  fire_if_close:
    say: "{fire} at a target within {charge}, or else {run}"
    do: [{if: in_charge, do: fire_or_run_on}, run_at_target]
  run_unless_close:
    say: "{run} towards {kinds}, unless within {charge}"
    do: [{if: in_charge, do: nothing}, run_at_target]

  # Assault.
  charge: {do: charge the closest target, brief: charge}
  fight_on: {do: fight on, brief: fight on}

  go_in:
    - {if: [seeking, charges, not ran, in_charge, on_line], do: charge}
    - {if: [not seeking, charges, not ran], do: charge_if_close}
  charge_if_close:
    say: charge {kinds} within {charge}
    do: [{if: in_charge, do: charge}]

facts:
  targetless: {say: ["can't hurt anything"], lasts: turn, why: It never moves on or attacks what it cannot hurt.}

  # Before it moves.
  in_cover: {say: [in cover], deny: [in the open]}
  sheltered:
    ask: "{name}: in cover, with a target in range?"
    when: in cover with a shot
    when not: not in cover
    usually: no
    remind: A unit in cover leaves it only to charge an enemy that is in reach.
  beyond_max: {ask: "{name}: is the target beyond {max}?", when: "beyond {max}", when not: "within {max}", beyond: max}
  inside_half:
    {ask: "{name}: is the target nearer than {half}?", when: "inside {half}", when not: "outside {half}", under: half}
  crowded:
    ask: "{name}: is an enemy nearer than 12 inches?"
    when: an enemy is nearer than 12 inches
    when not: none is
    under: 12
  starts_in_charge:
    ask: "{name}: is a target within {charge} now?"
    when: with a target within {charge}
    when not: none is
    within: charge

  # After it has moved.
  on_line:
    ask: "{name}: is that within 9 inches of the line to the objective?"
    when: on the line
    when not: off the line
    usually: yes
    remind: On objective, a unit never charges more than 9 inches off its line to the objective.
    why not: It does not charge more than 9 inches off its line to the objective.
    lasts: turn
  in_charge:
    ask: "{name}: after moving, is a target within {charge}?"
    when: with a target within {charge}
    when not: with no target within {charge}
    remind: A unit that can charge fires only what still allows that.
    within: charge
  visible:
    ask: "{name}: is a target in sight?"
    when: with a target in sight
    when not: with none in sight
    why not: It has nothing in sight.
    sight: yes
  in_range:
    ask: "{name}: is a target {within}?"
    when: in range
    when not: out of range
    why not: Nothing is in range.
    within: max
    say: [in range]
    deny: [out of range]
  shot: {ask: "{name}: is a target in sight, {within}?", when: with a shot, when not: with no shot}

  # These are never asked. They change an order only once the facts that they follow from are known.
  dug_in: {}
  too_far: {}

follows:
  - {if: targetless, then: [not visible, not in_range]}
  - {if: not armed, then: not in_range}
  - {if: disarmed, then: not in_range}
  - {if: shot, probably: [visible, in_range]}
  - {if: sheltered, probably: [visible, in_range]}
  - {if: beyond_max, then: not inside_half}
  - {if: inside_half, probably: not beyond_max}
  - {if: not beyond_max, probably: in_range}
  - {if: starts_in_charge, probably: in_charge}
  - {if: not visible, then: [not in_charge, not starts_in_charge, not shot]}
  - {if: not in_range, then: [not shot, too_far]}
  - {if: [visible, in_range], then: shot}
  - {if: [in_cover, shot], then: sheltered}
  - {if: not shot, then: not sheltered}
  - {if: not in_cover, then: not sheltered}
  - {if: beyond_max, then: not sheltered}
  - {if: sheltered, then: dug_in}

conditions:
  seeking: {called: going for objectives, over: going for the enemy, say: [order objective], deny: [order enemy]}
  locked: {called: locked in combat, order: locked, over: out of combat, say: [in combat]}
  pinned: {order: nothing, lasts: turn, means: until the end of its next turn}
  falling_back: {order: nothing, over: regrouped}
  immobilised: {order: hold, means: and will hold, over: mobile again}
  shaken: {lasts: turn, means: and can only snap fire in its next turn}
  stunned: {order: hold, lasts: turn, means: and will hold and snap fire in its next turn}
  disarmed: {called: gun destroyed, means: and will not fire, over: armed again}

rules:
  terrain: >-
    Units end their moves in or behind cover, even if that costs an inch or two, and keep out of each other's line
    of fire. They go round difficult terrain if they can, and do not take cover in it on the way to an objective.
    They never enter dangerous terrain unless a rule lets them ignore it.
  targets: >-
    First a primary target in the open, then a secondary in the open, then the same two in cover; always the
    closest. Pass one over only if under half the weapons can fire at it, and over half at the next.
  grenades: Frag if the blast covers two or more models; otherwise krak. Try the closest target first.
  casualties: Characters are removed last.
  running: Infantry run. A vehicle moves 6 inches, and again in Shooting if it fires no heavy weapon.
  objectives: A unit within 3 inches controls an objective, if its side has more units there than you.
  deployment: You deploy first. Place its units as you would your own, out of needless danger.
  overwatch: Ask me, by unit, about overwatch, going to ground and challenges. Psychic powers and flyers are your call.

nicknames:
  terminator: [termies]
  dreadnought: [dread]
  berserker: [berzerkers, zerkers]
  berzerker: [berserkers, zerkers]
  devastator: [devs]
  tactical: [tacs]
  trukk: [truck]
  boyz: [boys]

example: {marines: hybrid, havocs: support, berserkers: melee, cultists: manoeuvre}
