"""The networks' ONNX graphs on OpenVINO: the default engine, which needs no torch."""

import platform
from functools import lru_cache
from queue import Empty, SimpleQueue

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, network_name
from handvox.engines.openvino_import import openvino
from handvox.engines.quantisation import quantise
from handvox.engines.store import LAYOUT_KEY, Networks
from handvox.errors import SetupError

INT8_PAYS = platform.machine().lower() in ("x86_64", "amd64")
MAX_COMPILED = 24  # the four fixed roles, and the locator at the sizes of a whole rig's cameras
Shapes = tuple[tuple[int, ...], ...]


class CompiledRole:
    """One role for one sample of fixed shapes. Threads may share it, since each call has a request to itself."""

    def __init__(self, compiled: openvino.CompiledModel) -> None:
        self._compiled = compiled
        self._idle: SimpleQueue[openvino.InferRequest] = SimpleQueue()

    def run(self, inputs: tuple[Array, ...]) -> list[Array]:
        try:
            request = self._idle.get_nowait()
        except Empty:
            request = self._compiled.create_infer_request()
        outputs = request.infer(inputs, share_inputs=True, decode_strings=False)
        self._idle.put(request)
        return list(outputs.values())


class OpenVinoEngine:
    """Compiles each role on its first use. A batch runs sample by sample, which on a CPU is as fast."""

    name = "embedded"

    def __init__(self, networks: Networks, threads: int, precision: str) -> None:
        self._networks = networks
        self._int8 = precision == "auto" and INT8_PAYS
        self._core = openvino.Core()
        self._settings = {
            "INFERENCE_PRECISION_HINT": "f32",  # OpenVINO would take bfloat16, which moves joints by 2 mm
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_NUM_THREADS": threads,
        }
        self._compiled = lru_cache(MAX_COMPILED)(self._compile)

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        compiled = self._compiled(role, tuple((1, *array.shape[1:]) for array in inputs))
        samples = [compiled.run(tuple(array[n : n + 1] for array in inputs)) for n in range(len(inputs[0]))]
        batches = samples[0] if len(samples) == 1 else map(np.concatenate, zip(*samples, strict=True))
        return {port.name: batch for port, batch in zip(CONTRACT[role][1], batches, strict=True)}

    def _compile(self, role: str, shapes: Shapes) -> CompiledRole:
        name = network_name(role, self._networks.size)
        path = self._networks.graph_file(name)
        try:
            graph = self._core.read_model(path)
            layout = graph.get_rt_info(["framework", LAYOUT_KEY]).astype(str)
        except RuntimeError as error:
            raise SetupError(f"networks: {path} is missing or damaged. {self._networks.export_advice}") from error
        if layout != self._networks.header(name).layout:
            raise SetupError(f"networks: {path} does not match its weights. {self._networks.export_advice}")
        # `joints` is `mesh` with fewer outputs, and what only the others need is left out.
        outputs = [graph.output(port.name).get_node() for port in CONTRACT[role][1]]
        graph = openvino.Model(outputs, graph.get_parameters())
        if self._int8:
            weights = self._networks.weights(name)
            quantise(graph, weights.ranges, weights.tensors)
        graph.reshape(dict(enumerate(map(list, shapes))))
        return CompiledRole(self._core.compile_model(graph, "CPU", self._settings))
