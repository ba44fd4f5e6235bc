"""Every number is a double on Pulumi's wire."""

from collections.abc import Mapping
from typing import Any


def restored(data: Any) -> Any:
    """Plain data, with an int for each whole number."""
    kind = type(data)
    if kind is list:
        return [restored(item) for item in data]
    if kind is dict:
        return {key: restored(item) for key, item in data.items()}
    return int(data) if kind is float and data.is_integer() else data


def check_exact(value: Any, path: str) -> None:
    """Refuses an integer that would be rounded, among the values that are known already."""
    kind = type(value)
    if issubclass(kind, int) and float(value) != value:
        raise ValueError(f"{path} holds an integer beyond 2^53, which Pulumi would round")
    if issubclass(kind, (list, tuple)):
        for index, item in enumerate(value):
            check_exact(item, f"{path}[{index}]")
    elif issubclass(kind, Mapping):
        for key in value:
            check_exact(value[key], f"{path}.{key}")
    elif hasattr(kind, "_pulumi_input_type"):
        check_exact(vars(value), path)
