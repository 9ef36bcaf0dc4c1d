"""Trained networks as a model repository: unfrozen TorchScript files, each with its Triton configuration."""

import io
import json
import warnings
import zipfile
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from handvox.engines.contract import ANY, CONTRACT, FORMAT_VERSION, Port, model_file, model_name
from handvox.files import write_whole
from handvox.hand.model import HandModel

MAX_BATCH = 16
EXAMPLE_SIDE = 96  # stands in for a free axis when tracing and warming up
TRITON_TYPES = {"float32": "TYPE_FP32", "uint8": "TYPE_UINT8"}
Serve = Callable[..., tuple[Tensor, ...]]  # a network and a role's inputs to that role's outputs


class Served(nn.Module):
    def __init__(self, network: nn.Module, serve: Serve) -> None:
        super().__init__()
        self.network, self.serve = network, serve

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.serve(self.network, *inputs)


def export(network: nn.Module, serve: Serve, role: str, size: str, model: HandModel, repository: Path) -> None:
    vertices = model.subdivision.shape[0]
    inputs = tuple(
        torch.zeros(2, *_example(port, vertices), dtype=getattr(torch, port.dtype)) for port in CONTRACT[role][0]
    )
    with torch.no_grad(), warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        warnings.simplefilter("ignore", torch.jit.TracerWarning)  # sizes that the contract fixes become constants
        traced = torch.jit.trace(Served(network, serve).eval(), inputs, check_trace=False)
        buffer, about = io.BytesIO(), {"format_version": FORMAT_VERSION, "topology": model.topology}
        torch.jit.save(traced, buffer, _extra_files={"about.json": json.dumps(about)})
    path = model_file(repository, role, size)
    write_whole(path, _without_debug_records(buffer))
    write_whole(path.parents[1] / "config.pbtxt", triton_config(role, size, about, vertices).encode())


def _without_debug_records(archive: io.BytesIO) -> bytes:
    """They hold the exporting machine's paths, and serve only to decorate tracebacks."""
    kept = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(kept, "w") as target:
        for entry in source.infolist():
            if not entry.filename.endswith(".debug_pkl"):
                target.writestr(zipfile.ZipInfo(entry.filename), source.read(entry))
    return kept.getvalue()


def exported_weights(path: Path) -> dict[str, Tensor]:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        state = torch.jit.load(path, map_location="cpu").state_dict()
    return {name.removeprefix("network."): tensor for name, tensor in state.items()}


def _example(port: Port, vertices: int) -> list[int]:
    free = vertices if port.name == "surface" else EXAMPLE_SIDE
    return [free if length == ANY else length for length in port.shape]


def triton_config(role: str, size: str, about: dict[str, object], vertices: int) -> str:
    """Without an `instance_group`, Triton takes a GPU where there is one."""
    inputs, outputs = CONTRACT[role]
    lines = [f'name: "{model_name(role, size)}"', 'backend: "pytorch"', f"max_batch_size: {MAX_BATCH}"]
    for kind, ports in (("input", inputs), ("output", outputs)):
        for n, port in enumerate(ports):
            fields = f'name: "{kind.upper()}__{n}" data_type: {TRITON_TYPES[port.dtype]} dims: {list(port.shape)}'
            lines.append(f"{kind} {{ {fields} }}  # {port.name}")
    lines += ["dynamic_batching { }", "model_warmup {", '  name: "zeros"', "  batch_size: 1", "  count: 3"]
    for n, port in enumerate(inputs):
        fields = f"data_type: {TRITON_TYPES[port.dtype]} dims: {_example(port, vertices)} zero_data: true"
        lines.append(f'  inputs {{ key: "INPUT__{n}" value {{ {fields} }} }}')
    lines.append("}")
    about = about | {"DISABLE_OPTIMIZED_EXECUTION": "true"}  # else each new batch size stalls the network for seconds
    lines += [f'parameters {{ key: "{key}" value {{ string_value: "{value}" }} }}' for key, value in about.items()]
    return "\n".join(lines) + "\n"
