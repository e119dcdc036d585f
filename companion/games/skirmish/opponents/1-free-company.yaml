# An opponent for any small skirmish, with any models and any rules for shooting and fighting.
# It rolls no dice for its orders. Each type works down its own list, and the surprises unsettle that.
name: Free Company
about: A band of mercenaries for any small skirmish. Put three markers across the middle of the table.
phases: [movement, attack]
turns: 5
objectives: [tower, bridge, well]
win: {destroy: captain}

values: {reach: 8, range: 18}
types:
  gunner: {order: advance, range: 24}
  brawler: {order: rush, reach: 10}
  marksman: {order: snipe, range: 36}
  captain: {order: lead}

facts:
  sighted: {ask: "Can {name} see you?", when: it can see you}
  close: {ask: "Is {name} within {reach} inches of you?", when: "you are within {reach} inches"}
  in range:
    ask: Is {name} within {range} inches of you?
    when: you are in range
    say: [in range]
    deny: [out of range]

conditions:
  wounded: {means: and will keep to cover, say: [hurt], over: patched up}
  fighting: {order: fight, say: [locked, in combat, engaged], over: out of combat, deny: [won the combat]}
  pinned: {order: nothing, lasts: turn, means: and will lose its next turn}

steps:
  shoot: {do: "shoot the nearest enemy in sight, within {range} inches", brief: shoot the nearest}
  claim: {do: "move towards {objective}, by way of cover", brief: "make for {objective}"}
  hide: {do: "move to the nearest cover, away from the enemy", brief: take cover, why: It is wounded.}
  open fire:
    say: shoot the nearest enemy in sight within {range} inches, or else move again
    brief: shoot the nearest, or else move again
    do: [{if: [sighted, in range], do: shoot}, move again]

orders:
  advance:
    movement:
      - {if: on objective, do: "hold {objective}", why: It has what it came for.}
      - {if: wounded, do: hide}
      - claim
    attack:
      - {if: on objective, do: shoot}
      - open fire
  rush:
    movement:
      - {if: close, do: charge the nearest enemy}
      - {if: wounded, do: claim}
      - {if: sighted, do: run at the nearest enemy}
      - claim
    attack:
      - {if: close, do: strike the weakest enemy that it has reached}
  snipe:
    movement:
      - {if: close, do: "back away, to cover", why: It will not risk a fight.}
      - {if: not sighted, do: move to the highest spot with a view}
    attack:
      - {if: [sighted, in range], do: "shoot your most costly model, any on an objective first"}
  lead:
    movement:
      - {if: wounded, do: hide}
      - {if: close, do: charge the nearest enemy}
      - {do: follow just behind the friend that is nearest to you, brief: follow the nearest friend}
    attack:
      - {if: [close, not wounded], do: strike the strongest enemy that it has reached}
      - {do: order the nearest friend to attack once more, brief: the nearest friend attacks again}
  fight:
    attack: {do: strike the weakest enemy that it is fighting, brief: fight on}
  storm:
    movement: {do: "run at the nearest enemy, and charge if it can", brief: storm in}
    attack: {do: "strike if it has charged, or else shoot the nearest enemy", brief: strike or shoot}
  dig in:
    movement: step into the nearest cover
    attack: shoot

reserves: {from: 2, needs: 4, certain: 4}

surprises:
  from: 2
  needs: 4
  cards:
    - {say: The captain doubles their pay., everyone: storm}
    - {say: Somebody shouts a warning., everyone: dig in}
    - {say: "A latecomer walks on, at the table edge nearest to your rearmost model.", bring: a brawler}
    - Smoke drifts over. Until your next turn ends, nobody can see further than 12 inches.
    - They have marked your leader. In this turn, whoever can attack your leader does so.
    - A quarrel over the loot. You may move one of its pieces up to 3 inches.

example: {boss: captain, red: gunner, blue: gunner, grim: brawler, hawk: marksman}
