"""Train the networks on synthetic scenes. Run it again with the same flags to go on where it stopped."""

import math
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from handvox.errors import SetupError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="for weights, checkpoints and the log")
    add("--networks", default="compact", choices=("compact", "paper"))
    add("--data", type=Path, metavar="PATH", help="fine-tune on your own frames or a recording, or on NYU or DexYCB")
    add("--hand-model", type=Path, metavar="FILE", help="render hands from this model of `handvox learn-shape`")
    add("--width", type=float, default=1.0, help="narrow the paper's networks by this factor")
    add("--minutes", type=float, default=60, help="the length of the whole schedule (default: 60)")
    add("--slice-minutes", type=float, default=math.inf, help="stop this call early, to go on with the next")
    add("--only", nargs="+", default=[], metavar="LESSON", help="train only these lessons")
    add("--rate", type=float, default=0.003, help="the peak learning rate (default: 0.003)")
    add("--device", default="auto", choices=("auto", "cpu", "cuda"))
    add(
        "--workers",
        type=int,
        help="processes that render scenes (default: all cores but one with a GPU, else a quarter)",
    )
    add("--seed", type=int, default=0)
    add("--from-scratch", action="store_true", help="don't start from the shipped weights")


def run(arguments: Namespace) -> None:
    from handvox.engines.device import require_torch, torch_obstacle

    require_torch("train")
    from handvox.training.datasets import open_dataset
    from handvox.training.loop import train
    from handvox.training.plan import Plan

    if not 0 < arguments.minutes < math.inf:
        raise SetupError("minutes: give a number above zero.")
    if arguments.data:
        open_dataset(arguments.data, "train")  # a bad folder is refused now, not when its lesson comes
    obstacle = "cpu was chosen" if arguments.device == "cpu" else torch_obstacle()
    if obstacle and arguments.device == "cuda":
        raise SetupError(f"device: cuda can't be used, because {obstacle}. Fix that, or choose the device cpu.")
    cores = os.cpu_count() or 1
    workers = (cores // 4 if obstacle else cores - 1) if arguments.workers is None else arguments.workers
    same = {
        name: getattr(arguments, name)
        for name in ("minutes", "networks", "data", "hand_model", "width", "slice_minutes", "rate", "seed")
    }
    plan = Plan(
        arguments.output,
        only=tuple(arguments.only),
        device="cpu" if obstacle else "cuda",
        workers=workers,
        from_scratch=arguments.from_scratch,
        **same,
    )
    if train(plan):
        print(f"Trained. Serve it with: handvox serve --networks {plan.folder}")
    else:
        print("Stopped and saved. Run the same command to go on.")
