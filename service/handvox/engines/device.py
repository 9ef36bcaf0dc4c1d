"""Which processor to use."""

import ctypes
import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

import numpy as np

from handvox.errors import SetupError

DEVICES = ("auto", "cpu", "cuda")


def array_library(device: str, with_torch: bool) -> ModuleType:
    """NumPy or CuPy. `with_torch` asks that torch can use the GPU as well."""
    if device not in DEVICES:
        raise SetupError(f"device: {device!r} is not one of {', '.join(DEVICES)}.")
    if device == "cpu":
        return np
    if device == "auto" and not _has_driver():  # which spares a CPU's start the import of CuPy
        return np
    obstacle = _cupy_obstacle() or (torch_obstacle() if with_torch else None)
    if obstacle and device == "cuda":
        raise SetupError(f"device: cuda can't be used, because {obstacle}. Fix that, or choose the device cpu.")
    return np if obstacle else import_module("cupy")


def require_torch(command: str) -> None:
    if not find_spec("torch"):
        raise SetupError(f"{command}: this needs torch. Install handvox with the extra `train`.")


def torch_obstacle() -> str | None:
    if not find_spec("torch"):
        return "torch is not installed (it comes with the extra `cuda`)"
    import torch

    if torch.cuda.is_available():
        return None
    return "torch finds no GPU" if torch.version.cuda else "this build of torch has no CUDA"


def _has_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


def _cupy_obstacle() -> str | None:
    try:
        cupy = import_module("cupy")
    except ImportError:
        return "CuPy is not installed (it comes with the extra `cuda`)"
    try:
        cupy.zeros(1).sum().get()
    except (RuntimeError, OSError, ImportError) as error:
        return f"CuPy finds no usable GPU ({str(error).splitlines()[0]})"
    return None
