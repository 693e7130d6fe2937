"""The type of the arrays with which drivers weigh many moves at once."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
