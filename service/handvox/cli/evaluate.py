"""Measure the whole pipeline's accuracy on the synthetic benchmark."""

from argparse import ArgumentParser, Namespace

from handvox.cli import flags


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--scenes", type=int, default=1000, help="use only the first so many (default: all 1000)")
    flags.add_pipeline(parser)
    flags.add_options(parser)


def run(arguments: Namespace) -> None:
    from handvox.training.evaluation import evaluate_benchmark, table

    print(table(evaluate_benchmark(flags.pipeline_of(arguments), arguments.scenes, flags.options_of(arguments))))
