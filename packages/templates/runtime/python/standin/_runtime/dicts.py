"""An output is a dict, yet a field may have the name of a dict's method, as `items` and `values` often do."""

import decimal
import dis
import functools
import sys
import types
from collections.abc import Sequence
from typing import Any, Optional

from . import integers


def _is_about_to_call(frame: types.FrameType) -> bool:
    """Whether the frame is evaluating `owner.name(...)`, which CPython compiles differently from `owner.name`."""
    operation, argument = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 2]
    if sys.version_info >= (3, 12):
        return dis.opname[operation] == "LOAD_ATTR" and bool(argument & 1)
    return dis.opname[operation] == "LOAD_METHOD"


class FieldOrMethod(property):
    """Reading it gives the field, and calling it calls the dict's method.

    The field's value can't serve for both, since it may be None or a bool. So this looks at the code that asks.
    """

    def __set_name__(self, owner: Any, name: str) -> None:
        self.method_name = name
        # The nearest class in which the name is still the method.
        self.methods = next(one for one in owner.__mro__ if callable(vars(one).get(name)))

    def __get__(self, instance: Any, owner: Optional[type] = None, /) -> Any:
        caller = sys._getframe(1)
        # The JSON encoder calls `items` from C, which has no frame of its own.
        if instance is not None and (_is_about_to_call(caller) or caller.f_globals.get("__name__") == "json.encoder"):
            return getattr(self.methods, self.method_name).__get__(instance)
        return super().__get__(instance, owner)


def _blank(base: type) -> Any:
    blank: Any = dict.__new__
    return blank(_with_methods(base))


@functools.cache
def _with_methods(base: type) -> type:
    """A subclass in which the fields that hide a dict's methods no longer do. A class without any stands for itself."""
    members: dict[str, Any] = {}
    for name, member in vars(base).items():
        if type(member) is property and hasattr(dict, name):
            members[name] = FieldOrMethod(member.fget)
    if not members:
        return base

    def reduce(output: Any) -> tuple[Any, ...]:
        return _blank, (base,), None, None, iter(_entries(output))

    return type(base.__name__, (base,), {**members, "__module__": base.__module__, "__reduce__": reduce})


def _entries(output: Any) -> list[tuple[str, Any]]:
    items: Any = vars(dict)["items"]
    return list(items(output))


def from_base(value: Any) -> Any:
    """Makes an output of the published SDK's classes behave as ours do, at every depth."""
    kind = type(value)
    if kind is list:
        return [from_base(item) for item in value]
    # Our own classes have a table of fields, and need no change.
    if not issubclass(kind, dict) or hasattr(kind, "_fields"):
        return integers.restored(value)
    output = _blank(kind)
    for key, item in _entries(value):
        output[key] = from_base(item)
    return output


def with_quantity_text(value: Any, steps: Sequence[str]) -> Any:
    """Turns the numbers that the steps lead to into text, without an exponent. The step `*` takes every item."""
    kind = type(value)
    if not steps:
        if kind not in (int, float):
            return value
        return str(int(value)) if value % 1 == 0 else format(decimal.Decimal(repr(value)), "f")
    if kind is list:
        return [with_quantity_text(item, steps[1:]) for item in value]
    if issubclass(kind, dict):
        for key, item in _entries(value):
            if steps[0] in ("*", key):
                value[key] = with_quantity_text(item, steps[1:])
    return value
