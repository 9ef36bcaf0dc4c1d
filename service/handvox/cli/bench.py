"""Measure speed and memory through each interface, on freshly rendered frames."""

import secrets
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from handvox.cli import flags
from handvox.errors import InputError

PARTS = (
    *("library", "stages", "interfaces", "streams", "extras", "rigs", "calibration"),
    *("containers", "exports", "series", "viewer", "commands", "cameras", "load"),
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=f"of {', '.join(PARTS)}")
    add("--frames", type=int, default=100, help="for each row of unrelated frames (default: 100)")
    add("--seconds", type=float, default=5, help="for each row under load (default: 5)")
    add("--seed", type=int, help="to repeat a run's frames (default: a fresh one)")
    flags.add_pipeline(parser)


def run(arguments: Namespace) -> None:
    from handvox.bench.setup import Setup
    from handvox.bench.suite import MEASUREMENTS
    from handvox.training.evaluation import table

    seed = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
    if not (1 <= arguments.frames <= 2000 and 0.1 <= arguments.seconds <= 600 and seed >= 0):
        raise InputError("frames, seconds, seed: give 1 to 2000 frames, 0.1 to 600 seconds, and no negative seed.")
    pipeline = flags.pipeline_of(arguments)
    print(f"Seed {seed}, on the {pipeline.engine.name} engine and the device {pipeline.device}.", flush=True)
    with ExitStack() as stack:
        setup = Setup(pipeline, flags.pipeline_flags(arguments), seed, arguments.frames, arguments.seconds, stack)
        for part in arguments.only:
            print(f"\n{table(MEASUREMENTS[part](setup), part)}", flush=True)
