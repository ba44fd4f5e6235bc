"""What the stubs share. It does not exist at run time."""

from collections.abc import Awaitable
from typing import Any, TypeVar

from pulumi import Output
from typing_extensions import TypeAlias, dataclass_transform

_T = TypeVar("_T")

# `pulumi.Input`, for an object. To word an error, mypy expands every alias that is not recursive. With three copies of
# a TypedDict at each level, a misspelt key in a Deployment then takes it minutes and gigabytes.
ObjectInput: TypeAlias = _T | Awaitable[ObjectInput[_T]] | Output[_T]

# The subclasses of these two take their fields as keyword arguments.
@dataclass_transform(kw_only_default=True, eq_default=False)
class Args: ...

@dataclass_transform(kw_only_default=True, eq_default=False, frozen_default=True)
class Outputs(dict[str, Any]): ...
