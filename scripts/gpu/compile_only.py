"""Each kernel's CUDA source, for the argument types that the pipeline really passes, through nvcc."""

import pkgutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest import mock

import cupy

import handvox.kernels
from handvox.kernels.cuda import cuda_source
from handvox.kernels.launch import Kernel
from handvox.pipeline import Pipeline

ARCHITECTURES = ("sm_75", "sm_90")
OUTPUT = Path("build/cuda")
FLAGS = ("-std=c++17", "-DCUPY_JIT_MODE", "-DCUPY_JIT_NVCC", "--expt-relaxed-constexpr", "-cubin", "-w")
PRELUDE = '#include "cupy/complex.cuh"\n#include "cupy/carray.cuh"\n#include "cupy/atomics.cuh"\n'


def kernel_sources() -> dict[str, str]:
    """By `<module>_<kernel>`. A kernel that meets further sets of argument types has a numbered source for each."""
    met: dict[Kernel, dict[str, None]] = {}
    run = Kernel.__call__

    def record(kernel: Kernel, count: int, *arguments: Any) -> None:
        met.setdefault(kernel, {})[cuda_source(kernel, count, arguments)] = None
        run(kernel, count, *arguments)

    with mock.patch.object(Kernel, "__call__", record):
        Pipeline(device="cpu").warm_up()

    sources = {}
    for module in pkgutil.iter_modules(handvox.kernels.__path__):
        for name, kernel in vars(import_module(f"handvox.kernels.{module.name}")).items():
            if isinstance(kernel, Kernel):
                for n, source in enumerate(met[kernel]):
                    sources[f"{module.name}_{name}{n + 1 if n else ''}"] = PRELUDE + source
    return sources


def compile_kernels() -> list[Path]:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    include = Path(cupy.__file__).parent / "_core" / "include"
    commands = {}
    for name, source in kernel_sources().items():
        (OUTPUT / f"{name}.cu").write_text(source)
        for architecture in ARCHITECTURES:
            cubin = OUTPUT / f"{name}_{architecture}.cubin"
            commands[cubin] = [
                "nvcc",
                *FLAGS,
                f"-arch={architecture}",
                "-I",
                include,
                "-o",
                cubin,
                OUTPUT / f"{name}.cu",
            ]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(subprocess.check_call, commands.values()))
    return list(commands)
