"""The kernels' CUDA source without a GPU: NVRTC compiles it, and a C++ compiler lets the processor run it."""

import ctypes
import pkgutil
import re
import runpy
import subprocess
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import handvox.kernels
from handvox.kernels.launch import Kernel

cupy = pytest.importorskip("cupy", reason="CuPy has no build for this system")
cuda = import_module("handvox.kernels.cuda")
pytestmark = pytest.mark.filterwarnings("ignore:Decorator .* may not", "ignore:cupyx.jit.rawkernel is experimental")

ROOT = Path(__file__).parents[2]
SAME_M = 0.00002
BLOCKS, THREADS = 2, 3
SCALARS = {"int": ctypes.c_int, "long long": ctypes.c_longlong, "float": ctypes.c_float, "double": ctypes.c_double}


def kernels():
    modules = (import_module(f"handvox.kernels.{m.name}") for m in pkgutil.iter_modules(handvox.kernels.__path__))
    return {value for module in modules for value in vars(module).values() if isinstance(value, Kernel)}


def carray(array):
    """As CuPy passes an array to a kernel."""
    axes = ctypes.c_ssize_t * array.ndim

    class CArray(ctypes.Structure):
        _fields_ = (("data", ctypes.c_void_p), ("size", ctypes.c_ssize_t), ("shape", axes), ("strides", axes))

    return CArray(array.ctypes.data, array.size, array.shape, array.strides)


class HostLauncher:
    """Runs a kernel's CUDA source one thread at a time. The last goes first, since a GPU promises no order."""

    def __init__(self, compiler, folder):
        self._compiler, self._folder, self.launched = compiler, folder, set()
        self._library = cache(self._compile)

    def __call__(self, kernel, count, *arguments):
        self.launched.add(kernel)
        source = cuda.cuda_source(kernel, count, arguments)
        name, parameters = re.search(r"__global__ void (\w+)\((.*)\) \{", source).groups()
        types = [part.rpartition(" ")[0] for part in re.sub("<.*?>", "", parameters).split(", ")]
        values = [
            carray(a) if t == "CArray" else SCALARS[t](a) for t, a in zip(types, (count, *arguments), strict=True)
        ]
        library = self._library(source)
        for block, thread in reversed(list(product(range(BLOCKS), range(THREADS)))):
            place = {"gridDim": BLOCKS, "blockDim": THREADS, "blockIdx": block, "threadIdx": thread}
            for variable, value in place.items():
                ctypes.c_uint.in_dll(library, variable).value = value
            library[name](*values)

    def _compile(self, source):
        path = self._folder / f"{self._library.cache_info().misses}.so"
        headers = [
            "-include",
            Path(__file__).with_name("cuda_on_host.h"),
            f"-I{Path(cupy.__file__).parent}/_core/include",
        ]
        command = [self._compiler, "-std=c++17", "-shared", "-fPIC", *headers, "-o", path, "-x", "c++", "-"]
        # No kernel uses half precision, whose header is for CUDA alone.
        subprocess.run(command, input=source.replace('#include "cupy/float16.cuh"', ""), text=True, check=True)
        return ctypes.CDLL(path)


def test_the_cuda_source_gives_the_cpus_hand(in_float32, depth, camera, tool, tmp_path, monkeypatch):
    launcher = HostLauncher(tool("c++"), tmp_path)
    for frame, options in ((depth, {}), (depth.astype("f4"), {"fit": False})):
        (expected,) = in_float32.estimate(frame, camera, **options).hands
        with monkeypatch.context() as patch:
            patch.setattr(Kernel, "__call__", lambda *arguments: launcher(*arguments))
            (hand,) = in_float32.estimate(frame, camera, **options).hands
        assert np.linalg.norm(hand.joints - expected.joints, axis=1).max() < SAME_M
        assert np.linalg.norm(hand.mesh.vertices - expected.mesh.vertices, axis=1).max() < SAME_M
    assert launcher.launched == kernels()


def test_nvrtc_compiles_every_kernel(tmp_path):
    script = runpy.run_path(ROOT / "scripts/gpu/compile_only.py")
    script["compile_kernels"](tmp_path, ["sm_75"])
    cubins = list(tmp_path.glob("*.cubin"))
    assert len(cubins) >= len(kernels())
    assert all(path.read_bytes().startswith(b"\x7fELF") for path in cubins)
