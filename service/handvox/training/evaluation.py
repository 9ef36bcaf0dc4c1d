"""The pipeline's errors against known hands."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from tqdm import trange

from handvox.arrays import Array
from handvox.errors import InputError
from handvox.hand.model import load_model
from handvox.results import Hand
from handvox.training.benchmark import Case, benchmark_case
from handvox.training.datasets import Dataset, Example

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
        values["angle_deg"] = float(np.degrees(np.abs(list(hand.angles.values()) - true.angles)).mean())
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


def given(example: Example) -> dict[str, Any]:
    """The options that a data set's protocol hands to a method."""
    return {"camera": example.camera, "centre": example.centre, "side": example.side, "max_hands": 1}


@dataclass(frozen=True)
class JointErrors:
    names: tuple[str, ...]
    millimetres: Array  # (frames, joints); NaN where no hand was found

    def rows(self) -> Rows:
        found = self.millimetres[~np.isnan(self.millimetres[:, 0])]
        overall = {"frames": len(self.millimetres), "found%": 100 * len(found) / len(self.millimetres)}
        if not len(found):
            return {"mean": overall}
        by_joint = {name: {"joint_mm": float(mm)} for name, mm in zip(self.names, found.mean(0), strict=True)}
        return {"mean": {"joint_mm": float(found.mean())} | overall} | by_joint

    def success_rate(self, thresholds_mm: Array) -> Array:
        """The share of frames whose worst joint is within each threshold. A frame without a hand fails all."""
        return (self.millimetres.max(1)[:, None] <= thresholds_mm).mean(0)


def evaluate_dataset(
    pipeline: "Pipeline", dataset: Dataset, frames: int | None, options: dict[str, Any]
) -> JointErrors:
    """On the data set's own joints, in its labelled frames. Of `options`, those of the method count."""
    errors, chosen = [], {name: options[name] for name in ("fit", "calibration") if name in options}
    for index in trange(len(dataset) if frames is None else min(frames, len(dataset)), unit="frame", disable=None):
        if (example := dataset[index]).joints is not None:
            hands = pipeline.estimate(example.depth, **given(example) | chosen, outputs="joints").hands
            joints = dataset.from_joints @ hands[0].joints if hands else np.nan
            errors.append(1000 * np.linalg.norm(joints - example.joints, axis=1))
    if not errors:
        raise InputError("data: none of its frames has joint labels, so there is nothing to measure.")
    return JointErrors(tuple(dataset.joint_names), np.array(errors))


def table(rows: Rows, title: str = "") -> str:
    columns = list(dict.fromkeys(name for row in rows.values() for name in row))
    lines = [(title, *columns)]
    lines += [(group, *(f"{round(row[c], 2):g}" if c in row else "-" for c in columns)) for group, row in rows.items()]
    width = max(len(line[0]) for line in lines)
    return "\n".join(f"{line[0]:{width}}" + "".join(f"{cell:>11}" for cell in line[1:]) for line in lines)
