"""Real frames to train and evaluate on: the public data sets as they are published, or a user's own folder."""

from pathlib import Path

from handvox.errors import InputError
from handvox.options import Options
from handvox.training.datasets import dexycb, nyu
from handvox.training.datasets.dataset import Dataset, Example
from handvox.training.datasets.folder import open_folder

__all__ = ["Dataset", "Example", "open_dataset"]


def open_dataset(folder: Path, split: str, options: Options | None = None) -> Dataset:
    """`split` is "train" or "test". `options` may give a plain folder's camera, depth scale and mirroring."""
    if split not in ("train", "test"):
        raise InputError(f"split: {split!r} can't be used. Give train or test.")
    if not folder.is_dir():
        raise InputError(f"data: {folder} is not a folder. Give the one that holds the data set.")
    if root := nyu.root_in(folder):
        dataset = nyu.open_nyu(root, split)
    elif dexycb.subjects_in(folder):
        dataset = dexycb.open_dexycb(folder, split)
    else:
        dataset = open_folder(folder, split, options or Options())
    if not dataset:
        raise InputError(f"data: {folder} has no {split} frames. Give NYU, DexYCB, or a folder of depth files.")
    return dataset
