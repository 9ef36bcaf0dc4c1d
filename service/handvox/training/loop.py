"""The one training loop. It runs each lesson for its share of the time, saves as it goes, and exports when it stops."""

import json
import math
import signal
import time
from collections.abc import Callable
from importlib.util import find_spec

import torch
from torch import Tensor, nn
from tqdm import tqdm

from handvox.engines.store import SHIPPED_WEIGHTS, Networks
from handvox.errors import SetupError
from handvox.networks.catalogue import DEFINITIONS
from handvox.training.batches import batches
from handvox.training.export import export_for_triton, export_graph
from handvox.training.learner import Learner, Progress
from handvox.training.lessons import Lesson, lessons_for
from handvox.training.plan import Plan

SAVE_EVERY_S = 60
WARMUP_STEPS, WARMUP_SHARE = 40, 0.05  # whichever ends first
DECAY_SHARE = 0.7  # the rate falls to zero over this last part of a schedule
MAX_GRADIENT = 5.0
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def train(plan: Plan) -> bool:
    """Whether the schedule is finished. Calling again with the same plan goes on with an unfinished one."""
    known = lessons_for(plan.networks, plan.data is not None)
    if unknown := set(plan.only) - {lesson.name for lesson in known}:
        raise SetupError(f"only: there is no lesson {min(unknown)!r}. Choose from {', '.join(k.name for k in known)}.")
    lessons = [lesson for lesson in known if not plan.only or lesson.name in plan.only]
    _gather_weights(plan)

    students = {student.name: student for lesson in lessons for student in (lesson.student, lesson.teacher) if student}
    learners = {name: Learner(plan, student) for name, student in students.items()}
    schedule = _schedule(plan, lessons, learners)

    deadlines = [time.monotonic() + 60 * plan.slice_minutes]
    previous = {number: signal.signal(number, lambda *_: deadlines.append(0)) for number in STOP_SIGNALS}
    try:
        for lesson, progress in zip(lessons, schedule, strict=True):
            if not progress.finished and time.monotonic() < min(deadlines):
                try:
                    _teach(plan, lesson, learners, stop=lambda: time.monotonic() > min(deadlines))
                except (RuntimeError, OSError, EOFError):
                    if min(deadlines):
                        raise
                    # The signal also ended a worker, which torch reports by raising wherever the loop happens to be.
                    learners[lesson.student.name].save_weights()
                    learners[lesson.student.name].save()
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
    _export(plan)
    return all(progress.finished for progress in schedule)


def _gather_weights(plan: Plan) -> None:
    """A run's folder holds every network that serving needs: its own, or else the shipped one."""
    store, shipped = plan.store, Networks(SHIPPED_WEIGHTS, plan.networks)
    store.adopt_format_1(plan.repository)
    for name in store.names:
        if not plan.from_scratch and not store.has(name) and shipped.has(name):
            weights = shipped.weights(name)
            if DEFINITIONS[name].width or weights.width == plan.width:
                store.save(name, weights)


def _export(plan: Plan) -> None:
    store = plan.store
    for name in filter(store.has, store.names):
        export_for_triton(store, name, plan.repository)
        # A machine that only trains may lack the exporter. Serving then asks for `handvox export`.
        if not store.has_graph(name) and find_spec("onnxscript"):
            export_graph(store, name)


def _schedule(plan: Plan, lessons: list[Lesson], learners: dict[str, Learner]) -> list[Progress]:
    """The stored schedule if it is this plan's and unfinished, else a new one from the same weights."""
    seconds = [60 * plan.minutes * lesson.share / sum(other.share for other in lessons) for lesson in lessons]
    pairs = list(zip(lessons, seconds, strict=True))
    stored = [learners[lesson.student.name].progress.setdefault(lesson.name, Progress(0)) for lesson, _ in pairs]
    same = all(math.isclose(progress.planned_s, planned) for progress, planned in zip(stored, seconds, strict=True))
    if not same or all(progress.finished for progress in stored):
        for progress, planned in zip(stored, seconds, strict=True):
            progress.planned_s, progress.done_s = planned, 0.0
        for name in {lesson.student.name for lesson in lessons}:
            learners[name].save()
    return stored


def _teach(plan: Plan, lesson: Lesson, learners: dict[str, Learner], stop: Callable[[], bool]) -> None:
    learner, gpu = learners[lesson.student.name], plan.device != "cpu"
    network, progress = learner.network.train().requires_grad_(), learner.progress[lesson.name]
    teachers = [learners[lesson.teacher.name].network.eval().requires_grad_(False)] if lesson.teacher else []
    torch.backends.cudnn.benchmark = True
    mixed_precision = gpu or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    bar = tqdm(desc=lesson.name, total=round(progress.planned_s), initial=round(progress.done_s), unit="s")
    recent: list[dict[str, Tensor]] = []
    clock = saved = time.monotonic()
    for step, batch in enumerate(batches(plan, lesson, progress.samples), 1):
        with torch.autocast(plan.device, torch.bfloat16, enabled=mixed_precision):
            terms = lesson.loss(network, batch, *teachers)
        network.zero_grad()
        torch.stack(list(terms.values())).sum().backward()
        gradient = nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT)
        done = progress.done_s / progress.planned_s
        warmth = max(step / WARMUP_STEPS, done / WARMUP_SHARE)
        with torch.autocast(plan.device, torch.bfloat16, enabled=mixed_precision):
            learner.optimizer.step(plan.rate * lesson.rate * min(warmth, (1 - done) / DECAY_SHARE, 1))
        recent.append({name: term.detach() for name, term in terms.items()})

        now = time.monotonic()
        progress.done_s += (now - clock) * (step > 1)  # the first batch waits for the compiler
        progress.samples, clock = progress.samples + len(batch["columns"]), now
        bar.update(min(round(progress.done_s), bar.total) - bar.n)
        last = progress.finished or stop()
        if last or step == 1 or now - saved > SAVE_EVERY_S:
            bar.set_postfix(loss=_log(plan, lesson, progress, recent))
            recent = []
        if last or now - saved > SAVE_EVERY_S:
            if not gradient.isfinite():  # asking at every step would stall a GPU
                raise SetupError(f"rate: the lesson {lesson.name} diverged, and was not saved. Lower the rate.")
            learner.save_weights()  # first, so that a finished checkpoint always has its weights
            learner.save()
            saved = now
        if last:
            break
    bar.close()


def _log(plan: Plan, lesson: Lesson, progress: Progress, recent: list[dict[str, Tensor]]) -> float:
    """Gives the mean loss of the recent steps."""
    means = {name: round(float(torch.stack([terms[name] for terms in recent]).mean()), 4) for name in recent[0]}
    line = {"lesson": lesson.name, "seconds": round(progress.done_s), "samples": progress.samples}
    with (plan.folder / "log.jsonl").open("a") as log:
        print(json.dumps(line | {"loss": round(sum(means.values()), 4)} | means), file=log)
    return sum(means.values())
