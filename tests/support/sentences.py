from collections import defaultdict


def sentences_of(built, count, rng):
    """Random walks through a grammar."""
    leaving = defaultdict(list)
    for arc in built.arcs:
        leaving[arc.source].append(arc)
    for _ in range(count):
        state, said = 0, []
        while state not in built.finals or (leaving[state] and rng.random() < 0.2):
            arc = rng.choices(leaving[state], [arc.weight for arc in leaving[state]])[0]
            state = arc.target
            said += arc.word.split()
        yield " ".join(said)
