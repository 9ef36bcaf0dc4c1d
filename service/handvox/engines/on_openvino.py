"""The networks' ONNX graphs on OpenVINO: the default engine, which needs no torch."""

import hashlib
import io
import os
import platform
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

import numpy as np

from handvox.arrays import Array
from handvox.engines import quantisation
from handvox.engines.contract import CONTRACT, network_name
from handvox.engines.openvino_import import openvino
from handvox.engines.store import SHIPPED_WEIGHTS, Networks
from handvox.errors import SetupError
from handvox.files import write_whole

INT8_PAYS = platform.machine().lower() in ("x86_64", "amd64")
# The shipped networks are kept where Numba keeps the kernels.
COMPILED = Path(os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).with_name("__pycache__"))


@cache
def _core() -> openvino.Core:
    """One for the whole process. Each sets a stack for signal handlers, and Ctrl-C can crash once that is freed."""
    return openvino.Core()


class CompiledRole:
    """One role for one sample. Threads may share it, since each call has a request to itself."""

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
        self._core = _core()
        self._settings = {
            "INFERENCE_PRECISION_HINT": "f32",  # OpenVINO would take bfloat16, which moves joints by 2 mm
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_NUM_THREADS": threads,
        }
        compile_role = self._kept_or_compiled if networks.folder == SHIPPED_WEIGHTS else self._compiled
        self._role = cache(lambda role: CompiledRole(compile_role(role)))

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        compiled = self._role(role)
        samples = [compiled.run(tuple(array[n : n + 1] for array in inputs)) for n in range(len(inputs[0]))]
        batches = samples[0] if len(samples) == 1 else map(np.concatenate, zip(*samples, strict=True))
        return {port.name: batch for port, batch in zip(CONTRACT[role][1], batches, strict=True)}

    def _kept_or_compiled(self, role: str) -> openvino.CompiledModel:
        path = COMPILED / f"{role}-{self._digest(role)}.blob"
        with suppress(OSError, RuntimeError):
            return self._core.import_model(io.BytesIO(path.read_bytes()), "CPU", self._settings)
        compiled = self._compiled(role)
        with suppress(OSError):  # an installation may be read-only
            write_whole(path, compiled.export_model().getvalue())
        return compiled

    def _digest(self, role: str) -> str:
        """Of all that a compiled role depends on."""
        name = network_name(role, self._networks.size)
        files = self._networks.weights_file(name), self._networks.graph_file(name), __file__, quantisation.__file__
        changes = [(status.st_size, status.st_mtime_ns) for status in (Path(file).stat() for file in files)]
        machine = [self._core.get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
        facts = name, changes, machine, openvino.get_version(), self._int8, self._settings
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

    def _compiled(self, role: str) -> openvino.CompiledModel:
        name = network_name(role, self._networks.size)
        path, advice = self._networks.graph_file(name), self._networks.export_advice
        if not self._networks.has_graph(name):
            raise SetupError(f"networks: {path} is missing or does not match its weights. {advice}")
        try:
            graph = self._core.read_model(path)
        except RuntimeError as error:
            raise SetupError(f"networks: {path} is damaged. {advice}") from error
        # `joints` is `mesh` with fewer outputs, and what only the others need is left out.
        outputs = [graph.output(port.name).get_node() for port in CONTRACT[role][1]]
        graph = openvino.Model(outputs, graph.get_parameters())
        if self._int8:
            weights = self._networks.weights(name)
            quantisation.quantise(graph, weights.ranges, weights.tensors)
        return self._core.compile_model(graph, "CPU", self._settings)
