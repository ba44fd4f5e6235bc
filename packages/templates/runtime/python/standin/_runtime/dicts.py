"""An output is a dict, yet a field may have the name of a dict's method, as `items` and `values` often do."""

import dis
import sys
import types
from typing import Any, Optional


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
        self.declared_in = owner

    def __get__(self, instance: Any, owner: Optional[type] = None, /) -> Any:
        caller = sys._getframe(1)
        # The JSON encoder calls `items` from C, which has no frame of its own.
        if instance is not None and (_is_about_to_call(caller) or caller.f_globals.get("__name__") == "json.encoder"):
            return getattr(super(self.declared_in, instance), self.method_name)
        return super().__get__(instance, owner)
