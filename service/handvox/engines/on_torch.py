"""The networks' own definitions, on torch: the engine for a GPU, and for training."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from threading import Lock

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, network_name
from handvox.engines.store import Networks
from handvox.errors import SetupError
from handvox.kernels.launch import namespace

try:
    import torch
except ImportError:
    raise SetupError("engine: torch is not installed. It comes with the extras `cuda` and `train`.") from None

from handvox.networks.catalogue import DEFINITIONS

MAX_RECORDED = 48  # pairs of a role and its inputs' shapes
Tensors = tuple[torch.Tensor, ...]


def load_network(networks: Networks, name: str) -> torch.nn.Module:
    """On the CPU, ready to serve."""
    weights = networks.weights(name)
    network = DEFINITIONS[name].build(weights.width)
    network.load_state_dict({key: torch.tensor(array) for key, array in weights.tensors.items()})
    return network.eval()


class Recorded:
    """A call's launches as one CUDA graph. Launching them one by one takes several times as long as running them."""

    def __init__(self, call: Callable[..., Tensors], inputs: Tensors) -> None:
        self._inputs, self._graph = inputs, torch.cuda.CUDAGraph()
        call(*inputs)  # the libraries set themselves up, which can't be recorded
        with torch.cuda.graph(self._graph, capture_error_mode="thread_local"):
            self._outputs = call(*inputs)

    def __call__(self, *inputs: torch.Tensor) -> Tensors:
        for recorded, given in zip(self._inputs, inputs, strict=True):
            recorded.copy_(given)
        self._graph.replay()
        return tuple(output.clone() for output in self._outputs)


class TorchEngine:
    """On a GPU it takes and gives CuPy arrays, which share their memory with torch's tensors."""

    name = "embedded"

    def __init__(self, networks: Networks, device: str) -> None:
        if device == "cuda":
            torch.backends.cudnn.allow_tf32 = False  # its ten-bit mantissa would move joints by tenths of a millimetre
        self._size, self._device = networks.size, device
        self._network = cache(lambda name: load_network(networks, name).to(device))
        self._recorded = lru_cache(MAX_RECORDED)(self._record)
        self._one_at_a_time = Lock()  # a graph has one place for its inputs and outputs

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        xp = namespace(inputs[0])
        with torch.inference_mode():
            tensors = tuple(map(torch.from_dlpack, inputs))  # DLPack orders the two libraries' streams
            if self._device == "cuda":
                with self._one_at_a_time:
                    outputs = self._recorded(role, tuple((each.shape, each.dtype) for each in tensors))(*tensors)
            else:
                outputs = self._call(role)(*tensors)
        arrays = (xp.ascontiguousarray(xp.from_dlpack(tensor)) for tensor in outputs)
        return {port.name: array for port, array in zip(CONTRACT[role][1], arrays, strict=True)}

    def _call(self, role: str) -> Callable[..., Tensors]:
        name = network_name(role, self._size)
        return partial(DEFINITIONS[name].serves[role], self._network(name))

    def _record(self, role: str, kinds: tuple[tuple[torch.Size, torch.dtype], ...]) -> Recorded:
        blanks = tuple(torch.zeros(shape, dtype=dtype, device=self._device) for shape, dtype in kinds)
        return Recorded(self._call(role), blanks)
