from itertools import count, islice

import numpy as np
import torch
from torch.utils.data import default_collate

from handvox.training.batches import MOST_USES, replayed, shifted
from handvox.training.samples import hand_samples
from handvox.training.subjects import Sources


def test_a_replayed_sample_is_recent_keeps_its_labels_and_is_not_overused():
    numbers = (torch.arange(4 * n, 4 * n + 4) for n in count())
    fresh = ({"columns": each.float(), "label": -each} for each in numbers)
    drawn = list(islice(replayed(fresh, 3 * 4 * (4 + 8), "cpu"), 200))
    assert all(torch.equal(batch["columns"], -batch["label"].float()) for batch in drawn)
    assert all(np.ptp(batch["label"].numpy()) < 3 * 4 for batch in drawn)
    assert drawn[-1]["columns"].max() > 4 * (200 / MOST_USES - 3)
    assert all((batch["label"] % 2).sum() == 2 for batch in drawn)


def test_shifted_labels_stay_on_their_readings(model):
    def skin_from_joints(batch):
        skin, steps = batch["hand_columns"], (torch.arange(88) + 0.5) / 44 - 1
        places = (steps, steps[:, None], batch["columns"], batch["layers"][:, 0])
        means = torch.stack([(skin * each).sum((1, 2)) / skin.sum((1, 2)) for each in places], 1)
        return torch.cat([means - batch[name].mean(1)[:, [0, 1, 2, 2]] for name in ("joints", "surface")], 1)

    torch.manual_seed(0)
    samples = islice(hand_samples(Sources(np.random.default_rng(1), model, None, ()), 0, 0), 12)
    batch = default_collate(
        [each for each in samples if each["hand_columns"].sum() == each["hand_columns"][3:-3].sum()]
    )
    for moved in (shifted(batch) for _ in range(5)):
        assert not torch.equal(moved["joints"], batch["joints"])
        assert torch.allclose(skin_from_joints(moved), skin_from_joints(batch), atol=1e-4, equal_nan=True)
