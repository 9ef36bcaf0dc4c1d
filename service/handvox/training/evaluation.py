"""The pipeline's errors against known hands."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

import numpy as np
from tqdm import trange

from handvox.arrays import Array
from handvox.hand.model import load_model
from handvox.results import Hand
from handvox.training.benchmark import Case, benchmark_case

if TYPE_CHECKING:
    from handvox.pipeline import Pipeline

MATCH_M = 0.08  # a returned hand whose mean joint is this near to the true one's has found it
Rows = dict[str, dict[str, float]]


def mean_mm(points: Array, true: Array) -> float:
    return 1000 * float(np.linalg.norm(points - true, axis=-1).mean())


def measure(case: Case, hands: list[Hand]) -> dict[str, float]:
    """Errors are unaligned, and those of a hand taken for the other side count in full."""
    true = case.shot.hands[0]
    near = [hand for hand in hands if np.linalg.norm(hand.joints.mean(0) - true.centre) < MATCH_M][:1]
    values = {"found%": 100.0 * len(near), "extra%": 100.0 * (len(hands) - len(near))}
    for hand in near:
        values |= {"side%": 100.0 * ((hand.side == "left") == true.left), "joint_mm": mean_mm(hand.joints, true.joints)}
        if hand.mesh:
            values["vertex_mm"] = mean_mm(hand.mesh.vertices, true.vertices)
    return values


def evaluate_benchmark(pipeline: "Pipeline", scenes: int, options: dict[str, Any]) -> Rows:
    """Mean figures for bare hands, for those of each sensor, and for hands that hold something."""
    groups: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for index in trange(scenes, unit="scene", disable=None):
        case = benchmark_case(load_model(), index)
        hands = pipeline.estimate(case.shot.depth, **options | {"camera": case.shot.camera}).hands
        for name, value in measure(case, hands).items():
            for group in ("holding",) if case.holding else ("bare", f"bare, {case.sensor}"):
                groups[group][name].append(value)
    return {
        group: {"scenes": len(values["found%"])} | {name: float(np.mean(column)) for name, column in values.items()}
        for group, values in sorted(groups.items())
    }


def table(rows: Rows) -> str:
    columns = list(dict.fromkeys(name for row in rows.values() for name in row))
    lines = [("", *columns)]
    lines += [(group, *(f"{round(row[c], 2):g}" if c in row else "-" for c in columns)) for group, row in rows.items()]
    return "\n".join(f"{line[0]:24}" + "".join(f"{cell:>11}" for cell in line[1:]) for line in lines)
