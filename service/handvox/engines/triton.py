"""The networks on a Triton server."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, check_about, model_name, untrained
from handvox.errors import SetupError, UnavailableError
from handvox.kernels.launch import namespace, to_host

try:
    from tritonclient.grpc import InferenceServerClient, InferInput
    from tritonclient.utils import InferenceServerException, np_to_triton_dtype
except ImportError:
    raise SetupError("triton: its client is not installed. Install handvox with the extra `triton`.") from None

CHANNEL = [
    ("grpc.max_receive_message_length", -1),  # naming any argument drops tritonclient's own limit to 4 MB
    # By default, gRPC waits up to two minutes to notice that a server is back, and 30 s to ask where it has moved.
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.lb_policy_name", "round_robin"),  # over all the addresses of a name
    ("grpc.enable_http_proxy", 0),
]


class TritonEngine:
    """Connects on first use, and again after an outage. `address` is the HOST:PORT of Triton's gRPC."""

    name = "triton"
    timeout_s = 5.0  # of each call

    def __init__(self, address: str, size: str, topology: str) -> None:
        if not re.fullmatch(r"[^/\s]+:\d+", address):
            raise SetupError(f"triton: {address!r} is not HOST:PORT. Give Triton's gRPC port, as in 127.0.0.1:8001.")
        self._client = InferenceServerClient(address, channel_args=CHANNEL)
        self._size, self._topology = size, topology
        self._checked: set[str] = set()

    def run(self, role: str, *inputs: Array) -> dict[str, Array]:
        if role not in self._checked:
            self._check(role)
        tensors = []
        for number, array in enumerate(np.ascontiguousarray(to_host(array)) for array in inputs):
            tensors.append(InferInput(f"INPUT__{number}", list(array.shape), np_to_triton_dtype(array.dtype)))
            tensors[-1].set_data_from_numpy(array)
        with self._asking(role) as name:
            reply = self._client.infer(name, tensors, client_timeout=self.timeout_s)
        xp = namespace(inputs[0])
        # Copied, because the reply's arrays are read-only and Numba would compile again for those.
        return {port.name: xp.array(reply.as_numpy(f"OUTPUT__{n}")) for n, port in enumerate(CONTRACT[role][1])}

    def use_threads(self, count: int) -> None:
        """They take none."""

    def probe(self) -> None:
        """Raise unless Triton still serves the networks in use."""
        for role in self._checked.copy():
            self._check(role)

    def _check(self, role: str) -> None:
        with self._asking(role) as name:
            config = self._client.get_model_config(name, client_timeout=self.timeout_s).config
        check_about(name, {key: value.string_value for key, value in config.parameters.items()}, self._topology)
        self._checked.add(role)

    @contextmanager
    def _asking(self, role: str) -> Iterator[str]:
        name = model_name(role, self._size)
        try:
            yield name
        except InferenceServerException as error:
            status = str(error.status()).removeprefix("StatusCode.")
            if status == "NOT_FOUND":
                raise untrained(name, self._size, "Triton") from error
            if status == "INVALID_ARGUMENT":
                raise SetupError(f"networks: Triton refuses the inputs of {name}: {error.message()}") from error
            self._checked.clear()  # the server that comes back may hold other networks
            cause = f"no answer in {self.timeout_s:g} s" if status == "DEADLINE_EXCEEDED" else status
            raise UnavailableError(f"Triton can't run the networks ({cause}). Try again once it is back.") from error
