"""Tells type checkers that these classes take their fields as keyword arguments. It does not exist at run time."""

from typing import Any

from typing_extensions import dataclass_transform

@dataclass_transform(kw_only_default=True, eq_default=False)
class Args: ...

@dataclass_transform(kw_only_default=True, eq_default=False, frozen_default=True)
class Outputs(dict[str, Any]): ...
