import zipfile

import numpy as np
import pytest

from handvox.engines.contract import ANY, CONTRACT, SHIPPED, check_about
from handvox.engines.embedded import EmbeddedEngine
from handvox.errors import SetupError


@pytest.mark.parametrize("role", CONTRACT)
def test_each_shipped_network_keeps_the_contract_and_treats_a_batch_as_single_samples(pipeline, model, role):
    rng, (inputs, outputs) = np.random.default_rng(0), CONTRACT[role]

    def shape(port):
        free = model.subdivision.shape[0] if port.shape[-1] == 3 else 13 if port.name == "axes" else 52
        return (3, *(free if length == ANY else length for length in port.shape))

    batch = [(rng.random(shape(port)) * (255 if port.dtype == "uint8" else 0.5)).astype(port.dtype) for port in inputs]
    together, alone = pipeline.engine.run(role, *batch), pipeline.engine.run(role, *(array[2:] for array in batch))
    for port in outputs:
        assert (together[port.name].shape, together[port.name].dtype) == (shape(port), port.dtype)
        assert np.allclose(together[port.name][2:], alone[port.name], atol=1 if port.dtype == "uint8" else 1e-3)


@pytest.mark.parametrize("path", sorted(SHIPPED.rglob("*.pt")), ids=lambda path: path.parents[1].name)
def test_a_shipped_file_names_no_device_and_no_path(path):
    with zipfile.ZipFile(path) as archive:
        text = b"".join(archive.read(name) for name in archive.namelist() if "/code/" in name)
    assert b"def forward" in text
    assert b'torch.device("' not in text and b"site-packages" not in text


def test_networks_for_another_mesh_or_from_a_later_release_are_refused():
    with pytest.raises(SetupError, match="mesh topology"):
        EmbeddedEngine(SHIPPED, "compact", ["joints"], "another", on_gpu=False)
    with pytest.raises(SetupError, match="newer"):
        check_about("joints", {"format_version": 2, "topology": "same"}, "same")


def test_the_shipped_weights_stay_under_45_mb():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.pt")) < 45e6
