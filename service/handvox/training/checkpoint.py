"""A lesson's state on disk: one file, replaced whole, so that a kill at any moment leaves the last one."""

import io
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import nn

from handvox.errors import SetupError
from handvox.files import write_whole
from handvox.training.muon import Muon

FORMAT_VERSION = 1


@dataclass
class Progress:
    """Where a lesson stands in its present schedule, and what it has seen in all."""

    planned_s: float
    done_s: float = 0.0
    samples: int = 0


def save_checkpoint(path: Path, network: nn.Module, optimizer: Muon, progress: Progress) -> None:
    state = {"weights": network.state_dict(), "optimizer": optimizer.state_dict(), "progress": asdict(progress)}
    buffer = io.BytesIO()
    torch.save({"format_version": FORMAT_VERSION, **state}, buffer)
    write_whole(path, buffer.getvalue())


def load_checkpoint(path: Path, network: nn.Module, optimizer: Muon) -> Progress:
    state = torch.load(path, map_location="cpu", weights_only=True)
    if state["format_version"] > FORMAT_VERSION:
        raise SetupError(f"{path}: this checkpoint is from a newer handvox. Upgrade, or train into another folder.")
    network.load_state_dict(state["weights"])
    optimizer.load_state_dict(state["optimizer"])
    return Progress(**state["progress"])
