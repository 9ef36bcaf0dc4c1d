"""The channel to a server: its calls, and their failures as our errors."""

import ipaddress
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import grpc
import numpy as np

from handvox.arrays import Array
from handvox.errors import HandVoxError, SetupError, TooLargeError, UnavailableError
from handvox.results import Result
from handvox.wire import handvox_pb2 as pb
from handvox.wire.errors import KIND_KEY, error_of
from handvox.wire.keys import check_key
from handvox.wire.limits import MAX_MESSAGE_BYTES
from handvox.wire.results import result_from_wire

Tls = bool | bytes | str | os.PathLike[str] | None

# No call changes a server, so one whose replica died or is shutting down may be sent to the next. gRPC's own retries
# stop once any header has come back, as a balancer's error page does.
RETRY_AFTER_S = (0.02, 0.15, 0.6)
CHANNEL = {
    "grpc.max_receive_message_length": MAX_MESSAGE_BYTES,
    "grpc.max_reconnect_backoff_ms": 1000,  # by default, it can take two minutes to notice that a server is back
    "grpc.lb_policy_name": "round_robin",  # over all the addresses of a name
}
SERVICE = pb.DESCRIPTOR.services_by_name["HandVoxService"].full_name
PROXY_VARIABLES = ("grpc_proxy", "https_proxy", "http_proxy")  # those that gRPC reads, in its order


class Connection:
    def __init__(self, address: str, api_key: str | None, tls: Tls, timeout: float) -> None:
        api_key = api_key and api_key.strip()
        check_key(api_key, "api_key")
        self._address = address
        self._may_use_proxy = not is_loopback(address)
        options = [*CHANNEL.items(), ("grpc.enable_http_proxy", int(self._may_use_proxy))]
        if tls is None or tls is False:
            self._channel = grpc.insecure_channel(address, options)
        else:
            self._channel = grpc.secure_channel(address, grpc.ssl_channel_credentials(_roots(tls)), options)
        self._metadata = [("authorization", f"Bearer {api_key}")] if api_key else []
        self._faces: dict[str, Array] = {}  # by topology
        self.timeout = timeout

    def close(self) -> None:
        self._channel.close()

    def ask(self, name: str, request: bytes | Iterator[bytes]) -> bytes:
        """Calls the method of this name. A lone message is sent again while the server is unavailable, which a stream
        of them can't be."""
        is_lone = isinstance(request, bytes)
        method = (self._channel.unary_unary if is_lone else self._channel.stream_unary)(f"/{SERVICE}/{name}")
        pauses = list(RETRY_AFTER_S) if is_lone else []
        while True:
            try:
                return method(request, timeout=self.timeout, metadata=self._metadata)
            except grpc.RpcError as failure:
                if not pauses or failure.code() != grpc.StatusCode.UNAVAILABLE:
                    raise self.error(failure) from None
            time.sleep(pauses.pop(0))

    def track(self, requests: Iterator[bytes]) -> Any:
        return self._channel.stream_stream(f"/{SERVICE}/Track")(requests, metadata=self._metadata)

    def describe_model(self) -> pb.DescribeModelResponse:
        return pb.DescribeModelResponse.FromString(
            self.ask("DescribeModel", pb.DescribeModelRequest().SerializeToString())
        )

    def result(self, message: pb.Result) -> Result:
        if message.topology not in self._faces:
            self._faces[message.topology] = np.array(self.describe_model().faces, np.int32).reshape(-1, 3)
        return result_from_wire(message, self._faces[message.topology])

    def error(self, call: Any) -> HandVoxError:
        """Why a call ended."""
        if kind := dict(call.trailing_metadata() or ()).get(KIND_KEY):
            return error_of(kind, call.details())
        if call.code() == grpc.StatusCode.RESOURCE_EXHAUSTED and "larger than max" in call.details():
            return TooLargeError(f"depth: this request is over the limit of {MAX_MESSAGE_BYTES >> 20} MiB. Send less.")
        remedy = "Check that it is the gRPC port of `handvox serve`, and that `tls` matches."
        if self._may_use_proxy and (variable := next(filter(os.environ.get, PROXY_VARIABLES), None)):
            remedy += f" Calls go through the proxy in {variable}, unless no_proxy names this host."
        return UnavailableError(f"{self._address} gave no answer ({call.code().name}: {call.details()}). {remedy}")


def is_loopback(address: str) -> bool:
    """Whether a gRPC target, such as `localhost:50051` or `dns:///[::1]:50051`, is on this machine."""
    first = address.rpartition("/")[2].removeprefix("dns:").removeprefix("ipv4:").removeprefix("ipv6:").split(",")[0]
    try:
        name = (urlsplit(f"//{first}").hostname or "").removesuffix(".")
        if name == "localhost" or name.endswith(".localhost"):
            return True
        ip = ipaddress.ip_address(name)
    except ValueError:
        return False
    return ip.is_loopback or ip.is_unspecified


def _roots(tls: bool | bytes | str | os.PathLike[str]) -> bytes | None:
    """The certificates to trust, or None for those of the public authorities."""
    if isinstance(tls, bool):
        return None
    roots = tls if isinstance(tls, bytes) else Path(tls).read_bytes()
    if b"-----BEGIN CERTIFICATE-----" not in roots:
        raise SetupError("tls: this is not a PEM certificate. Give that of the server's authority.")
    return roots
