"""The classes of nested values: inputs, their dicts, outputs and enums. A table's entry that is a name is an alias."""

import enum
import types
import typing
from collections.abc import Mapping, Sequence
from typing import Any, Union

import pulumi
from pulumi.runtime import rpc

from . import integers
from .dicts import FieldOrMethod, from_base, with_quantity_text
from .fields import Field, Rows, checked_method, fields_of, parameter, properties_of, resolve_hint
from .lazy import define_members, member

Table = Mapping[str, Union[Rows, str]]


def _initializer(name: str, fields: Sequence[Field], value_of: Any) -> Any:
    def initialize(self: Any, arguments: Mapping[str, Any]) -> None:
        for field in fields:
            value = value_of(field, arguments.get(field.name))
            if value is not None or field.is_required:
                pulumi.set(self, field.name, value)

    return checked_method(name, [parameter(one.name, one.is_required, is_keyword=True) for one in fields], initialize)


def input_class(module_name: str, name: str, fields: Sequence[Field]) -> type:
    def value_of(field: Field, value: Any) -> Any:
        return field.or_default(value) if value is None or field.constant is None else field.constant

    members = {"__module__": module_name, "__init__": _initializer(name, fields, value_of), "_fields": fields}
    return pulumi.input_type(type(name, (), {**members, **properties_of(fields, is_writable=True)}))


def _dict_class(module_name: str, name: str, fields: Sequence[Field]) -> type:
    def typed_dict(base: Any, total: bool) -> type:
        keys = {field.name: Any for field in fields if field.is_required == total}
        members = {"__module__": module_name, "__annotations__": keys}
        return types.new_class(name, (base,), {"total": total}, lambda namespace: namespace.update(members))

    return typed_dict(typed_dict(typing.TypedDict, total=True), total=False)


def aliases(pairs: str) -> dict[str, str]:
    """Each line has an alias and its type. As a dict literal, thousands of them would take pyright minutes."""
    names = pairs.split()
    return dict(zip(names[::2], names[1::2]))


def define_inputs(module_name: str, table: Table) -> None:
    """Defines `NameArgs` and `NameArgsDict` for each entry."""

    def build(name: str) -> Any:
        ending = "ArgsDict" if name.endswith("Dict") else "Args"
        entry = table[name.removesuffix(ending)]
        if isinstance(entry, str):
            return member(module_name, entry + ending)
        return (input_class if ending == "Args" else _dict_class)(module_name, name, fields_of(entry))

    define_members(module_name, (name + ending for name in table for ending in ("Args", "ArgsDict")), build)


def _read_open(module_name: str, field: Field, value: Any) -> Any:
    """Turns the plain data of a field that holds open objects into their classes, with all their keys."""

    def convert(hint: Any, data: Any) -> Any:
        container, element = typing.get_origin(hint), typing.get_args(hint)[-1:]
        if container is list and isinstance(data, list):
            return [convert(element[0], item) for item in data]
        if container is dict and isinstance(data, dict):
            return {key: convert(element[0], item) for key, item in data.items()}
        if container is not None or type(data) is not dict:
            return data
        built = rpc.translate_output_properties(data, lambda key: key, hint, True)
        for one in hint._fields:
            if one.name != one.wire_name and one.name in data:
                pulumi.log.warn(
                    f"The key '{one.name}' of {hint.__name__} can't be read: '{one.wire_name}' has that name."
                )
        listed = {name for one in hint._fields for name in (one.name, one.wire_name)}
        dict.update(built, {key: item for key, item in data.items() if key not in listed})
        return built

    return convert(resolve_hint(module_name, field.hint), value)


def read_back(module_name: str, field: Field, value: Any) -> Any:
    """Converts what Pulumi has left as plain data."""
    if field.holds_open:
        return _read_open(module_name, field, value)
    if field.holds_base:
        value = from_base(value)
    for steps in field.quantities:
        value = with_quantity_text(value, steps)
    return integers.restored(value) if field.holds_union else value


class _OutputDict(dict[str, Any]):
    """Its keys are the Python names. A wire name finds nothing, so it gets a warning."""

    _fields: Sequence[Field] = ()

    def __getitem__(self, key: str) -> Any:
        self._warn_of(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self._warn_of(key)
        return super().get(key, default)

    def __reduce__(self) -> tuple[Any, ...]:
        """For `copy` and `pickle`, which would otherwise ask for `items` and might get a field."""
        return dict.__new__, (type(self),), vars(self) or None, None, iter(super().items())

    def _warn_of(self, key: str) -> None:
        if key in self:
            return
        for field in self._fields:
            if field.wire_name == key != field.name:
                pulumi.log.warn(f"{type(self).__name__} has no key '{key}'. Use its property '{field.name}'.")


def define_outputs(module_name: str, table: Table) -> None:
    def value_of(field: Field, value: Any) -> Any:
        if value is not None and field.constant is not None:
            return field.constant
        return read_back(module_name, field, field.or_default(value))

    def build(name: str) -> Any:
        entry = table[name]
        if isinstance(entry, str):
            return member(module_name, entry)
        fields = fields_of(entry)
        members = {"__module__": module_name, "__init__": _initializer(name, fields, value_of), "_fields": fields}
        shadowing = {one.name: one.as_property(kind=FieldOrMethod) for one in fields if hasattr(dict, one.name)}
        return pulumi.output_type(type(name, (_OutputDict,), {**members, **properties_of(fields), **shadowing}))

    define_members(module_name, table, build)


def define_enums(module_name: str, table: Mapping[str, Union[tuple[str, type, Mapping[str, Any]], str]]) -> None:
    """Each entry holds the enum's token, the type of its values, and its constants."""

    def build(name: str) -> Any:
        entry = table[name]
        if isinstance(entry, str):
            return member(module_name, entry)
        token, primitive, constants = entry
        create: Any = enum.Enum
        return pulumi.type_token(token)(create(name, constants, module=module_name, type=primitive))

    define_members(module_name, table, build)
