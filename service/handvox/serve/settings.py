"""The server's settings. Each is a flag of `handvox serve` and a HANDVOX_* variable."""

import ipaddress
import os
import socket
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from handvox.errors import SetupError
from handvox.wire.keys import KEY_VARIABLE, check_key

# Past a few threads, the Python between the kernels sets the pace, and more front ends serve better.
DEFAULT_WORKERS = min(os.process_cpu_count() or 1, 4)


def _names(value: Any) -> Any:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


Port = Annotated[int, Field(ge=0, le=65535)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_names)]
ANY_CASE = BeforeValidator(lambda word: str(word).strip().lower())


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HANDVOX_",
        env_ignore_empty=True,
        frozen=True,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
    )

    host: str = "127.0.0.1"
    """the address of both ports"""
    port: Port = 8000
    """REST; 0 takes a free port"""
    grpc_port: Port = 50051
    """gRPC; 0 takes a free port"""
    triton: str | None = None
    """HOST:PORT of Triton's gRPC, in place of the embedded engine"""
    triton_timeout: Seconds = 5.0
    """seconds for Triton to answer one call"""
    networks: str = "compact"
    """compact, paper, or a folder from `handvox train`"""
    hand_model: str | None = None
    """a file from `handvox learn-shape`"""
    device: Annotated[Literal["auto", "cpu", "cuda"], ANY_CASE] = "auto"
    """auto, cpu or cuda"""
    precision: Annotated[Literal["auto", "float32"], ANY_CASE] = "auto"
    """auto, or float32 to keep the embedded networks off 8-bit integers"""
    live: str | None = None
    """a camera for the viewer to show, as realsense:, or a recording to play in a loop"""
    workers: PositiveInt = DEFAULT_WORKERS
    """frames worked on at once"""
    threads: PositiveInt = 1
    """threads that each network call may use"""
    max_queue: NonNegativeInt = 64
    """requests that may wait for a worker"""
    max_streams: PositiveInt = 32
    """open Track streams"""
    max_buffer_mib: PositiveInt = 256
    """uploads held at once, in MiB"""
    max_refine_frames: PositiveInt = 18_000
    """frames that all streams with refine may hold together"""
    max_take_mib: PositiveInt = 4096
    """recordings held in the temporary folder at once, in MiB"""
    upload_timeout: Seconds = 30.0
    """seconds for a request to arrive"""
    idle_timeout: Seconds = 60.0
    """seconds that a stream or connection may stay silent, or unread"""
    shutdown_timeout: Seconds = 20.0
    """seconds to finish the frames in flight after SIGTERM"""
    tls_cert: str | None = None
    """PEM certificate chain, for both ports"""
    tls_key: str | None = None
    """its PEM private key"""
    allow_anonymous: bool = False
    """serve beyond loopback without HANDVOX_API_KEY"""
    allowed_hosts: Names = ()
    """other names to answer to without a key, separated by commas"""
    log_level: Annotated[Literal["debug", "info", "warning", "error"], ANY_CASE] = "info"
    """debug, info, warning or error"""
    api_key: Annotated[str | None, BeforeValidator(lambda key: (key or "").strip() or None)] = Field(None, repr=False)

    @classmethod
    def read(cls, flags: Mapping[str, Any]) -> Self:
        """A flag wins over its variable. Empty text stands for the default."""
        try:
            return cls(**{name: flags[name] for name in FLAGS if flags.get(name)})
        except ValidationError as errors:
            error = errors.errors()[0]
            raise SetupError(
                f"{flag(str(error['loc'][0]))}: {error['input']!r} can't be used. {error['msg']}."
            ) from None

    @model_validator(mode="after")
    def _check_safety(self) -> Self:
        if bool(self.tls_cert) != bool(self.tls_key):
            raise SetupError("--tls-cert, --tls-key: only one is set. Give both.")
        check_key(self.api_key, KEY_VARIABLE)
        if not (self.api_key or self.allow_anonymous or self.on_loopback):
            raise SetupError(
                f"--host: other machines can reach {self.host}, and there is no key. "
                f"Set {KEY_VARIABLE}, or pass --allow-anonymous."
            )
        return self

    @property
    def max_buffer_bytes(self) -> int:
        return self.max_buffer_mib << 20

    @property
    def on_loopback(self) -> bool:
        return ipaddress.ip_address(self.address).is_loopback

    @cached_property
    def address(self) -> str:
        """`host` as the one IP address that both ports bind. IPv4 comes first."""
        try:
            return str(min(socket.getaddrinfo(self.host, None, type=socket.SOCK_STREAM))[4][0])
        except socket.gaierror, UnicodeError:
            raise SetupError(f"--host: {self.host!r} does not resolve. Give an address of this machine.") from None

    def endpoint(self, port: int) -> str:
        return f"[{self.address}]:{port}" if ":" in self.address else f"{self.address}:{port}"


FLAGS = {name: field for name, field in Settings.model_fields.items() if name != "api_key"}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
