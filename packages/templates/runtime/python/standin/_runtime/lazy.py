"""Modules whose members are made when they are first asked for."""

import importlib
import sys
from collections.abc import Callable, Iterable, Sequence
from types import ModuleType
from typing import Any

ROOT = __name__.rsplit(".", 2)[0]


def define_members(module_name: str, names: Iterable[str], build: Callable[[str], Any]) -> None:
    """Gives a module its public members. `build` makes one of them."""
    namespace = vars(sys.modules[module_name])
    public = dict.fromkeys(names)

    def find(name: str) -> Any:
        if name not in public:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        # If two threads build one class, both get the first.
        return namespace.setdefault(name, build(name))

    # Pulumi evaluates the tables' type hints in the module's namespace, and they start at `_root`.
    namespace.update(__all__=list(public), __getattr__=find, __dir__=lambda: list(public), _root=sys.modules[ROOT])


def member(module_name: str, name: str) -> Any:
    return getattr(importlib.import_module(module_name), name)


class _Package(ModuleType):
    _children: Sequence[str]
    _sources: Sequence[str]

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [*self._children, *(one for source in self._sources for one in self._load(source).__all__)]
        if name in self._children or name in self._sources:
            return self._load(name)
        if name[:1].isupper():
            for source in map(self._load, self._sources):
                if name in source.__all__:
                    return vars(self).setdefault(name, getattr(source, name))
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        # Importing the module `Deployment` would put it in the place of the class `Deployment`.
        if not (name[:1].isupper() and isinstance(value, ModuleType)):
            super().__setattr__(name, value)

    def __dir__(self) -> Iterable[str]:
        return self.__all__  # type: ignore[no-any-return]

    def _load(self, name: str) -> ModuleType:
        return importlib.import_module(f"{self.__name__}.{name}")


def define_package(package_name: str, children: Sequence[str], sources: Sequence[str]) -> None:
    """A package offers its child modules, and the classes of the modules in `sources`."""
    package = sys.modules[package_name]
    vars(package).update(_children=children, _sources=sources)
    package.__class__ = _Package
