"""What happens to an object's wire data when it is synthesized: it is resolved, patched, and put in order."""

import os
from collections.abc import Sequence
from typing import Any, cast

import cdk8s

from .crossing import MARK, Null
from .scalars import Choice
from .structs import Field, Struct, class_named, merged

Data = dict[str, Any]
# A type, and the module in which it is spelt.
Place = tuple[str, str]

_FREE: Place = ("any", "")
# An App has these for lazy values, tokens and unions, after those that the program gave it.
_OWN_RESOLVERS = 3
# The value of a patch that was given None.
_UNSET = "\0unset\0"


def resolved(value: Any, place: Place, key: list[str], owner: cdk8s.ApiObject, resolvers: list[Any]) -> Any:
    """jsii passes cdk8s only the props that ApiObject declares, so the others meet the App's resolvers here.

    As in TypeScript, a resolver's key has the members' names.
    """
    is_data = isinstance(value, (str, int, float, list, dict))
    asked = [] if value is None or value == MARK else resolvers[:-_OWN_RESOLVERS] if is_data else resolvers
    context = cdk8s.ResolutionContext(owner, key, value) if asked else None
    for resolver in asked:
        resolver.resolve(context)
        if context and context.replaced:
            return resolved(context.replaced_value, place, key, owner, resolvers)

    def below(item: Any, step: str) -> Any:
        member = next((field.member for field in _fields_at(place) if field.wire == step), step)
        return resolved(item, _below(place, step, ("wire",))[1], [*key, member], owner, resolvers)

    if isinstance(value, list):
        return [below(item, str(index)) for index, item in enumerate(cast(Any, value))]
    if not isinstance(value, dict):
        return value
    data = {name: below(item, name) for name, item in cast(Data, value).items()}
    # JavaScript sorts by UTF-16 code units.
    names = (
        list(data) if os.environ.get("CDK8S_DISABLE_SORT") else sorted(data, key=lambda one: one.encode("utf-16-be"))
    )
    return {name: data[name] for name in names if data[name] is not None}


def _fields_at(place: Place) -> list[Field]:
    owner = class_named(*place)
    # A custom kind's metadata has no order but the sorted one.
    return list(owner._fields.values()) if owner and issubclass(owner, Struct) and place[0] != "metadata" else []


def _is_choice(place: Place) -> bool:
    owner = class_named(*place)
    return issubclass(owner, Choice) if owner else "|" in place[0] and place[0][0] not in "[{"


def _below(place: Place, key: str, ways: tuple[str, ...]) -> tuple[str, Place]:
    """The wire name of a key, which is looked for among each of `ways` of naming a field, and its place."""
    spelt, module = place
    if spelt[0] in "[{":
        return key, (spelt[1:], module)
    field = next((one for way in ways for one in _fields_at(place) if getattr(one, way) == key), None)
    return (field.wire, (field.type, class_named(*place).__module__)) if field else (key, _FREE)


def declared_metadata(metadata: Data, root: Place) -> Data:
    """cdk8s names and labels every object, but a list's metadata has no such fields."""
    known = [field.wire for field in _fields_at(_below(root, "metadata", ("wire",))[1])]
    return {key: value for key, value in metadata.items() if key in known or not known}


def _follow(pointer: str, place: Place) -> tuple[str, Place]:
    if pointer[:1] not in ("", "/"):
        raise ValueError(f"the path of a JSON patch starts with a slash, and {pointer!r} does not")
    path = ""
    for step in pointer.split("/")[1:]:
        if step != "value" or not _is_choice(place):
            wire, place = _below(place, step.replace("~1", "/").replace("~0", "~"), ("wire", "member", "name"))
            path += "/" + wire.replace("~", "~0").replace("/", "~1")
    return path, place


def _respelt(value: Any, place: Place) -> Any:
    if isinstance(value, list):
        return [_respelt(item, _below(place, "", ())[1]) for item in cast(Any, value)]
    if not isinstance(value, dict):
        return value
    data = cast(Data, value)
    if _is_choice(place) and "value" in data:
        return data["value"]
    below = ((_below(place, key, ("member", "wire", "name")), item) for key, item in data.items())
    return {wire: _respelt(item, inner) for (wire, inner), item in below}


def opened(patches: Sequence[cdk8s.JsonPatch]) -> list[Data]:
    """A patch is opaque, until it is itself the value of another."""
    Null.is_marked = True
    try:
        copies = cdk8s.JsonPatch.apply({}, cdk8s.JsonPatch.add("/patches", list(patches)))["patches"]
    finally:
        Null.is_marked = False
    return [operation for copy in copies for operation in copy.values()]


def patched(data: Data, operations: list[Data], root: Place) -> Any:
    """A patch may call each field by any of its names."""
    on_the_wire: list[cdk8s.JsonPatch] = []
    for operation in operations:
        make = getattr(cdk8s.JsonPatch, operation["op"])
        path, place = _follow(operation["path"], root)
        if "from" in operation:
            on_the_wire.append(make(_follow(operation["from"], root)[0], path))
        elif operation["op"] == "remove":
            on_the_wire.append(make(path))
        else:
            on_the_wire.append(make(path, _respelt(operation.get("value", _UNSET), place)))
    return cdk8s.JsonPatch.apply(data, *on_the_wire)


def with_additional_values(value: Any, place: Place) -> Any:
    """Free-form values take them too. A struct has merged its own already."""
    if isinstance(value, list):
        return [with_additional_values(item, _below(place, "", ())[1]) for item in cast(Any, value)]
    if not isinstance(value, dict):
        return value
    entries = cast(Data, value).items()
    data = {key: with_additional_values(item, _below(place, key, ("wire",))[1]) for key, item in entries}
    if _fields_at(place) or not isinstance(data.get("additionalValues"), dict):
        return data
    additional = data.pop("additionalValues")
    return merged(data, additional)


def finished(value: Any, place: Place = _FREE) -> Any:
    """Puts each object's fields in the order of their schema, and makes the nulls."""
    if isinstance(value, list):
        return [finished(item, _below(place, "", ())[1]) for item in cast(Any, value)]
    if not isinstance(value, dict):
        return Null() if value in (MARK, _UNSET) else value
    data = cast(Data, value)
    # As in cdk8s, a patch to None unsets a field, and is a null only in free-form data.
    keys = {**{field.wire: None for field in _fields_at(place) if field.wire in data}, **data}
    kept = (key for key in keys if data[key] != _UNSET or place[0] == "any")
    return {key: finished(data[key], _below(place, key, ("wire",))[1]) for key in kept}
