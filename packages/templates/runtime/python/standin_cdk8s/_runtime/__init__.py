"""Builds the classes of a module from its table, each when it is first used. The stubs declare the same classes."""

from collections.abc import Callable
from typing import Any

from .constructs import chart_class, kind_class
from .crossing import NULL
from .scalars import choice_class, enum_class
from .structs import struct_class

_BUILDERS: dict[str, Callable[..., type]] = {
    "chart": chart_class,
    "choice": choice_class,
    "enum": enum_class,
    "kind": kind_class,
    "struct": struct_class,
}


def serve(namespace: dict[str, Any], table: dict[str, Any]) -> None:
    """An entry of `table` is the name of another, or the sort of a class and then what its builder takes."""
    module: str = namespace["__name__"]

    def find(name: str) -> Any:
        if name not in namespace:
            if name not in table:
                raise AttributeError(f"module {module!r} has no attribute {name!r}")
            entry = table[name]
            namespace[name] = find(entry) if isinstance(entry, str) else _BUILDERS[entry[0]](module, name, *entry[1:])
        return namespace[name]

    names = ["NULL", *table]
    namespace.update(NULL=NULL, __all__=names, __getattr__=find, __dir__=lambda: sorted({*names, *namespace}))
