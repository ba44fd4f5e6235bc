"""Turns the arguments of a chart's typed component into those of the provider's Chart or Release.

Outputs stay where they are among the values, so that one secret or unknown value hides no other.
"""

import difflib
import functools
import inspect
import json
import re
import typing
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NoReturn

import pulumi

from .fields import Field, resolve_hint

# The chart, its repository, its version, whether the component is a Release, whether the registry lacks TLS, and a
# pattern for the paths that the chart puts only into Secrets.
Chart = tuple[str, str, str, bool, bool, str]
Values = dict[str, Any]
Path = tuple[str, ...]

# What an output of `values` gives in place of None. Only `extra_values` can remove a default.
_UNSET = object()


def _is_later(value: Any) -> bool:
    return isinstance(value, pulumi.Output) or inspect.isawaitable(value)


def _field_for(key: str, hint: Any, path: Path, renames: bool) -> "Field | None":
    """A closed object knows each key by both its names. In an open one, and below it, no key is renamed."""
    fields: list[Field] = list(getattr(hint, "_fields", ()))
    by_wire_name = {one.wire_name: one for one in fields}
    by_name = {one.name: one for one in fields}
    if key in by_name and (renames or by_name[key].wire_name == key):
        return by_name[key]
    if key in by_wire_name or not fields:
        return by_wire_name.get(key)
    place = ".".join((*path, key))
    if key in by_name:
        wire_name = by_name[key].wire_name
        raise TypeError(f"{place}: the chart passes this dict on with its keys as they are, so write '{wire_name}'")
    if _is_open(hint):
        return None
    nearest = "".join(f"; did you mean '{name}'?" for name in difflib.get_close_matches(key, by_name, 1))
    raise TypeError(f"{place} is no value of the chart, and only extra_values takes other keys{nearest}")


def _is_open(hint: Any) -> bool:
    return any(one.is_in_open for one in getattr(hint, "_fields", ()))


def _as_data(
    value: Any, hint: Any, path: Path, *, keeps_none: bool, renames: bool = True, in_list: bool = False
) -> Any:
    """Gives each field its wire name."""
    options = {"keeps_none": keeps_none, "renames": renames, "in_list": in_list}
    if _is_later(value):

        def convert(known: Any) -> Any:
            is_unset = known is None and not (keeps_none or in_list)
            return _UNSET if is_unset else pulumi.Output.from_input(_as_data(known, hint, path, **options))

        return pulumi.Output.from_input(value).apply(convert)
    if hasattr(value, "_fields") and not isinstance(value, (Mapping, tuple)):
        value, hint = {name: item for name, item in vars(value).items() if item is not None}, type(value)
        options["renames"] = True
    elif _is_open(hint):
        options["renames"] = False
    element = (None, *typing.get_args(hint))[-1]
    if isinstance(value, (list, tuple)):
        items = enumerate(typing.cast(Any, value))
        return [_as_data(item, element, (*path, str(index)), **{**options, "in_list": True}) for index, item in items]
    if not isinstance(value, Mapping):
        return value
    data: Values = {}
    for key, item in typing.cast(Values, value).items():
        field = _field_for(key, hint, path, options["renames"])
        inner = resolve_hint(hint.__module__, field.hint) if field else element
        if item is not None or keeps_none:
            data[field.wire_name if field else key] = _as_data(item, inner, (*path, key), **options)
    return data


def _merge(earlier: Any, later: Any) -> Any:
    if type(earlier) is dict and type(later) is dict:
        before, after = typing.cast(tuple[Values, Values], (earlier, later))
        return {**before, **{key: _merge(before[key], one) if key in before else one for key, one in after.items()}}
    if _is_later(later) or (_is_later(earlier) and type(later) is dict):
        return pulumi.Output.from_input([earlier, later]).apply(lambda pair: _merge(pair[0], pair[1]))
    return earlier if later is _UNSET else typing.cast(Any, later)


def _items(value: Any) -> list[tuple[str, Any]]:
    items: Any = value.items() if type(value) is dict else enumerate(value) if type(value) is list else ()
    return [(str(key), item) for key, item in items]


def _holds(value: Any, is_meant: Callable[[Any], bool]) -> bool:
    return is_meant(value) or any(_holds(item, is_meant) for _, item in _items(value))


def _holds_null(value: Any) -> bool:
    return _holds(value, lambda one: one is None)


def _part(value: Any, wants_nulls: bool) -> Any:
    """Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any."""
    if type(value) is dict and (_holds_null(value) or not wants_nulls):
        parts = {key: _part(item, wants_nulls) for key, item in _items(value)}
        return {key: item for key, item in parts.items() if item is not _UNSET}
    return typing.cast(Any, value) if _holds_null(value) == wants_nulls else _UNSET


def _scalar_paths(value: Any, path: Path) -> Iterator[Path]:
    if type(value) not in (dict, list) and value is not None and value is not _UNSET:
        yield path
    for key, item in _items(value):
        yield from _scalar_paths(item, (*path, key))


