"""A network in training, with all that is needed to go on after a stop."""

import copy
from dataclasses import asdict, dataclass

import torch

from handvox.engines.contract import model_file
from handvox.errors import SetupError
from handvox.hand.model import load_model
from handvox.training.checkpoint import load_checkpoint, save_checkpoint
from handvox.training.export import export, exported_weights
from handvox.training.muon import Muon
from handvox.training.plan import Plan
from handvox.training.students import Student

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
    """Resumed from its checkpoint, or else from the exported weights."""

    def __init__(self, plan: Plan, student: Student) -> None:
        self._plan, self._student, self._folder = plan, student, plan.folder / "checkpoints" / student.name
        torch.manual_seed(plan.seed)
        self.network = student.build(load_model(), plan.width).to(plan.device)
        for weight in self.network.parameters():
            weight.data = weight.data.contiguous(memory_format=CHANNELS_LAST.get(weight.ndim, torch.contiguous_format))
        self.optimizer = Muon(self.network)
        self.progress: dict[str, Progress] = {}  # by lesson

        exported = [model_file(plan.repository, role, plan.networks) for role in student.serves]
        if state := load_checkpoint(self._folder):
            self._load(state["weights"])
            self.optimizer.load_state_dict(state["optimizer"])
            self.progress = {name: Progress(**stored) for name, stored in state["progress"].items()}
        elif exported and exported[0].exists():
            self._load(exported_weights(exported[0]))

    def _load(self, weights: dict[str, torch.Tensor]) -> None:
        try:
            self.network.load_state_dict(weights)
        except RuntimeError as error:
            raise SetupError(
                f"width: {self._plan.folder} holds a {self._student.name} of another size. "
                "Give the width that it was trained with, or another folder."
            ) from error

    def save(self) -> None:
        progress = {name: asdict(progress) for name, progress in self.progress.items()}
        state = {"weights": self.network.state_dict(), "optimizer": self.optimizer.state_dict(), "progress": progress}
        save_checkpoint(self._folder, state)

    def export(self) -> None:
        network = copy.deepcopy(self.network).cpu()
        for role, serve in self._student.serves.items():
            export(network, serve, role, self._plan.networks, load_model(), self._plan.repository)
