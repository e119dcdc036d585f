"""Fine-tuning the encoder on every game's lessons."""

import random
import re
from collections import defaultdict

import torch
from torch.nn import functional

from companion.language import words
from companion.language.encoder import WordPieces
from companion.language.meanings import GARBLED, Meaning
from scripts.training import examples, network
from scripts.training.lessons import Course

BATCH = 640
"""Pieces in one step."""
LONGEST = 40
"""Pieces of a lesson."""
RATE, HEADS_RATE, WARM_UP = 2e-4, 3e-3, 0.06
SMOOTHING = 0.03
TABLE_SHARE = 0.06
"""Of lessons with no game under way, beside the equal shares of the games."""
FAVOUR = 2.5
"""The share of a game that has more to learn than the others."""


def train(count, file, earlier=None, favoured=(), bfloat16=False, pace=1):
    """From `count` lessons, going on from the encoder in the file `earlier`, or else the published one."""
    torch.manual_seed(1)
    courses = [Course(files) for files in examples.courses().values()]
    phrasings = [each for course in courses for line in course.phrasings for each in line.clauses]
    reports = {each.plain for each in phrasings if each.is_a_report}
    meanings = [
        Meaning(plain, plain in reports) for plain in sorted({GARBLED, *(each.plain for each in phrasings)})
    ]
    by_meaning = words_by_meaning(phrasings)
    known = sorted(set().union(*by_meaning.values()))
    vocabulary, cues = network.vocabulary(known), sorted(set().union(*(course.cues for course in courses)))
    rng = random.Random(1)
    sizes = [FAVOUR if each.name in favoured else 1 if each.pieces else TABLE_SHARE for each in courses]
    lessons = (course.lesson() for course in rng.choices(courses, sizes, k=count))
    batches = _batches(lessons, WordPieces(vocabulary), cues, {m.plain: at for at, m in enumerate(meanings)})
    rng.shuffle(batches)
    model = network.SentenceNetwork([*vocabulary.values()], len(cues), plains := [m.plain for m in meanings])
    if earlier:
        network.restore(model, earlier, cues, plains)
    notes = {"meanings": meanings, "cues": cues, "vocabulary": [*vocabulary], "words": by_meaning}
    network.export(_fitted(model, batches, bfloat16, pace), file, digest=examples.digest(), **notes)


def words_by_meaning(phrasings):
    found = defaultdict(set)
    for each in phrasings:
        found[each.plain].update(words.split(re.sub(r"[|\[\]{}]", " ", each.text)))
    return {plain: sorted(said) for plain, said in found.items()}


def _batches(lessons, spelling, cues, places):
    by_length = defaultdict(list)
    for clauses, given in lessons:
        pieces, is_a_name, firsts = spelling.spell([token for clause in clauses for token in clause.tokens])
        if len(pieces) <= LONGEST:
            targets = [(places[clause.plain], clause) for clause in clauses]
            by_length[len(pieces)].append(
                (pieces, is_a_name, [float(c in given) for c in cues], firsts, targets)
            )
    return [
        rows[at : at + BATCH // length]
        for length, rows in by_length.items()
        for at in range(0, len(rows), BATCH // length)
    ]


def _loss(model, batch, bfloat16):
    pieces, is_a_name, cues, *_ = zip(*batch, strict=True)
    with torch.autocast("cpu", enabled=bfloat16):
        tags = model(*map(torch.tensor, (pieces, is_a_name, cues)))
    meaning, role, begins, asks = (found.flatten(0, 1).float() for found in tags)
    spans, meant, asked, roles, begun = [], [], [], {}, {}
    for row, (*_, firsts, targets) in enumerate(batch):
        places = iter(row * len(pieces[0]) + first for first in firsts)
        for rank, (target, clause) in enumerate(targets):
            spans.append(span := [next(places) for _ in clause.tokens])
            meant.append(target)
            asked.append(float(clause.asks))
            roles |= {
                at: r for at, token, r in zip(span, clause.tokens, clause.roles, strict=True) if token.kind
            }
            begun |= {at: float(rank > 0 and at == span[0]) for at in span}
    means = torch.zeros(len(spans), len(meaning))
    for row, span in enumerate(spans):
        means[row, span] = 1 / len(span)
    whether = functional.binary_cross_entropy_with_logits
    return torch.stack(
        [
            functional.cross_entropy(
                means @ meaning, torch.tensor(meant), reduction="sum", label_smoothing=SMOOTHING
            ),
            functional.cross_entropy(
                role[[*roles]], torch.tensor([*roles.values()], dtype=torch.long), reduction="sum"
            ),
            whether(begins[[*begun]], torch.tensor([*begun.values()]), reduction="sum"),
            whether(means @ asks, torch.tensor(asked), reduction="sum"),
        ]
    )


def _fitted(model, batches, bfloat16, pace):
    new = [*model.heads.parameters(), model.cues, model.types.weight]
    body = [
        each for each in model.parameters() if each.requires_grad and not any(each is other for other in new)
    ]
    groups = [{"params": body}, {"params": new[:-2], "lr": HEADS_RATE}, {"params": new[-2:], "lr": 2 * RATE}]
    optimiser = torch.optim.AdamW(groups, RATE, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: pace * min((step + 1) / WARM_UP, (len(batches) - step) / (1 - WARM_UP)) / len(batches),
    )
    total, lines = torch.zeros(4), 0
    for step, batch in enumerate(batches, 1):
        (losses := _loss(model, batch, bfloat16)).sum().div(BATCH).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        total, lines = total + losses.detach(), lines + len(batch)
        if step % 100 == 0:
            print(f"{step} of {len(batches)}:", *(f"{loss / lines:.3f}" for loss in total), flush=True)
            total, lines = torch.zeros(4), 0
    return model
