"""The array type of every signature. Shapes and units are in the docstrings."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
