# What can be said in any game. A game's own file adds to this one. docs/design.md has the format.
language: en

skip_words:
  [ok, okay, right, alright, alrighty, all right, well, so, now, please, thanks, thank you, cheers, oh, ah, uh,
   um, er, erm, hmm, ugh, like, unfortunately, luckily, already, still, finally, then, i think, i guess, i reckon,
   "i'm afraid", you know, instead, mate, hey, can you, could you, would you]

shorthand: {y: "yes", n: "no", k: okay, u: undo, h: help, q: quit, pls: please}

expansion_rules:
  is: (is|are|'s|'re)
  has: (has|have|'s|'ve)
  lets: (let's|let us)
  verdict: (yes|yeah|yep|no|nah|nope)
  the_orders: "[(what are|give me|read)] [all] [the] orders"
  alive: (<is> [still] alive|<is> (not dead|not destroyed)|(isn't|aren't) (dead|destroyed))
  i_will: i('ll| will| want to)
  option: ({option}|{name:option})
  as_before: (the same|likewise|ditto|too|as well)

lists:
  odds: {values: [likely, unlikely, {in: (even|fifty fifty), out: even}]}
  option: {values: [left, right, forward, back, shoot, charge, run, stay]}
  game: {values: [{in: space hulk, out: hulk}]} # The installed games are added to this.
  offered: {values: []}
  name: {wildcard: true}
  anyway: {values: [{in: anyway, out: true}]}
  and_a_half: {values: [{in: (and a half|point five), out: true}]}
  pick:
    values:
      - {in: the first one, out: first}
      - {in: the second one, out: second}
      - {in: the third one, out: third}
      - {in: the last one, out: last}
      - {in: the other one, out: other}
      - {in: "both [of them]", out: both}
      - {in: all of (them|those), out: those}
  except:
    values:
      - in: (all [the (blips|units|robots)]|everyone|everything|every (blip|unit|robot)) (except [for]|but|apart from)
        out: true
  die: {range: {from: 1, to: 6}}
  on_off: {values: [{in: "on", out: true}, {in: "off", out: false}]}
  label:
    values: [red, blue, green, yellow, black, white, purple, orange, alpha, bravo, charlie, delta]
  number: {range: {from: 0, to: 24}}
  few: {range: {from: 1, to: 12}}
  sides: {values: [{in: three, out: 3}, {in: six, out: 6}, {in: eight, out: 8}, {in: ten, out: 10},
                   {in: twenty, out: 20}]}

intents:
  # The game answers these.
  "yes":
    data:
      - sentences:
          - (yes|yeah|yep|yup|aye|uh huh|sure|correct|affirmative) [(it is|there is|they are|it can)]
          - (it is|there is|they are|it can|afraid so|that's right)
        metadata: {example: "yes", answers: [offer, near, behind, fact, assets]}
  "no":
    data:
      - sentences:
          - (no|nope|nah|negative) [(it isn't|it's not|there isn't|they aren't|they're not|it can't)]
          - (it isn't|it's not|there isn't|they aren't|they're not|it can't|[a]fraid not|not yet)
        metadata: {example: "no", answers: [offer, near, behind, fact, assets]}
  unsure:
    data:
      - sentences:
          - "[i] (don't know|can't tell) [from here]"
          - (dunno|no idea|[i'm] not sure|skip (it|that|the question))
        metadata: {example: "I don't know", answers: [near, behind, fact, assets, target]}
  carry_on:
    data:
      - sentences: [(carry on|go on|keep going|continue|done|next|what next|what now)]
        metadata: {example: carry on}
  next_turn:
    data:
      - sentences: ["(next|new|end [of] [the]) turn"]
        metadata: {example: next turn}
  next_phase:
    data:
      - sentences: ["(next|end [of] [the]) phase"]
  end_game:
    data:
      - sentences: ["[the] (game|battle) [<is>] over", "end [of] [the] (game|battle)"]
        metadata: {example: the game is over}
      - sentences: [((i|we) won|(you|they) lost) the game]
        slots: {winner: player}
        metadata: {example: I won the game}
      - sentences: [((i|we) lost|(you|they) won) the game]
        slots: {winner: enemy}
  set_turn:
    data:
      - sentences:
          - (it <is>|this is|we <is> on|set [the]) turn [to] {number:turn} [not {number:mistaken}]
        metadata: {example: it's turn three}
      - sentences: ["(on to|onto|start|begin|time for) turn {number:turn}", "(turn|round) {number:turn} it is"]
        slots: {begins: true}
  whose_dice:
    data:
      - sentences:
          - (i|<i_will>) roll [(the|my [own]) dice]
          - "[(use|<i_will> use)] (my [own]|real|physical) dice"
          - let me roll
        slots: {player: true}
        metadata: {example: I roll the dice}
      - sentences: ["you roll [(the dice|for me)]", "[use] your [own] dice", roll for me]
        slots: {player: false}
        metadata: {example: you roll the dice, answers: [roll]}
  reroll:
    data:
      - sentences: ["(reroll|re roll) [(it|that)]", "roll [(it|that)] again"]
        metadata: {example: reroll}
  why:
    data:
      - sentences: ["why [(<is> (that|it doing that|they doing that)|did it do that)]", "(explain [that]|how come)"]
        metadata: {example: why}
  walk_through:
    data:
      - sentences: ["(walk|talk|take) me through (it|that|this)", step by step]
        metadata: {example: walk me through it}

  # Second thoughts.
  sorry:
    data:
      - sentences:
          - (no sorry|sorry no|no wait|wait no|no actually|actually no|correction|make that)
          - (no|sorry) i (mean|meant)
        metadata: {corrects: true, leads: true}
      - sentences: [i (mean|meant)]
        metadata: {leads: true}
      - sentences: [(sorry|actually)]
        slots: {soft: true}
        metadata: {leads: true}
  insist:
    data:
      - sentences: ["[do it] anyway", i insist]
        metadata: {example: do it anyway, corrects: true}
  mention:
    data:
      - sentences: ["[(it's|that's|it was)] [(a|an)] {number}", "[(load|use|take)] number {number}"]
      - sentences: ["[(it's|that's|it was)] {pick}", "[the] {offered}"]

  # The table answers the rest.
  undo:
    data:
      - sentences:
          - undo [(that|it|the last (one|step))]
          - (go back|take (that|it) back|cancel that|scratch that)
          - (undo|go back) [the last] {few:steps} [step[s]]
        metadata: {example: undo, corrects: true}
      - sentences: [i wasn't talking to you]
        slots: {only_that: true}
        metadata: {corrects: true}
  redo:
    data:
      - sentences: ["redo [(that|it)]", "(redo|go forward) {few:steps} [step[s]]"]
        metadata: {example: redo, corrects: true}
  repeat:
    data:
      - sentences:
          - (repeat [that]|say [that] again|come again|pardon|once more)
          - what (was that [last bit]|did you say)
        metadata: {example: repeat}
      - sentences: ["[give me] [the] (long|full) (version|wording)", "[(say|repeat) (it|that)] in full"]
        slots: {in_full: true}
        metadata: {example: give me the long version}
  repeat_question:
    data:
      - sentences: [(what (was|<is>)|repeat) the question]
        metadata: {example: what was the question}
  recap:
    data:
      - sentences: [where (were|are) we, (recap|status), what turn is it, whose (turn|go) is it]
        metadata: {example: where were we}
  house_rules:
    data:
      - sentences:
          - "[(list|what are) [the]] house rules"
          - (which|what) house rules (are on|have we got [on]|are we using)
        metadata: {example: which house rules are on}
  keep_house_rules:
    data:
      - sentences: ["(keep|save) (the|these|my) house rules [for new games]"]
        metadata: {example: keep these house rules}
  brief:
    data:
      - sentences: ["[(give me|use)] (brief|short) orders", keep it (brief|short)]
        slots: {brief: true}
        metadata: {example: brief orders}
      - sentences: ["[(give me|use|back to)] full orders"]
        metadata: {example: full orders}
  help:
    data:
      - sentences: ["help [me]", hello, what (can|do) i (say|do)]
        metadata: {example: help}
  hush:
    data:
      - sentences: ["stop [talking]", (be quiet|shut up|enough|never mind)]
        metadata: {example: stop}
      - sentences: [(wait|hold on|hang on), (gimme a|give me a|just a|one|wait a) (sec|second|minute|moment)]
        slots: {pause: true}
        metadata: {example: wait}
  noted:
    data:
      - sentences: [(nothing happened|no effect|i missed)]
  not_kept:
    data:
      - sentences:
          - i score[d] {number} [victory] points
          - do you keep track of that
      - sentences: ["how many (did|have) i kill[ed]"]
        slots: {of: kills}
  score:
    data:
      - sentences: ["who (<is> winning|[<has>] won)", what <is> the score]
        metadata: {example: what's the score}
  decide:
    data:
      - sentences: ["decide for (them|me|it|the enemy) [[it's] {odds}]", "decide [it's] {odds}"]
        metadata: {example: decide for them}
      - sentences:
          - "(decide [for (them|me)]|choose) (between|among) {few:count} [(options|things|choices)]"
          - "(decide [for (them|me)] [between]|choose between) <option> (or|and) <option> [(or|and) <option>]"
        metadata: {example: decide between left and right}
  adjust_voice:
    data:
      - sentences: ["[(speak|talk)] (slower|more slowly)", slow down]
        slots: {setting: pace, change: -1, echo: Slower.}
        metadata: {example: slower}
      - sentences: ["[(speak|talk)] (faster|quicker)", speed up]
        slots: {setting: pace, change: 1, echo: Faster.}
        metadata: {example: faster}
      - sentences: ["[(speak|talk)] louder", (speak|volume|turn it) up]
        slots: {setting: volume, change: 1, echo: Louder.}
        metadata: {example: louder}
      - sentences: ["[(speak|talk)] (quieter|softer)", (volume|turn it) down]
        slots: {setting: volume, change: -1, echo: Quieter.}
        metadata: {example: quieter}
  sleep:
    data:
      - sentences: [(stop listening|go to sleep|pause)]
        metadata: {example: stop listening}
      - sentences: [save and stop, that's (it|enough) for (today|tonight)]
        slots: {for_the_day: true}
  wake:
    data:
      - sentences: [(start listening|wake up|listen again)]
        metadata: {example: start listening}
  silence:
    data:
      - sentences: ["[turn [the]] speaker off", turn off the speaker]
        slots: {silent: true}
        metadata: {example: turn the speaker off}
      - sentences: ["[turn [the]] speaker on", turn on the speaker]
  other_speaker:
    data:
      - sentences:
          - "(use|try|switch to) (the (other|next)|another|a different) speaker"
          - "(other|next|change [the]|switch) speaker"
        metadata: {example: use the other speaker}
  address:
    data:
      - sentences:
          - "[(what <is>|say|tell me|give me)] [(the|your)] ([(page['s]|web|i p|ip)] address [of the page]|pairing code)"
          - where <is> the page
        metadata: {example: what is the page's address}
  save:
    data:
      - sentences: ["save [(it [there]|[the] game)]"]
  quit:
    data:
      - sentences: ["[save and] (quit|exit)", goodbye]
        metadata: {example: quit}
  timer:
    data:
      - sentences: ["(start|set) (the|a|my) [turn] (timer|clock) [for {few:minutes} minute[s]]", "(start|set) a {few:minutes} minute timer"]
        metadata: {example: start the timer}
      - sentences: ["(stop|cancel) (the|my) [turn] (timer|clock)"]
        slots: {stops: true}
      - sentences: [how much time (is|do i have|have i got) left, how long is left]
        slots: {asks: true}
  roll_loose_dice:
    data:
      - sentences: ["roll [me] (a|{few:count}) (die|dice|d {sides})", "roll [me] d {sides}"]
        metadata: {example: roll two dice}
  new_game:
    data:
      - sentences:
          - "[<lets>] (play|start|begin|fire up) [(a|the)] [new] [game of] {game} [(game|a i|ai)]"
          - "[start a] new ({game} game|game [of {game}])"
          - "[<lets>] play again"
        metadata: {example: new game, answers: [offer]}
      - sentences: ["[(a|the)] {game}"]
        requires_context: {asked: offer}
  sequel:
    data:
      - sentences: ["[on to] [the] next mission"]
  example:
    data:
      - sentences: ["(play|try|start) (the|an) ({game} example|example of {game})"]
        metadata: {example: try the space hulk example}
  list_games:
    data:
      - sentences: ["(list|show) [(the|my)] [saved] games", "what games (are there|are saved|do i have)"]
        metadata: {example: list games}
  resume_game:
    data:
      - sentences: ["(resume|load|open|go back to|switch to) (game [number] {number}|the (other|previous) game)"]
        metadata: {example: resume game two}
      - sentences: ["(resume|go back to|switch to) [(the|my)] {game} [game]"]
        metadata: {example: switch to space hulk}
  restore:
    data:
      - sentences: ["restore [the] (backup|back up)"]
  forget_backup:
    data:
      - sentences: ["forget [the] (backup|back up)"]
  delete_game:
    data:
      - sentences: ["(delete|bin) (this game|game [number] {number})"]
        metadata: {example: delete game two}
      - sentences: ["[(delete|bin|scrap) this [game] and] start (over|again)"]
        slots: {start_over: true}
        metadata: {example: start over}
