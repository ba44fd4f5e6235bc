"""Turns the arguments of a chart's typed component into those of the provider's Chart or Release."""

import inspect
import json
import typing
from collections.abc import Mapping
from typing import Any

import pulumi

from .fields import Field, resolve_hint

# The chart, its repository, its version, and whether the component is a Release.
Chart = tuple[str, str, str, bool]
Values = dict[str, Any]


def _as_data(value: Any, hint: Any) -> Any:
    """Gives each field its wire name. An Args class leaves out what is None, and a dict keeps it."""
    if isinstance(value, pulumi.Output) or inspect.isawaitable(value):
        return pulumi.Output.from_input(value).apply(lambda known: pulumi.Output.from_input(_as_data(known, hint)))
    if hasattr(value, "_fields") and not isinstance(value, (Mapping, tuple)):
        value, hint = {name: item for name, item in vars(value).items() if item is not None}, type(value)
    element = (None, *typing.get_args(hint))[-1]
    if isinstance(value, (list, tuple)):
        return [_as_data(item, element) for item in typing.cast(Any, value)]
    if not isinstance(value, Mapping):
        return value
    fields: dict[str, Field] = {name: one for one in getattr(hint, "_fields", ()) for name in (one.name, one.wire_name)}
    data: Values = {}
    for key, item in typing.cast(Values, value).items():
        if key in fields:
            data[fields[key].wire_name] = _as_data(item, resolve_hint(hint.__module__, fields[key].hint))
        else:
            data[key] = _as_data(item, element)
    return data


def _merge(earlier: Any, later: Any) -> Any:
    if not (isinstance(earlier, dict) and isinstance(later, dict)):
        return later
    before, after = typing.cast(tuple[Values, Values], (earlier, later))
    return {**before, **{key: _merge(before.get(key), value) for key, value in after.items()}}


def _merged(earlier: Any, later: Any) -> "pulumi.Output[Any]":
    return pulumi.Output.from_input([earlier, later]).apply(lambda pair: _merge(pair[0] or {}, pair[1] or {}))


def _holds_null(value: Any) -> bool:
    items: Any = value.values() if type(value) is dict else value if type(value) is list else ()
    return value is None or any(map(_holds_null, items))


def _part(values: Values, wants_nulls: bool) -> Values:
    """Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any."""
    kept: Values = {}
    for key, value in values.items():
        if type(value) is dict and _holds_null(value):
            kept[key] = _part(typing.cast(Values, value), wants_nulls)
        elif _holds_null(value) == wants_nulls:
            kept[key] = value
    return kept


def _with_nulls_file(files: Any, values: Values) -> list[Any]:
    return [*(files or []), *([pulumi.StringAsset(json.dumps(_part(values, True)))] if _holds_null(values) else [])]


def fill_in(inputs: Values, values_class: Any, chart: Chart) -> None:
    name, repository, version, is_release = chart
    values = _merged(_as_data(inputs["values"], values_class), _as_data(inputs.pop("extra_values"), None))
    inputs["values"] = values.apply(lambda known: _part(known, False))
    files: pulumi.Output[Any] = pulumi.Output.from_input([inputs["value_yaml_files"], values])
    inputs["value_yaml_files"] = files.apply(lambda pair: _with_nulls_file(pair[0], pair[1]))
    if inputs["chart"] is None:
        inputs["chart"] = name
        if repository:
            inputs["repository_opts"] = _merged({"repo": repository}, _as_data(inputs["repository_opts"], None))
    if inputs["version"] is None:
        inputs["version"] = version
    if is_release:
        inputs["allowNullValues"] = True
