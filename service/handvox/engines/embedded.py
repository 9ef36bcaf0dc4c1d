"""The networks in this process, on TorchScript."""

import json
import warnings
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, check_about, model_file, untrained
from handvox.errors import SetupError
from handvox.kernels.launch import namespace


class EmbeddedEngine:
    """On a GPU it takes and gives CuPy arrays, which share their memory with torch's tensors."""

    name = "embedded"

    def __init__(self, repository: Path, size: str, roles: Iterable[str], topology: str, on_gpu: bool) -> None:
        if on_gpu:
            torch.backends.cudnn.allow_tf32 = False  # its ten-bit mantissa would move joints by tenths of a millimetre
        self._networks = {role: _load(model_file(repository, role, size), size, topology, on_gpu) for role in roles}

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        xp = namespace(inputs[0])
        # The profiling executor would optimise again, for seconds, on meeting each new batch or frame size.
        with torch.inference_mode(), torch.jit.optimized_execution(False):
            outputs = self._networks[role](*map(torch.from_dlpack, inputs))
        # DLPack orders the two libraries' streams.
        arrays = (tensor.numpy() if xp is np else xp.from_dlpack(tensor) for tensor in outputs)
        return {port.name: xp.ascontiguousarray(array) for port, array in zip(CONTRACT[role][1], arrays, strict=True)}

    def use_threads(self, count: int) -> None:
        if torch.get_num_threads() != count:
            torch.set_num_threads(count)


def _load(path: Path, size: str, topology: str, on_gpu: bool) -> torch.jit.ScriptModule:
    if not path.is_file():
        raise untrained(path.parents[1].name, size, str(path.parents[2]))
    extras = {"about.json": ""}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        try:
            network = torch.jit.load(path, map_location="cuda" if on_gpu else "cpu", _extra_files=extras)
        except RuntimeError as error:
            raise SetupError(
                f"networks: {path} is not a TorchScript file that this torch reads. Export it again."
            ) from error
        check_about(str(path), json.loads(extras["about.json"] or "{}"), topology)
        return torch.jit.freeze(network.float().eval())
