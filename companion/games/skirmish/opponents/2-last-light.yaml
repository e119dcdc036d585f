# A horde that comes in waves. It suits five or six defenders, and any rules for shooting and fighting.
name: Last Light
about: >-
  The dead are coming for the beacon. Put it in the middle of the table, and your models round it.
  Tell me who of either side is touching it. The side with more there holds it.
objectives: [beacon]
together: yes
win: {survive: 8}
lose: {hold: beacon, pieces: 16}

types:
  shambler: {order: shuffle, pace: 4, reach: 5}
  runner: {roll: {1: stumble, 2-4: hunt, 5-6: sprint}, pace: 8, reach: 9}
  howler: {die: D3, roll: {1: howl, 2-3: stalk}, pace: 6, reach: 6}
  ogre: {order: smash, pace: 5, reach: 6}

facts:
  close: {ask: "Is {name} within {reach} inches of you?", when: "you are within {reach} inches"}
  sighted: {ask: "Can {name} see you?", when: it can see you}

conditions:
  knocked down: {order: get up, lasts: turn, say: [stunned, pinned], over: up again}
  burning: {means: and takes a hit at the start of each of its turns, say: [on fire], over: no longer burning}

orders:
  shuffle:
    brief: attack within {reach} inches, or else {pace} towards {objective}
    action:
      - {if: close, do: attack the nearest of you}
      - move {pace} inches towards {objective}
  hunt:
    brief: attack within {reach} inches, or else hunt
    action:
      - {if: close, do: attack whoever has no friend beside them}
      - {if: sighted, do: "run {pace} inches at the nearest of you"}
      - run {pace} inches towards {objective}
  sprint: {do: "run 14 inches towards {objective}, past everyone", brief: "sprint for {objective}"}
  stumble: {do: "trip over, and go nowhere", brief: stumble}
  stalk:
    - {if: sighted, do: "slip {pace} inches out of sight"}
    - creep {pace} inches towards {objective}
  howl: {do: "howl, and every shambler within 12 inches of it moves 3 more", brief: howl}
  smash:
    brief: smash within {reach} inches, or else {pace} towards {objective}
    action:
      - {if: close, do: attack everyone that it can touch}
      - walk {pace} inches towards {objective}, through any barricade
  surge: {do: "move {pace} inches, and then 3 more, towards {objective}, attacking whoever is in the way", brief: surge}
  get up: get up, and do no more

waves:
  die: 2D6
  modifier: {3: +1, 5: +3, 7: +4}
  at: [north edge, east edge, south edge, west edge]
  roll:
    2-3: a shambler
    4-6: 2 shamblers
    7-8: D3 shamblers and a runner
    9-10: 2 runners
    11-12: 2 shamblers and a howler
    13+: an ogre and a shambler

surprises:
  from: 2
  needs: 4
  cards:
    - {say: The beacon flares and they all see it., everyone: surge}
    - {say: The ground opens 6 inches from the beacon. You choose where., bring: 2 shamblers}
    - {say: "Thunder, and they stand staring at the sky.", everyone: nothing}
    - Fog. In your next turn nobody can shoot further than 8 inches.
    - You find a flask of lamp oil. One of you may throw it, and whatever it hits is burning.
    - {say: Something fast drops from a roof beside your outermost model., bring: a runner}
    - A stranger runs in from any edge. If you reach them, they fight for you.