def _checked_if_secret(value: Any, check: Callable[[Any], None]) -> "pulumi.Output[Any]":
    output: pulumi.Output[Any] = pulumi.Output.from_input(value)

    async def checked(known: Any) -> Any:
        if await output.is_secret():
            check(known)
        return known

    return output.apply(checked)


def _refuse_exposed(path: Path) -> NoReturn:
    raise ValueError(
        f"{'.'.join(path)} is a secret, and the chart may render it outside a Secret, "
        "where a Chart leaves it in the state in clear; use a Release"
    )


def _is_confined(path: Path, confined: str, layers: list[Any]) -> bool:
    """A template among the values may put a secret elsewhere than the chart does."""
    is_named = _holds(layers, lambda one: isinstance(one, str) and ".Values" in one and path[-1] in one)
    return not is_named and bool(re.search(confined, ".".join(key.replace(".", " ") for key in path)))


def _guarded(value: Any, path: Path, is_confined: Callable[[Path], bool]) -> Any:
    def check(known: Any) -> None:
        for at in _scalar_paths(known, path):
            if not is_confined(at):
                _refuse_exposed(at)

    if _is_later(value):
        return _checked_if_secret(value, check)
    items = {key: _guarded(item, (*path, key), is_confined) for key, item in _items(value)}
    return items if type(value) is dict else list(items.values()) if type(value) is list else value


def _has_list_of_null_and_output(value: Any) -> bool:
    """Such a list travels in the values file, and only if all the values are one output does the provider keep it secret."""
    if type(value) is list:
        return _holds_null(value) and _holds(value, _is_later)
    return any(_has_list_of_null_and_output(item) for _, item in _items(value))


def _without_nulls(value: Any, path: Path) -> Any:
    def check(known: Any) -> None:
        if any(_scalar_paths(_part(known, True), path)):
            remedy = "make only the list's own secrets secret"
            raise ValueError(f"{'.'.join(path)} is a secret that holds a list with a null; {remedy}")

    def plain(known: Any) -> Any:
        kept = _part(known, False)
        return None if kept is _UNSET else kept

    if type(value) is dict:
        return {key: _without_nulls(item, (*path, key)) for key, item in _items(value) if item is not None}
    return _checked_if_secret(value, check).apply(plain) if _is_later(value) or type(value) is list else value


def _with_nulls_file(files: Any, values: Values) -> list[Any]:
    if not _holds_null(values):
        return list(files or [])
    # YAML takes neither JSON's pairs of surrogates nor these characters as they are.
    text = json.dumps(_part(values, True), ensure_ascii=False)
    escaped = re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", text)
    return [*(files or []), pulumi.StringAsset(escaped)]


def _layers(typed: Any, extra: Any, values_class: Any) -> list[Any]:
    values = _as_data({} if typed is None else typed, values_class, ("values",), keeps_none=False)
    return [values] if extra is None else [values, _as_data(extra, None, ("values",), keeps_none=True)]


def _without_unset(value: Any) -> Any:
    items = {key: _without_unset(item) for key, item in _items(value) if item is not _UNSET}
    return items if type(value) is dict else list(items.values()) if type(value) is list else value


def plain_values(typed: Any, extra: Any, values_class: Any) -> "pulumi.Output[Values]":
    """The values for a free-form field of a custom resource.

    They are one output, since Pulumi would send a value that turns out to be unset as a null.
    """

    def merged(layers: list[Any]) -> Values:
        given = [layer for layer in layers if layer is not None and layer is not _UNSET]
        return functools.reduce(_merge, map(_without_unset, given), {})

    whole: pulumi.Output[Any] = pulumi.Output.from_input(_layers(typed, extra, values_class))
    return whole.apply(merged)


def fill_in(inputs: Values, values_class: Any, chart: Chart) -> None:
    name, repository, version, is_release, plain_http, confined = chart
    typed, extra, files = inputs["values"], inputs.pop("extra_values"), inputs["value_yaml_files"]
    layers = _layers(typed, extra, values_class)
    if not is_release:
        is_confined = functools.partial(_is_confined, confined=confined, layers=layers)
        layers = [_guarded(layer, ("values",), is_confined) for layer in layers]
        files = _checked_if_secret(files, lambda _: _refuse_exposed(("value_yaml_files",)))
    values = _merge(*layers) if len(layers) > 1 else layers[0]
    whole: pulumi.Output[Any] = pulumi.Output.from_input(values)
    if _has_list_of_null_and_output(values):
        inputs["values"] = whole.apply(lambda known: _part(known, False))
    else:
        inputs["values"], whole = _without_nulls(values, ("values",)), pulumi.Output.unsecret(whole)
    both: pulumi.Output[Any] = pulumi.Output.from_input([files, whole])
    inputs["value_yaml_files"] = both.apply(lambda pair: _with_nulls_file(pair[0], pair[1]))
    if inputs["chart"] is None:
        inputs["chart"] = name
        if repository:
            own = _as_data(inputs["repository_opts"] or {}, None, (), keeps_none=False)
            inputs["repository_opts"] = _merge({"repo": repository}, own)
        if plain_http and inputs["plain_http"] is None:
            inputs["plain_http"] = True
    if inputs["version"] is None:
        inputs["version"] = version
