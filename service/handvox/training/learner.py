"""A network in training, with all that is needed to go on after a stop."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

import torch

from handvox.arrays import Array
from handvox.engines.format_1 import upgraded
from handvox.engines.store import Weights
from handvox.errors import SetupError
from handvox.networks.catalogue import Definition
from handvox.training.checkpoint import load_checkpoint, save_checkpoint
from handvox.training.muon import Muon
from handvox.training.plan import Plan
from handvox.training.ranges import InputRanges

CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}  # by a weight's number of axes


@dataclass
class Progress:
    """Where a lesson stands in its present schedule, and how many samples it has had in all."""

    planned_s: float
    done_s: float = 0.0
    samples: int = 0

    @property
    def finished(self) -> bool:
        return self.done_s >= self.planned_s


class Learner:
    """Resumed from its checkpoint, or else from the run's weights."""

    def __init__(self, plan: Plan, definition: Definition) -> None:
        self._plan = plan
        self._definition = definition
        self._folder = plan.folder / "checkpoints" / definition.name
        state = load_checkpoint(self._folder)
        stored = plan.store.weights(definition.name) if plan.store.has(definition.name) else None
        # Checkpoints of format 1 state no width, and their compact networks have the width 1.
        resumed_width = state.get("width", 1.0) if state else stored.width if stored else definition.width
        self._width = resumed_width if definition.width and resumed_width else plan.width
        torch.manual_seed(plan.seed)
        self.network = definition.build(self._width).to(plan.device)
        for weight in self.network.parameters():
            weight.data = weight.data.contiguous(memory_format=CHANNELS_LAST.get(weight.ndim, torch.contiguous_format))
        self.optimizer = Muon(self.network)
        self._ranges = InputRanges(self.network)
        self.progress: dict[str, Progress] = {}  # by lesson

        if state:
            self._load(upgraded(definition.name, {key: tensor.numpy() for key, tensor in state["weights"].items()}))
            self.optimizer.load_state_dict(state["optimizer"])
            self.progress = {name: Progress(**stored) for name, stored in state["progress"].items()}
        elif stored:
            self._load(stored.tensors)

    def _load(self, tensors: Mapping[str, Array]) -> None:
        try:
            self.network.load_state_dict({key: torch.tensor(array) for key, array in tensors.items()})
        except RuntimeError as error:
            raise SetupError(
                f"width: {self._plan.folder} holds a {self._definition.name} of another size. "
                "Give the width that it was trained with, or another folder."
            ) from error

    def save(self) -> None:
        progress = {name: asdict(progress) for name, progress in self.progress.items()}
        state = {"weights": self.network.state_dict(), "optimizer": self.optimizer.state_dict(), "progress": progress}
        save_checkpoint(self._folder, state | {"width": self._width})

    def save_weights(self) -> None:
        """For serving, unless this network only helps to train another. Its matrices are stored in half precision."""
        name = self._definition.name
        if self._definition.serves:
            tensors = {key: tensor.cpu().numpy() for key, tensor in self.network.state_dict().items()}
            tensors |= {
                key: tensors[key].astype("f2") for key, each in self.network.named_parameters() if each.ndim > 1
            }
            self._plan.store.save(name, Weights(tensors, self._width, self._ranges.measured()))
