from collections import defaultdict


def sentences_of(grammar, count, rng):
    """Random walks through a grammar. One that needs a name while none is in play is dropped."""
    leaving = defaultdict(list)
    for arc in grammar.arcs:
        leaving[arc.source].append(arc)
    for _ in range(count):
        state, said = 0, []
        while leaving[state] and (state not in grammar.finals or rng.random() < 0.2):
            arc = rng.choices(leaving[state], [arc.weight for arc in leaving[state]])[0]
            state = arc.target
            said += arc.word.split()
        if state in grammar.finals:
            yield " ".join(said)
