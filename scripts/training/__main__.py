"""Make all that is learned from the games' examples: each game's word pairs, and the encoder."""

from pathlib import Path

import click

from companion.language import encoder
from companion.language.sentences import WORD_PAIRS
from scripts.training import examples, fitting, word_pairs


@click.command()
@click.option("--lessons", default=250_000, show_default=True, help="Fewer are quicker, and less accurate.")
@click.option(
    "--to", type=click.Path(path_type=Path), default=encoder.FILE, help="Another file for the encoder."
)
@click.option("--afresh", is_flag=True, help="Begin from the published MiniLM, and not from our encoder.")
@click.option("--favour", multiple=True, help="Give this game more of the lessons, as a new one needs.")
@click.option("--bfloat16", is_flag=True, help="Much quicker on a processor that has it, such as Zen 4.")
@click.option("--pace", default=1.0, help="A factor of the learning rate, such as 0.4 for a short run.")
def main(lessons, to, afresh, favour, bfloat16, pace):
    for folder, files in examples.courses().items():
        word_pairs.write(files, folder / WORD_PAIRS)
    fitting.train(lessons, to, None if afresh else encoder.FILE, favour, bfloat16, pace)


main()
