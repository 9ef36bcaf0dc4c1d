"""The paper's comparisons on the benchmark's bare hands: `compare_networks.py compact paper [RUN...]`.

Every row but the last of each set is without the model fit. A change is from the first row of the first set, over the
frames in which both found the hand, with its standard error.
"""

import argparse
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.hand.model import load_model
from handvox.pipeline import Pipeline
from handvox.pipeline.estimate import Estimator
from handvox.training.benchmark import benchmark_case
from handvox.training.evaluation.errors import hand_errors, match

VARIANTS: dict[str, dict[str, Any]] = {
    "alone": {"fit": False, "registration": "none"},
    "dispvox": {"fit": False, "registration": "dispvox"},
    "nrga": {"fit": False, "registration": "nrga"},
    "fitted": {},
}


class Remembering:
    """An engine that answers a repeated call from memory, since a frame's variants share most of theirs."""

    def __init__(self, engine: Engine) -> None:
        self.name, self._engine = engine.name, engine
        self.known: dict[tuple[str | bytes, ...], dict[str, Array]] = {}

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        key = role, *(array.tobytes() for array in inputs)
        if key not in self.known:
            self.known[key] = self._engine.run(role, *inputs)
        return self.known[key]


def errors_of(networks: str, frames: int, variants: list[str]) -> dict[str, list[dict[str, float]]]:
    pipeline, errors = Pipeline(networks), {variant: [] for variant in variants}
    engine, plain = Remembering(pipeline.engine), pipeline.estimator
    pipeline.estimator = Estimator(engine, plain.model, plain.adjacency, plain.population)
    for index in range(frames):
        shot = benchmark_case(load_model(), 2 * index).shot
        engine.known.clear()
        for variant in variants:
            hands = pipeline.estimate(shot.depth, shot.camera, **VARIANTS[variant]).hands
            errors[variant].append(hand_errors(shot.hands[0], match(shot.hands, hands)[0]))
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="+")
    parser.add_argument("--frames", type=int, default=150)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    arguments, first = parser.parse_args(), None
    for networks in arguments.networks:
        for variant, rows in errors_of(networks, arguments.frames, arguments.variants).items():
            columns = {name: np.array([row.get(name, np.nan) for row in rows]) for name in max(rows, key=len)}
            first = columns["vertex_mm"] if first is None else first
            changes = (columns["vertex_mm"] - first)[~np.isnan(columns["vertex_mm"] - first)]
            means = ", ".join(f"{name} {np.nanmean(column):.1f}" for name, column in columns.items())
            spread = changes.std() / len(changes) ** 0.5
            print(f"{networks}, {variant}: {means}; change {changes.mean():+.2f} ± {spread:.2f} mm", flush=True)


if __name__ == "__main__":
    main()
