import numpy as np
import pytest
import torch

from handvox.networks import tables, volumes
from handvox.networks.folding import LargeConv, LargeDeconv
from handvox.networks.posenet import V2VPoseNet
from handvox.training.muon import Muon, orthogonalized

K = 1193  # the paper's own mesh


def cubes(*rows):
    """From (rows that share a size, channels, side)."""
    return [(channels, side, side, side) for count, channels, side in rows for _ in range(count)]


# Each network, its input, and the "Output Sz" column of its table from row 2 on.
TABLES = {
    "V2V-ShapeNet": (
        tables.v2v_shape_net,
        (22, 44, 44, 44),
        cubes((1, 22, 44), (1, 24, 38), (4, 26, 32), (4, 8, 64), (1, 1, 64)),
    ),
    "V2S-Net": (
        lambda width: tables.v2s_net(K, width),
        (22, 44, 44, 44),
        [*cubes((1, 22, 44), (4, 22, 22), (4, 16, 22), (1, 8, 22), (1, 8, 11), (1, 1, 11)), (1331,), (400,), (3 * K,)],
    ),
    "V2V-SynNet": (
        tables.v2v_syn_net,
        (1, 64, 64, 64),
        cubes((1, 8, 64), (1, 8, 32), (4, 16, 32), (4, 12, 38), (6, 8, 44), (1, 1, 44)),
    ),
    "S2V-SynNet": (
        lambda width: tables.s2v_syn_net(K, width),
        (3 * K,),
        [(400,), *cubes((1, 400, 1), (1, 128, 3), (1, 64, 6), (1, 32, 11), (1, 16, 22), (2, 8, 44), (1, 1, 44))],
    ),
    "DispVoxNet": (
        tables.disp_vox_net,
        (2, 64, 64, 64),
        cubes((2, 8, 64), (1, 8, 32), (2, 16, 32), (1, 16, 16), (2, 32, 16), (1, 32, 8), (2, 64, 8))
        + cubes((3, 64, 16), (3, 32, 32), (3, 16, 64), (1, 3, 64)),
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_row_has_the_output_size_of_its_table(name):
    build, inputs, expected = TABLES[name]
    with torch.device("meta"):
        network, sizes = build(1).eval(), []
        for row in network.rows.values():
            row.register_forward_hook(lambda _, __, output: sizes.append(tuple(output.shape[1:])))
        network(torch.zeros(1, *inputs))
    assert sizes == expected
    assert list(network.rows) == [str(row) for row in range(2, len(expected) + 2)]


def test_the_pose_network_has_the_published_size():
    with torch.device("meta"):
        network = V2VPoseNet()
        assert network(torch.zeros(1, 1, 88, 88, 88)).shape == (1, 21, 44, 44, 44)
    assert sum(parameter.numel() for parameter in network.parameters()) == pytest.approx(3.4e6, rel=0.02)


@pytest.mark.parametrize("name", [*TABLES, "V2V-PoseNet"])
def test_each_network_learns_a_tiny_batch(name):
    """Narrow, and on a smaller cube where it is all convolutions."""
    torch.manual_seed(0)
    build, shape, _ = TABLES.get(name, (V2VPoseNet, (1, 88, 88, 88), None))
    side = {"V2V-ShapeNet": 18, "V2V-SynNet": 8, "DispVoxNet": 16, "V2V-PoseNet": 16}.get(name)
    network, inputs = build(0.1), torch.rand(1, *((shape[0], side, side, side) if side else shape))
    optimizer, losses = Muon(network), []
    with torch.no_grad():  # the other way round from what it says now
        first = network(inputs)
        target = (first < first.median()).float()
    measure = torch.nn.BCELoss() if "Shape" in name or "Syn" in name else torch.nn.MSELoss()
    for _ in range(5 if name == "V2S-Net" else 20):
        network.zero_grad()
        loss = measure(network(inputs), target)
        loss.backward()
        optimizer.step(0.3 if name == "V2S-Net" else 0.1)
        losses.append(loss.item())
    assert losses[-1] < 0.9 * losses[0]


def test_columns_points_and_volumes_agree_on_the_axes():
    columns = torch.full((1, 88, 88), 2.0)
    columns[0, 10, 70] = 0.3
    point = torch.tensor([[[70.5 / 44 - 1, 10.5 / 44 - 1, 57.5 / 44 - 1]]])
    volume = volumes.occupancy(columns, 88)
    assert volume.nonzero().tolist() == [[0, 10, 70, 57]]
    assert torch.equal(volumes.splat(point, 88), volume)
    assert volumes.sample_at(volume[:, None], point).item() == pytest.approx(1, abs=1e-4)
    assert volumes.occupancy(columns, 44).nonzero().tolist() == [[0, 5, 35, 28]]


@pytest.mark.parametrize("shape", [(24, 200), (200, 24)])
def test_muons_update_is_nearly_orthogonal_and_points_the_same_way(shape):
    matrix = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    u, _, vt = np.linalg.svd(matrix.numpy(), full_matrices=False)
    inner = u.T @ orthogonalized(matrix).numpy() @ vt.T
    assert np.allclose(inner, np.eye(24), atol=0.35)


@pytest.mark.parametrize("kind", [LargeConv, LargeDeconv])
@pytest.mark.parametrize(("inputs", "kernel", "padding"), [(1, 7, 3), (3, 7, 0), (5, 5, 2), (4, 3, 1)])
def test_a_folded_convolution_gives_the_plain_ones_result(kind, inputs, kernel, padding):
    torch.manual_seed(0)
    layer, x = kind(inputs, 3, kernel, 1, padding).double(), torch.randn(2, inputs, 8, 9, 11).double()
    with torch.autocast("cpu"):  # which leaves doubles as they are
        folded = layer(x)
    assert torch.allclose(folded, layer(x))


def test_a_sparse_convolution_gives_the_plain_ones_result_and_gradient():
    torch.manual_seed(0)
    layer, x = LargeConv(3, 5, 7, 1, 3, bias=False), torch.randn(2, 3, 8, 9, 11) * (torch.rand(2, 3, 8, 9, 11) < 0.02)
    sparse, plain = layer(x), torch.nn.functional.conv3d(x, layer.weight, padding=3)
    assert "Sparse" in sparse.grad_fn.name() and torch.allclose(sparse, plain, atol=1e-6)
    (ours,), (theirs,) = (torch.autograd.grad(y.sin().sum(), layer.weight) for y in (sparse, plain))
    assert torch.allclose(ours, theirs, atol=1e-5)
