"""The stages of a training run: which network learns, from which samples, by which loss."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from handvox.networks import catalogue
from handvox.networks.catalogue import Definition
from handvox.networks.paper import HandVoxNet
from handvox.training import losses, samples
from handvox.training.own_data import mixed_samples
from handvox.training.samples import Sample
from handvox.training.subjects import Sources


@dataclass(frozen=True)
class Lesson:
    name: str
    share: float  # of a run's minutes
    batch: int  # on a CPU, where torch takes a far slower path for a batch of one
    student: Definition
    samples: Callable[[Sources], Iterator[Sample]]
    loss: Callable[..., losses.Batch]  # of the student's network, a batch and the teacher's network
    teacher: Definition | None = None  # takes part in the loss, and stays as it is
    rate: float = 1.0  # of the run's


def lessons_for(size: str, with_data: bool) -> list[Lesson]:
    """`compact` ships trained, so users' data only fine-tunes it. `paper` goes through all of the paper's stages."""
    if size == "paper":
        return _paper_lessons()
    right_hands = partial(samples.hand_samples, wrong_side=0, decoys=0)
    hand, synthesisers = catalogue.COMPACT_HAND, catalogue.COMPACT_SYNTHESISERS
    dispvox = Lesson("dispvox", 0.04, 16, catalogue.COMPACT_DISPVOX, right_hands, losses.dispvox_loss, hand)
    if with_data:
        return [
            Lesson(
                "synthesisers", 0.06, 4, synthesisers, right_hands, partial(losses.synthesis_loss, extent=1.0), rate=30
            ),
            Lesson("weak", 0.9, 16, hand, mixed_samples, losses.compact_weak_loss, synthesisers, rate=0.1),
            dispvox,
        ]
    return [
        Lesson("locate", 0.1, 32, catalogue.LOCATE, samples.locate_samples, losses.locate_loss),
        Lesson("orient", 0.28, 64, catalogue.ORIENT, samples.orient_samples, losses.orient_loss),
        Lesson("hand", 0.58, 64, hand, samples.hand_samples, losses.hand_loss),
        dispvox,
    ]


def _paper_lessons() -> list[Lesson]:
    hand, synthesisers = catalogue.PAPER_HAND, catalogue.PAPER_SYNTHESISERS
    right_hands = partial(samples.hand_samples, wrong_side=0, decoys=0, stages=samples.PAPER_STAGES)
    # The few other grids reach only the verdict, which reads the heat maps' peaks and can't change them.
    most_right = partial(right_hands, wrong_side=0.05, decoys=0.06)
    sketch = losses.paper_pose_loss
    learn_synthesis = partial(losses.synthesis_loss, extent=HandVoxNet.extent)
    return [
        Lesson("small_sketch", 0.16, 8, hand, most_right, partial(sketch, zoom=0.55, window=(40, 32, 32)), rate=2),
        Lesson("large_sketch", 0.14, 4, hand, most_right, partial(sketch, zoom=0.75, window=(56, 40, 40)), rate=1.3),
        Lesson("pose", 0.28, 4, hand, most_right, losses.paper_pose_loss),
        Lesson("surface", 0.16, 8, hand, right_hands, losses.paper_surface_loss),
        Lesson("shape", 0.1, 2, hand, right_hands, losses.paper_shape_loss, rate=0.6),
        Lesson("synthesisers", 0.04, 2, synthesisers, right_hands, learn_synthesis, rate=2),
        Lesson("weak", 0.04, 2, hand, mixed_samples, losses.paper_weak_loss, synthesisers, rate=0.1),
        Lesson("dispvox", 0.08, 2, catalogue.PAPER_DISPVOX, right_hands, losses.dispvox_loss, hand, rate=0.5),
    ]
