"""Say examples to Whisper in synthetic voices and noise, and list what it writes in place of each word.

The list goes to standard output. `misheard.tsv` was made this way, and training draws on it.
"""

import random
import sys
from collections import Counter
from difflib import SequenceMatcher

from companion.language import words
from companion.listening.stages import Wanted
from scripts.benchmark.bench import SET_UPS, Bench, playing
from scripts.training.examples import courses, phrasings
from scripts.training.lessons import Course
from tests.support.speech import RATE

EACH_GAME = 450
LONGEST = 2
"""Words, on either side of a swap."""
SPEECH = slice(round(2.7 * RATE), round(-1.7 * RATE))
"""Of a clip."""


def swaps(said, heard):
    said, heard = ([w for w in words.spoken(words.split(t)) if w not in words.PAUSES] for t in (said, heard))
    matcher = SequenceMatcher(None, said, heard)
    for change, start, end, heard_start, heard_end in matcher.get_opcodes() if matcher.ratio() > 0.5 else ():
        if change == "replace" and max(end - start, heard_end - heard_start) <= LONGEST:
            yield " ".join(said[start:end]), " ".join(heard[heard_start:heard_end])


def main():
    found, rng = Counter(), random.Random(1)
    with Bench() as bench:
        for folder, files in courses().items():
            if folder.name not in SET_UPS:
                continue
            course, rows = Course(files), rng.sample(phrasings(folder), EACH_GAME)
            with playing(folder.name) as player:
                bench.second_pass.expect(player.table.language, ("companion",))
            for voice, phrasing in enumerate(rows):
                said = course.filled(course.drawn(phrasing.text))
                heard = bench.second_pass.hear(bench.said(f"companion, {said}", voice)[SPEECH], Wanted.CALL)
                found.update(swaps(said, heard.text))
    sys.stdout.writelines(f"{said}\t{heard}\t{count}\n" for (said, heard), count in sorted(found.items()))


if __name__ == "__main__":
    main()
