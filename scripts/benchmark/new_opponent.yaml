# For the measure `opponent`. No example and no training line has its types, orders, facts or conditions.
name: Marsh Witches
phases: [creeping, hexing]
objectives: [cauldron, standing stone]
facts:
  watched: {ask: "Can {name} see you?", when: it can see you}
  near: {ask: "Is {name} within {reach} inches of you?", when: "you are within {reach} inches"}
  wading: {ask: "Is {name} in the bog?", when: it is in the bog}
  chanting: {ask: "Has {name} begun to chant?", when: it has begun to chant, say: [is singing a curse]}
conditions:
  tangled: {order: nothing, over: cut free}
  cursed: {}
types:
  hag: {reach: 12, roll: {1-2: brew, 3-6: bewitch}}
  toad: {reach: 4, roll: {1-3: brew, 4-6: pounce}}
orders:
  brew:
    creeping: make for {objective}
  bewitch:
    creeping: [{if: [watched, not wading], do: sink into the bog}]
    hexing: [{if: [chanting, near], do: curse the nearest of you}, begin to chant]
  pounce:
    creeping: [{if: near, do: jump on the nearest of you}, hop closer]
example: {morwen: hag, grizelda: hag, warty: toad}
