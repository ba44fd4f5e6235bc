"""The fields of the tables, and the properties and parameters that they become."""

import inspect
import sys
import types
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pulumi

from .. import _utilities

# A row holds a field's Python name, its wire name, its type hint, and then its traits, each `name` or `name=value`.
# The hint is empty where Pulumi has nothing to convert.
Rows = Sequence[Sequence[str]]

_ENVIRONMENT_READERS: Mapping[str, Callable[[str], Any]] = {
    "": _utilities.get_env,
    "bool": _utilities.get_env_bool,
    "int": _utilities.get_env_int,
    "float": _utilities.get_env_float,
}


class _EmptyName(str):
    """Pulumi takes a wire name that is false for a missing one."""

    def __bool__(self) -> bool:
        return True


class Field:
    def __init__(self, name: str, wire_name: str, hint: str = "", *traits: str) -> None:
        values = {key: value for key, _, value in (trait.partition("=") for trait in traits)}
        self.name = name
        self.wire_name = wire_name or _EmptyName()
        self.hint = hint
        self.is_required = "required" in values
        self.is_secret = "secret" in values
        # The field holds objects that keep the keys which their schema does not list.
        self.holds_open = "open" in values
        # It is a chart's value, in an object that takes other keys too.
        self.is_in_open = "in_open" in values
        # The field holds a union, in which Pulumi leaves an integer as a float.
        self.holds_union = "union" in values
        # The field holds outputs of the base SDK, which may be the published one.
        self.holds_base = "base" in values
        # The steps from the field's value to each quantity in it that the server may give as a number.
        self.quantities = [path.split(".")[1:] for path in values.get("quantities", "").split()]
        self.constant = values.get("constant")
        self.variable = values.get("environment")
        # The class of a chart's values, which is no hint since Pulumi must not rename their keys.
        self.values_class = values.get("values", "")

    def or_default(self, value: Any) -> Any:
        return _ENVIRONMENT_READERS[self.hint](self.variable) if value is None and self.variable else value

    def as_property(self, is_writable: bool = False, kind: type[property] = property) -> property:
        name = self.name

        def read(owner: Any) -> Any:
            return pulumi.get(owner, name)

        def write(owner: Any, value: Any) -> None:
            pulumi.set(owner, name, value)

        read.__name__ = name
        # With a hint, Pulumi would drop an open object's other keys.
        read.__annotations__ = {"return": self.hint} if self.hint and not self.holds_open else {}
        return kind(pulumi.getter(name=self.wire_name)(read), write if is_writable else None)


def resolve_hint(module_name: str, hint: str) -> Any:
    holder = types.SimpleNamespace(__annotations__={"value": hint or "None"})
    return typing.get_type_hints(holder, vars(sys.modules[module_name]))["value"]


def fields_of(rows: Rows) -> list[Field]:
    return [Field(*row) for row in rows]


def properties_of(fields: Sequence[Field], is_writable: bool = False) -> dict[str, property]:
    return {field.name: field.as_property(is_writable) for field in fields}


def parameter(name: str, is_required: bool = False, is_keyword: bool = False) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY if is_keyword else inspect.Parameter.POSITIONAL_OR_KEYWORD
    return inspect.Parameter(name, kind, default=inspect.Parameter.empty if is_required else None)


def checked_method(class_name: str, parameters: Sequence[inspect.Parameter], body: Callable[..., None]) -> Any:
    """A method with these parameters. It calls `body` with the instance and the arguments, by name."""
    signature = inspect.Signature([inspect.Parameter("__self__", inspect.Parameter.POSITIONAL_ONLY), *parameters])

    def method(*args: Any, **kwargs: Any) -> None:
        try:
            arguments = signature.bind(*args, **kwargs).arguments
        except TypeError as error:
            raise TypeError(f"{class_name}.__init__() {error}") from None
        body(arguments.pop("__self__"), arguments)

    vars(method)["__signature__"] = signature
    return method
