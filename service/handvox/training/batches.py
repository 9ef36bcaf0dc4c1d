"""A lesson's batches. A GPU learns faster than its processor renders, so there each sample is used several times."""

import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import torch
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset, default_collate, get_worker_info

from handvox.engines.contract import CONTRACT, network_name
from handvox.engines.on_torch import TorchEngine
from handvox.hand.model import load_model
from handvox.training.lessons import Lesson
from handvox.training.losses import Batch
from handvox.training.plan import Plan
from handvox.training.samples import Sample
from handvox.training.subjects import Sources

TRAINING_STREAM = 1  # the first word of every seed; the benchmark has another
GPU_BATCH_FACTOR = 8
MOST_USES = 12  # of a sample, on average
MEMORY_SHARE = 0.35  # of a GPU's, for the recent samples
MOST_KEPT = 300_000
SHIFT_COLUMNS = 2
SHIFT_HEIGHT = 0.03
POINTS = ("joints", "surface", "own_joints")
MAPS = ("columns", "layers", "hand_columns", "parts")


def batches(plan: Plan, lesson: Lesson, samples_seen: int) -> Iterator[Batch]:
    stream = Stream(plan, lesson, samples_seen)
    if plan.device == "cpu":
        return iter(DataLoader(stream, lesson.batch, num_workers=plan.workers, worker_init_fn=_ignore_ctrl_c))
    fresh = DataLoader(
        stream,
        lesson.batch * GPU_BATCH_FACTOR,
        num_workers=plan.workers,
        worker_init_fn=_ignore_ctrl_c,
        collate_fn=_in_half_precision,
        pin_memory=True,
        in_order=False,
    )
    memory = torch.cuda.get_device_properties(plan.device).total_memory
    return map(shifted, replayed(fresh, int(MEMORY_SHARE * memory), plan.device))


class Stream(IterableDataset):
    """A lesson's samples, seeded apart in each worker process and after each stop."""

    def __init__(self, plan: Plan, lesson: Lesson, samples_seen: int) -> None:
        self.plan, self.samples, self.seed = plan, lesson.samples, (TRAINING_STREAM, plan.seed, samples_seen)

    def __iter__(self) -> Iterator[Sample]:
        cv2.setNumThreads(1)
        plan, model, worker = self.plan, load_model(self.plan.hand_model), get_worker_info()
        rng = np.random.default_rng([*self.seed, worker.id if worker else 0])
        roles = tuple(role for role in CONTRACT if plan.store.has(network_name(role, plan.networks)))
        return self.samples(Sources(rng, model, TorchEngine(plan.store, "cpu").run, roles, plan.data))


def _ignore_ctrl_c(_: int) -> None:
    """It reaches every worker too, and only the loop should act on it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _in_half_precision(samples: list[Sample]) -> Batch:
    """That is a tenth of a millimetre in a hand's grid."""
    return {name: each.half() if each.is_floating_point() else each for name, each in default_collate(samples).items()}


def replayed(fresh: Iterable[Batch], most_bytes: int, device: str) -> Iterator[Batch]:
    """Batches drawn from the recent samples. It takes in a fresh one whenever that is ready, or is overdue."""
    source = iter(fresh)
    first = next(source)
    size = len(first["columns"])
    slots = max(1, min(MOST_KEPT // size, most_bytes // sum(each.nbytes for each in first.values())))
    kept = {name: each.new_empty((slots * size, *each.shape[1:]), device=device) for name, each in first.items()}
    taken = given = 0
    with ThreadPoolExecutor(1) as waiter:
        coming = waiter.submit(lambda: first)
        while True:
            if coming.done() or given >= MOST_USES * taken:
                for name, each in coming.result().items():
                    kept[name].narrow(0, taken % slots * size, size).copy_(each, non_blocking=True)
                coming, taken = waiter.submit(next, source), taken + 1
            # Neighbours stay together, because weak supervision pairs each labelled sample with one that is not.
            evens = 2 * torch.randint(min(taken, slots) * size // 2, (size // 2,), device=device)
            drawn = torch.cat([evens, evens + 1])
            yield {
                name: each[drawn].float() if each.is_floating_point() else each[drawn] for name, each in kept.items()
            }
            given += 1


def shifted(batch: Batch) -> Batch:
    """Grids moved by whole columns and a little in depth, so that no network learns a replayed sample by heart."""
    if "joints" not in batch:
        return batch
    across, down = torch.randint(-SHIFT_COLUMNS, SHIFT_COLUMNS + 1, (2,)).tolist()
    columns = batch["columns"]
    away = SHIFT_HEIGHT * (2 * torch.rand_like(columns[:, :1, :1]) - 1)
    move = torch.cat([0 * away + 2 * steps / columns.shape[-1] for steps in (across, down)] + [away], -1)
    moved = batch | {name: batch[name] + move for name in POINTS if name in batch}
    moved["columns"] = torch.where(columns.abs() < 1, (columns + away).clamp(-1, 1), columns)
    if "layers" in batch:
        moved["layers"] = batch["layers"] + away[..., None]
    margins = (across, -across, down, -down)
    return moved | {name: functional.pad(moved[name].float(), margins, "replicate") for name in MAPS if name in batch}
