"""Run a named network on arrays: in this process on OpenVINO or torch, or on a Triton server."""

from handvox.engines.contract import Engine
from handvox.engines.store import Networks
from handvox.errors import SetupError

ENGINES = ("auto", "openvino", "torch")
PRECISIONS = ("auto", "float32")


def embedded_engine(networks: Networks, choice: str, device: str, threads: int, precision: str) -> Engine:
    """By default, OpenVINO on the device "cpu" and torch on "cuda"."""
    if choice not in ENGINES:
        raise SetupError(f"engine: {choice!r} is not one of {', '.join(ENGINES)}.")
    if precision not in PRECISIONS:
        raise SetupError(f"precision: {precision!r} is not one of {', '.join(PRECISIONS)}.")
    if choice == "openvino" and device == "cuda":
        raise SetupError("engine: openvino runs on the CPU. Choose the device cpu, or the engine torch.")
    if choice == "torch" or device == "cuda":
        from handvox.engines.on_torch import TorchEngine

        return TorchEngine(networks, device)
    from handvox.engines.on_openvino import OpenVinoEngine

    return OpenVinoEngine(networks, threads, precision)
