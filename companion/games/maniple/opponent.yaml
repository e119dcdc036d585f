# The robots' programs and words. Controllers, the Control Box and slaving are Python. A copy of this file plays
# without those, and the robots are then the enemy's: companion play --opponent FILE
name: Robot Programs
phases: [movement, shooting, assault]

types:
  robot: {standing: [assault, secure, destroy]}

# In the full game these are each robot's own.
values: {target: targets, site: objective, ran: no}

orders:
  assault:
    movement:
      - {if: immobilised, do: nothing}
      - {if: returning, do: to_home}
      - advance
    shooting:
      - {if: [returning, immobilised], do: nothing}
      - {if: returning, do: run_home}
      - {if: immobilised, do: fire_on_sight}
      - fire_or_run
    assault:
      - {if: [not returning, not immobilised, not ran], do: charge_if_possible}
  secure:
    movement: [{if: not immobilised, do: make_for_objective}]
    shooting: [{if: not blind, do: fire_objective_first}]
    assault: [{if: [not immobilised, not ran, not too_far], do: clear_objective}]
  destroy:
    movement:
      - {if: immobilised, do: nothing}
      - {if: returning, do: to_home}
      - hunt
    shooting: fire_targets_first
    assault: [{if: [not immobilised, not ran], do: charge_targets}]

steps:
  # The programs. After the first time, each is read out by its brief.
  advance:
    brief: advance
    do: [{if: enemy_visible, do: to_enemy}, to_far_edge]
  fire_or_run:
    brief: fire, or run
    do: [{if: enemy_visible, do: fire_at_enemy}, run_to_far_edge]
  fire_on_sight: [{if: enemy_visible, do: fire_at_enemy}]
  charge_if_possible:
    brief: charge if possible
    do: [{if: in_reach, do: charge_enemy}]

  make_for_objective:
    brief: make for {objective}
    say: move towards {objective}, and stand once within 3 inches
    do: [{if: at_objective, do: stand}, to_objective]
  fire_objective_first:
    brief: fire, {site} first
    say: fire at any enemy on {objective} that is not in combat; otherwise at the closest enemy
    do: [{if: contested, do: fire_unless_locked}, fire_at_enemy]
  fire_unless_locked:
    say: fire at the unit on {objective}, or at the closest enemy if that one is in combat
    do: [{if: contester_locked, do: fire_at_enemy}, fire_at_contester]
  clear_objective:
    brief: clear {objective}
    do: [{if: contested, do: charge_contester}, {if: friends_hold, do: charge_enemy}]

  hunt:
    brief: hunt {target}
    do: [{if: target_visible, do: to_target}, to_far_edge]
  fire_targets_first:
    brief: fire, {target} first
    say: fire at the closest {target} in sight; with none, at the closest enemy
    do: [{if: target_visible, do: fire_at_target}, fire_on_sight]
  charge_targets:
    brief: charge {target}
    do: [{if: in_reach, do: charge_target}]

  # What they come to.
  to_enemy:
    do: move towards the closest enemy
    remind: &straight Robots move in straight lines, through difficult and dangerous terrain alike.
  to_target: {do: "move towards the closest {target}", remind: *straight}
  to_objective: {do: "move towards {objective}", remind: *straight}
  to_far_edge: {do: make for the enemy edge, remind: &edges [*straight, Tell me when a robot reaches the edge.]}
  to_home: {do: head for your own edge, remind: *edges}
  stand: stand ground
  fire_at_enemy: fire at the closest enemy
  fire_at_target: fire at the closest {target}
  fire_at_contester: fire at the unit contesting {objective}
  run_to_far_edge: run towards the enemy edge
  run_home: run towards your own edge
  charge_enemy: charge the closest enemy
  charge_target: charge the closest {target}
  charge_contester: charge the unit on {objective}

facts:
  enemy_visible: {ask: "Can {name} see an enemy?", when: an enemy is visible, when not: no enemy is visible}
  target_visible:
    {ask: "Can {name} see any {target}?", when: "with {target} in sight", when not: "with no {target} in sight"}
  in_reach: {ask: "Is {name} near enough to charge?", when: in reach, when not: out of reach, within: 6}
  at_objective:
    ask: Is {name} within 3 inches of {objective}?
    when: it is at {objective}
    within: 3
    of: objective
  contested: {ask: "Is an enemy on {objective}?", when: "{objective} is contested", when not: uncontested}
  contester_locked:
    ask: Is the enemy on {objective} locked in combat?
    when: that enemy is in combat
    when not: that enemy is not in combat
  friends_hold: {ask: "Do other friends hold {objective}?", when: friends hold it, when not: no friend holds it}

  # These are never asked. They change an order only once the facts that they follow from are known.
  blind: {}
  too_far: {}

follows:
  - {if: target_visible, then: enemy_visible}
  - {if: not enemy_visible, then: [not target_visible, not in_reach, blind]}
  - {if: not in_reach, then: too_far}
  - {if: contester_locked, then: contested}
  - {if: friends_hold, then: not contested}

conditions:
  locked: {called: locked in combat, order: nothing, over: out of combat}
  immobilised: {over: mobile again}
  returning: {called: heading home, over: back on program, say: [reached the enemy edge], deny: [home]}

rules:
  terrain: *straight
  coherency: Slaved robots keep within 4 inches, are targeted singly, and leave the immobilised.

example:
  alpha: robot, assault
  bravo: robot, secure
  charlie: robot, destroy
