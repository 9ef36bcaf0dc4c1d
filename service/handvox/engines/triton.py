"""The networks on a Triton server."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import CONTRACT, check_about, model_name
from handvox.errors import HandVoxError, SetupError, UnavailableError
from handvox.kernels.launch import namespace, to_host

try:
    from tritonclient.grpc import InferenceServerClient, InferInput
    from tritonclient.utils import InferenceServerException, np_to_triton_dtype
except ImportError:
    raise SetupError("triton: its client is not installed. Install handvox with the extra `triton`.") from None

CHANNEL = [
    ("grpc.max_receive_message_length", -1),  # naming any argument drops tritonclient's own limit to 4 MB
    ("grpc.max_metadata_size", 1 << 20),  # an error travels as metadata, and is lost if it is over the limit
    # By default, gRPC waits up to two minutes to notice that a server is back, and 30 s to ask where it has moved.
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.lb_policy_name", "round_robin"),  # over all the addresses of a name
    ("grpc.enable_http_proxy", 0),
    ("grpc.use_local_subchannel_pool", 1),  # a new engine tries at once, without inheriting an older one's back-off
]
MESSAGE_END_CHARACTERS = 300  # kept from each end of an error of Triton's, which may hold a whole traceback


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
        xp, outputs = namespace(inputs[0]), {}
        for number, port in enumerate(CONTRACT[role][1]):
            array = reply.as_numpy(f"OUTPUT__{number}")
            if array is None and port.name == "parts":  # networks of format 1 take every part to be as likely
                array = np.full((len(inputs[0]), *port.shape), 1 / port.shape[0], port.dtype)
            # Copied, because the reply's arrays are read-only and Numba would compile again for those.
            outputs[port.name] = xp.array(array)
        return outputs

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
            if _status(error) == "NOT_FOUND":
                raise self._why_absent(name) from error
            if _status(error) == "INVALID_ARGUMENT":
                raise SetupError(f"networks: Triton refuses the inputs of {name}: {error.message()}") from error
            raise self._outage(error) from error

    def _why_absent(self, name: str) -> HandVoxError:
        """Triton also says NOT_FOUND of a model that is still loading or has failed to load. Its index tells which."""
        try:
            index = self._client.get_model_repository_index(client_timeout=self.timeout_s)
        except InferenceServerException as error:
            return self._outage(error)
        versions = [model for model in index.models if model.name == name]
        if not versions:
            return SetupError(
                f"networks: Triton has no {name}. "
                f"Add it to the model repository with `handvox export {self._size} --repository DIR`."
            )
        for version in versions:
            if version.state == "UNAVAILABLE" and version.reason != "unloaded":
                return SetupError(f"networks: Triton has {name}, but failed to load it: {_abridged(version.reason)}")
        return UnavailableError(f"Triton has not loaded {name} yet. Try again once it has.")

    def _outage(self, error: InferenceServerException) -> UnavailableError:
        self._checked.clear()  # the server that comes back may hold other networks
        cause = _status(error)
        if cause == "DEADLINE_EXCEEDED":
            cause = f"no answer in {self.timeout_s:g} s"
        elif cause != "UNAVAILABLE":  # that one's message only lists addresses, which callers should not learn
            cause = f"{cause}: {_abridged(error.message())}"
        return UnavailableError(f"Triton can't run the networks ({cause}). Try again once it is back.")


def _status(error: InferenceServerException) -> str:
    return str(error.status()).removeprefix("StatusCode.")


def _abridged(message: str) -> str:
    """One line, short enough for a gRPC status. Python states a cause at the start, and TorchScript at the end."""
    line = " ".join(message.split())
    if len(line) <= 2 * MESSAGE_END_CHARACTERS:
        return line
    return f"{line[:MESSAGE_END_CHARACTERS]} ... {line[-MESSAGE_END_CHARACTERS:]}"
