"""The served forms of trained weights: an ONNX graph for OpenVINO, and a model repository for Triton."""

import logging
import warnings
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.parametrize import register_parametrization

from handvox.engines.contract import ANY, CONTRACT, FORMAT_VERSION, Port, model_file, model_name
from handvox.engines.format_1 import stored_name
from handvox.engines.on_torch import load_network
from handvox.engines.store import LAYOUT_KEY, Networks
from handvox.files import write_whole
from handvox.hand.model import load_model
from handvox.networks.catalogue import DEFINITIONS, Serve
from handvox.training.torchscript import traced_archive

MAX_BATCH = 16
EXAMPLE_SIDE = 96  # stands in for a free side of the locator's input
LOCATOR_STRIDE = 4  # the sides of its input are multiples of this
TRITON_TYPES = {"float32": "TYPE_FP32", "uint8": "TYPE_UINT8"}


class Served(nn.Module):
    """A network in one of its roles."""

    def __init__(self, network: nn.Module, serve: Serve) -> None:
        super().__init__()
        self.network = network
        self.serve = serve

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.serve(self.network, *inputs)


class Widened(nn.Module):
    """A weight that is kept in half precision, and used in single."""

    def forward(self, kept: Tensor) -> Tensor:
        return kept.float()


def _as_stored(networks: Networks, name: str) -> nn.Module:
    """Each tensor has the type that it has in the weights file."""
    network = load_network(networks, name).requires_grad_(False)
    for key, array in networks.weights(name).tensors.items():
        if array.dtype == "f2":
            layer, _, attribute = key.rpartition(".")
            owner = network.get_submodule(layer)
            owner.get_parameter(attribute).data = torch.tensor(array)
            register_parametrization(owner, attribute, Widened(), unsafe=True)
    return network


def export_graph(networks: Networks, name: str) -> None:
    """For one sample of the network's fullest role. The graph refers to the weights in their own file."""
    import onnx_ir

    role, serve = next(iter(DEFINITIONS[name].serves.items()))
    inputs, outputs = CONTRACT[role]
    sides = {axis: LOCATOR_STRIDE * torch.export.Dim(side, min=8) for axis, side in enumerate(("rows", "columns"), 1)}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            Served(_as_stored(networks, name), serve).eval(),
            _examples(role, batch=1),
            input_names=[f"input_{port.name}" for port in inputs],
            output_names=[port.name for port in outputs],
            dynamic_shapes=((sides,),) if role == "locate" else None,
            optimize=False,  # folding would make weights that the source doesn't hold. OpenVINO folds as it compiles
            verbose=False,
        )
    assert program
    model, header = program.model, networks.header(name)
    for exported, value in list(model.graph.initializers.items()):
        if span := header.spans.get(key := stored_name(exported)):
            assert value.dtype and value.shape is not None
            file = networks.weights_file(name).name
            value.name = key
            value.const_value = onnx_ir.ExternalTensor(file, *span, value.dtype, shape=value.shape, name=key)
    for node in model.graph:
        # For a convolution with no bias, the exporter makes one of zeros, which in 3D has the wrong shape.
        if node.op_type == "Conv" and (bias := node.inputs[-1]) and len(node.inputs) == 3 and bias.producer():
            node.resize_inputs(2)
    onnx_ir.passes.common.RemoveUnusedNodesPass()(model)
    model.metadata_props[LAYOUT_KEY] = header.layout
    # The exporter's notes hold this machine's paths.
    onnx_ir.passes.common.ClearMetadataAndDocStringPass()(model)
    for value in (*model.graph.inputs, *model.graph.initializers.values(), *model.graph.outputs):
        value.metadata_props.clear()
    write_whole(networks.graph_file(name), onnx_ir.to_proto(model).SerializeToString())


def export_for_triton(networks: Networks, name: str, repository: Path) -> None:
    network = _as_stored(networks, name)
    about = {"format_version": FORMAT_VERSION, "topology": load_model().topology_id}
    for role, serve in DEFINITIONS[name].serves.items():
        path = model_file(repository, role, networks.size)
        write_whole(path, traced_archive(Served(network, serve).eval(), _examples(role, batch=2), about))
        write_whole(path.parents[1] / "config.pbtxt", _triton_config(role, networks.size, about).encode())


def _examples(role: str, batch: int) -> tuple[Tensor, ...]:
    return tuple(torch.zeros(batch, *_shape(port), dtype=getattr(torch, port.dtype)) for port in CONTRACT[role][0])


def _shape(port: Port) -> list[int]:
    free = load_model().subdivision.shape[0] if port.name == "surface" else EXAMPLE_SIDE
    return [free if length == ANY else length for length in port.shape]


def _triton_config(role: str, size: str, about: dict[str, object]) -> str:
    """Without an `instance_group`, Triton takes a GPU where there is one."""
    inputs, outputs = CONTRACT[role]
    lines = [f'name: "{model_name(role, size)}"', 'backend: "pytorch"', f"max_batch_size: {MAX_BATCH}"]
    for kind, ports in (("input", inputs), ("output", outputs)):
        for n, port in enumerate(ports):
            fields = f'name: "{kind.upper()}__{n}" data_type: {TRITON_TYPES[port.dtype]} dims: {list(port.shape)}'
            lines.append(f"{kind} {{ {fields} }}  # {port.name}")
    lines += ["dynamic_batching { }", "model_warmup {", '  name: "zeros"', "  batch_size: 1", "  count: 3"]
    for n, port in enumerate(inputs):
        fields = f"data_type: {TRITON_TYPES[port.dtype]} dims: {_shape(port)} zero_data: true"
        lines.append(f'  inputs {{ key: "INPUT__{n}" value {{ {fields} }} }}')
    lines.append("}")
    about = about | {"DISABLE_OPTIMIZED_EXECUTION": "true"}  # else each new batch size stalls the network for seconds
    lines += [f'parameters {{ key: "{key}" value {{ string_value: "{value}" }} }}' for key, value in about.items()]
    return "\n".join(lines) + "\n"
