"""The GPU path's host code, run without a GPU on arrays that, like CuPy's, refuse to mix with NumPy's."""

import sys
from types import ModuleType

import numpy as np
import pytest
import torch
from numpy.lib.mixins import NDArrayOperatorsMixin

import handvox
from handvox.engines.on_torch import TorchEngine


class DeviceArray(NDArrayOperatorsMixin):
    def __init__(self, values):
        self._values = values
        self.shape, self.size, self.dtype = values.shape, values.size, values.dtype

    def get(self):
        return self._values.copy()

    def reshape(self, *shape):
        return DeviceArray(self._values.reshape(*shape))

    def __len__(self):
        return len(self._values)

    def __getitem__(self, index):
        return DeviceArray(self._values[index])

    def __array__(self, *_, **__):
        raise TypeError("an implicit copy to the host")

    def __array_ufunc__(self, ufunc, _, *inputs):
        return DeviceArray(ufunc(*map(held, inputs)))

    def __dlpack__(self, **options):
        return self._values.__dlpack__(**options)

    def __dlpack_device__(self):
        return self._values.__dlpack_device__()


def held(value):
    assert not isinstance(value, np.ndarray), "a host array among device arrays"
    return value._values if isinstance(value, DeviceArray) else value


@pytest.fixture(scope="module")
def on_host():
    return handvox.Pipeline(device="cpu", engine="torch")


@pytest.fixture
def on_device(monkeypatch):
    cupy, cuda = ModuleType("cupy"), ModuleType("cuda")
    cupy.asarray = lambda values: values if isinstance(values, DeviceArray) else DeviceArray(np.asarray(values))
    cupy.empty = lambda *arguments: DeviceArray(np.empty(*arguments))
    cupy.from_dlpack = lambda tensor: DeviceArray(tensor.numpy())
    cupy.stack = lambda arrays: DeviceArray(np.stack(list(map(held, arrays))))
    for name in ("empty_like", "zeros_like", "ascontiguousarray"):
        setattr(cupy, name, lambda array, name=name: DeviceArray(getattr(np, name)(held(array))))
    cuda.launch = lambda kernel, count, arguments: kernel.on_cpu(count, *map(held, arguments))
    monkeypatch.setitem(sys.modules, "cupy", cupy)
    monkeypatch.setitem(sys.modules, "handvox.kernels.cuda", cuda)
    monkeypatch.setattr("handvox.pipeline.array_library", lambda *_, **__: cupy)
    monkeypatch.setattr(torch.nn.Module, "to", lambda network, _: network)
    monkeypatch.setattr(TorchEngine, "_record", lambda engine, role, _: engine._call(role))
    return handvox.Pipeline(device="cuda")


@pytest.mark.parametrize(
    "options", [{}, {"fit": False, "registration": "dispvox"}, {"outputs": "stages", "mask": True}, {"refine": True}]
)
def test_arrays_cross_to_the_host_only_where_the_code_says_so(on_device, camera, depth, options, on_host):
    assert on_device.device == "cuda"
    for expected, result in zip(*(p.track([depth] * 2, camera, **options) for p in (on_host, on_device)), strict=True):
        assert np.array_equal(result.hands[0].mesh.vertices, expected.hands[0].mesh.vertices)


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_asking_for_a_gpu_that_is_not_there_is_an_error():
    with pytest.raises(handvox.SetupError, match="cuda can't be used, because"):
        handvox.Pipeline(device="cuda")
