"""The one training loop. It runs each lesson for its share of the time, saving and exporting as it goes."""

import copy
import json
import math
import shutil
import signal
import time
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, IterableDataset, get_worker_info
from tqdm import tqdm

from handvox.arrays import Array
from handvox.engines.contract import SHIPPED, model_file
from handvox.errors import SetupError
from handvox.hand.model import load_model
from handvox.training.checkpoint import Progress, load_checkpoint, save_checkpoint
from handvox.training.export import export, exported_weights
from handvox.training.lessons import LESSONS, Lesson
from handvox.training.muon import Muon
from handvox.training.samples import Sample

SAVE_EVERY_S = 60
WARMUP_STEPS = 40
DECAY_SHARE = 0.7  # the rate falls to zero over this last part of a schedule
GPU_BATCH_FACTOR = 8
TRAINING_STREAM = 1  # the first word of every seed; the benchmark has another


@dataclass(frozen=True)
class Plan:
    folder: Path
    minutes: float
    networks: str = "compact"
    only: tuple[str, ...] = ()  # lessons; all if empty
    slice_minutes: float = math.inf  # stop this call early; the next one goes on with the same schedule
    rate: float = 0.003
    device: str = "cpu"
    workers: int = 0
    seed: int = 0
    from_scratch: bool = False

    @property
    def repository(self) -> Path:
        return self.folder / "model_repository"


def train(plan: Plan) -> bool:
    """Whether the schedule is finished. Calling again with the same plan goes on with an unfinished one."""
    known = LESSONS[plan.networks]
    if unknown := set(plan.only) - {lesson.name for lesson in known}:
        raise SetupError(f"only: there is no lesson {min(unknown)!r}. Choose from {', '.join(k.name for k in known)}.")
    lessons = [lesson for lesson in known if not plan.only or lesson.name in plan.only]
    if not plan.repository.exists() and SHIPPED.exists() and not plan.from_scratch:
        shutil.copytree(SHIPPED, plan.repository, copy_function=shutil.copyfile)

    total = sum(lesson.share for lesson in lessons)
    runs = [Run(plan, lesson, 60 * plan.minutes * lesson.share / total) for lesson in lessons]
    if all(run.finished for run in runs):
        for run in runs:
            run.progress.done_s = 0
            run.save()
    deadline = [time.monotonic() + 60 * plan.slice_minutes]
    previous = {s: signal.signal(s, lambda *_: deadline.append(0)) for s in (signal.SIGINT, signal.SIGTERM)}
    try:
        for run in runs:
            run.learn(deadline)
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
    return all(run.finished for run in runs)


class Run:
    """One lesson of one plan, resumed from its checkpoint, or else from the exported weights."""

    def __init__(self, plan: Plan, lesson: Lesson, planned_s: float) -> None:
        self.plan, self.lesson, self.model = plan, lesson, load_model()
        self.checkpoint = plan.folder / "checkpoints" / f"{plan.networks}_{lesson.name}.pt"
        torch.manual_seed(plan.seed)
        self.network: nn.Module = lesson.build(self.model).to(plan.device)
        for module in self.network.modules():
            if isinstance(module, nn.Conv2d):
                module.weight.data = module.weight.data.contiguous(memory_format=torch.channels_last)
        self.optimizer = Muon(self.network)
        self.progress = Progress(planned_s)
        exported = model_file(plan.repository, next(iter(lesson.serves)), plan.networks)
        if self.checkpoint.exists():
            stored = load_checkpoint(self.checkpoint, self.network, self.optimizer)
            same_plan = math.isclose(stored.planned_s, planned_s)
            self.progress = stored if same_plan else Progress(planned_s, samples=stored.samples)
        elif exported.exists():
            self.network.load_state_dict(exported_weights(exported))

    @property
    def finished(self) -> bool:
        return self.progress.done_s >= self.progress.planned_s

    def save(self) -> None:
        save_checkpoint(self.checkpoint, self.network, self.optimizer, self.progress)

    def learn(self, deadline: list[float]) -> None:
        """Train until the schedule or the earliest `deadline` is reached."""
        if self.finished or time.monotonic() > min(deadline):
            return
        plan, progress, gpu = self.plan, self.progress, self.plan.device != "cpu"
        batch_size = self.lesson.batch * (GPU_BATCH_FACTOR if gpu else 1)
        stream = Stream(self.lesson, (TRAINING_STREAM, plan.seed, progress.samples), plan)
        loader = DataLoader(stream, batch_size, num_workers=plan.workers, pin_memory=gpu)
        bar = tqdm(desc=self.lesson.name, total=round(progress.planned_s), initial=round(progress.done_s), unit="s")
        recent: list[dict[str, torch.Tensor]] = []
        clock = saved = time.monotonic()
        for step, batch in enumerate(loader, 1):
            left = 1 - progress.done_s / progress.planned_s
            with torch.autocast("cuda", torch.bfloat16, enabled=gpu):
                terms = self.lesson.loss(
                    self.network, {k: v.to(plan.device, non_blocking=True) for k, v in batch.items()}
                )
            self.network.zero_grad()
            torch.stack(list(terms.values())).sum().backward()
            nn.utils.clip_grad_norm_(self.network.parameters(), 5.0, error_if_nonfinite=True)
            self.optimizer.step(plan.rate * min(step / WARMUP_STEPS, left / DECAY_SHARE, 1))
            recent.append({name: term.detach() for name, term in terms.items()})

            now = time.monotonic()
            progress.done_s += (now - clock) * (step > 1)  # the first batch waits for the compiler
            progress.samples += batch_size
            clock = now
            bar.update(min(round(progress.done_s), bar.total) - bar.n)
            stop = self.finished or now > min(deadline)
            if stop or now - saved > SAVE_EVERY_S:
                bar.set_postfix(loss=self._record(recent))
                recent, saved = [], now
            if stop:
                break
        bar.close()

    def _record(self, recent: list[dict[str, torch.Tensor]]) -> float:
        """Save, export and log. Gives the mean loss since the last time."""
        self.save()
        network = copy.deepcopy(self.network).cpu()
        for role, serve in self.lesson.serves.items():
            export(network, serve, role, self.plan.networks, self.model, self.plan.repository)
        means = {name: round(float(torch.stack([terms[name] for terms in recent]).mean()), 4) for name in recent[0]}
        line = {"lesson": self.lesson.name, "seconds": round(self.progress.done_s), "samples": self.progress.samples}
        with (self.plan.folder / "log.jsonl").open("a") as log:
            print(json.dumps(line | means), file=log)
        return sum(means.values())


class Stream(IterableDataset):
    """A lesson's samples, seeded apart in each worker process."""

    def __init__(self, lesson: Lesson, seed: tuple[int, ...], plan: Plan) -> None:
        self.samples, self.seed, self.locator = lesson.samples, seed, model_file(plan.repository, "locate", "")

    def __iter__(self) -> Iterator[Sample]:
        cv2.setNumThreads(1)
        worker = get_worker_info()
        rng = np.random.default_rng([*self.seed, worker.id if worker else 0])
        if not self.locator.exists():
            return self.samples(rng, load_model(), None)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            locator = torch.jit.load(self.locator)

        @torch.no_grad()
        def heat(columns: Array) -> Array:
            return locator(torch.from_numpy(columns))[0].numpy()

        return self.samples(rng, load_model(), heat)
