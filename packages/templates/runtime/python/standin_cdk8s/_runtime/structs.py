"""The classes of objects, and the check that turns a value into its wire form.

A type is spelt as one of `str`, `number`, `bool`, `date`, `any` and `metadata`, or several of the first three joined
by `|`; as the name of a class, after its module and a colon if that is another; or as `[` or `{` before the type of a
list's or a map's entries.
"""

import datetime
import difflib
import functools
import importlib
import inspect
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, NoReturn, cast

import cdk8s

from .crossing import Crossing, Null
from .scalars import Choice, Member, is_scalar

_ROOT = __name__.rsplit(".", 2)[0]


class Field(NamedTuple):
    name: str
    wire: str
    type: str
    is_required: bool
    # Its name in TypeScript, by which a dict or a JSON patch may call it too.
    member: str


class Struct(Crossing):
    _fields: ClassVar[dict[str, Field]]
    # Each field under each of its names.
    _spellings: ClassVar[dict[str, Field]]
    # "open" if it keeps the keys that it does not list, and "values" or "open values" among a chart's values.
    _sort: ClassVar[str]

    def __init__(self, /, **given: Any) -> None:
        owner = type(self)
        self._values: dict[str, Any] = {}
        self._others: dict[str, Any] = {}
        for key, value in given.items():
            self._set(key, value, owner.__name__)
        self._check_required(owner.__name__)

    def _set(self, key: str, value: Any, path: str) -> None:
        owner = type(self)
        field = owner._spellings.get(key)
        if field and value is not None:
            if field.name in self._values:
                raise TypeError(f"{path} has {field.name} twice, under two of its names")
            self._values[field.name] = _checked(value, field.type, owner.__module__, f"{path}.{field.name}")
        elif not field and ("open" in owner._sort or (owner._sort == "values" and key in _ADDITIONAL)):
            self._others[key] = value
        elif not field:
            nearest = "".join(f"; did you mean {name!r}?" for name in difflib.get_close_matches(key, owner._fields, 1))
            way_out = ", and only additional_values takes other keys" if owner._sort == "values" else ""
            raise TypeError(f"{path} has no field {key!r}{way_out}{nearest}")

    def _check_required(self, path: str) -> None:
        missing = [name for name, field in self._fields.items() if field.is_required and name not in self._values]
        if missing:
            raise TypeError(f"{path} needs {', '.join(missing)}")

    def _wire(self) -> Any:
        module = type(self).__module__
        given = ((field, self._values[name]) for name, field in self._fields.items() if name in self._values)
        data = {field.wire: to_wire(value, field.type, module) for field, value in given}
        others: dict[str, Any] = to_wire(self._others, "any", module)
        additional = [others.pop(key) for key in _ADDITIONAL if key in others and "values" in self._sort]
        return functools.reduce(merged, additional, {**data, **others})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and (self._values, self._others) == (other._values, other._others)

    def __repr__(self) -> str:
        given = {**self._values, **self._others}
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in given.items())})"


_ADDITIONAL = ("additional_values", "additionalValues")


def _getter(name: str) -> property:
    return property(lambda self: self._values.get(name))


def struct_class(module: str, name: str, sort: str, *rows: tuple[str, ...]) -> type:
    """A row has a field's name, its type, with a `!` if it is required, and its other names where they differ."""
    fields: dict[str, Field] = {}
    for own, spelt, *others in rows:
        wire, member = (*others, *others)[:2] if others else (own, own)
        fields[own] = Field(own, wire, spelt.rstrip("!"), spelt.endswith("!"), member)
    spellings = {getattr(field, way): field for way in ("wire", "member", "name") for field in fields.values()}
    members = {own: _getter(own) for own in fields}
    attributes = {"__module__": module, "_fields": fields, "_spellings": spellings, "_sort": sort}
    return type(name, (Struct,), {**members, **attributes, "__signature__": signature_of(fields)})


def signature_of(fields: Mapping[str, Field], *leading: str) -> inspect.Signature:
    keywords = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, **({} if field.is_required else {"default": None}))
        for name, field in fields.items()
    ]
    return inspect.Signature(
        [*(inspect.Parameter(one, inspect.Parameter.POSITIONAL_OR_KEYWORD) for one in leading), *keywords]
    )


@functools.cache
def class_named(spelt: str, module: str) -> Any:
    """Nothing for a type that is no class."""
    if spelt == "metadata":
        return _METADATA
    if spelt == "owner":
        return _OWNER
    other, _, name = spelt.rpartition(":")
    is_class = name[:1].isupper() and spelt[0] not in "[{"
    return getattr(importlib.import_module(f"{_ROOT}.{other}" if other else module), name) if is_class else None


def _refuse(value: Any, wanted: str, path: str) -> NoReturn:
    # The value may be a secret.
    raise TypeError(f"{path} must be {wanted}, and not {type(value).__name__}")


def _is_reference(value: Any) -> bool:
    """An object of cdk8s, such as a Lazy, stands for a value that is known later. Like a null, it fits any field."""
    is_foreign = hasattr(value, "__jsii_ref__") and not isinstance(value, Crossing) and not hasattr(value, "_values")
    return is_foreign or isinstance(value, Null)


def _as_struct(value: Any, owner: type[Struct], path: str) -> Struct:
    if isinstance(value, owner):
        return value
    is_dict = isinstance(value, Mapping)
    # Another class with the same fields will do, such as a namesake from another API group, or cdk8s's own metadata.
    given: Any = value if is_dict else getattr(value, "_values", None)
    if not isinstance(given, Mapping):
        _refuse(value, f"{owner.__name__} or a dict", path)
    struct = owner.__new__(owner)
    struct._values, struct._others = {}, {}
    for key, item in {**cast(Any, given), **getattr(cast(Any, value), "_others", {})}.items():
        field = owner._spellings.get(key)
        if is_dict and owner._sort == "open values" and field and key not in (field.wire, field.member):
            raise TypeError(
                f"{path}.{key}: the chart passes this dict on with its keys as they are, so write {field.wire!r}"
            )
        struct._set(key, item, path)
    struct._check_required(path)
    return struct


def _checked(value: Any, spelt: str, module: str, path: str) -> Any:
    """The value as its field gives it back. A list or a map stays the caller's own, and may still grow."""
    if spelt == "any" or value is None or _is_reference(value):
        return value
    if spelt[0] in "[{":
        entries = _entries(value, spelt[0], path)
        for key, item in entries:
            _checked(item, spelt[1:], module, f"{path}[{key!r}]")
        return value
    owner = class_named(spelt, module)
    if owner and issubclass(owner, Struct):
        struct = _as_struct(value, owner, path)
        is_cdk8s_own = spelt == "metadata" and set(struct._values) <= set(_CDK8S_METADATA)
        return cdk8s.ApiObjectMetadata(**struct._values) if is_cdk8s_own else struct
    if spelt == "date":
        if isinstance(value, datetime.datetime) and value.utcoffset() is None:
            raise TypeError(f"{path} must be a datetime with a time zone")
        return value if isinstance(value, (datetime.datetime, str)) else _refuse(value, "datetime or str", path)
    plain = value._wire() if isinstance(value, (Choice, Member)) else value
    is_enum = owner and issubclass(owner, Member)
    if is_enum and isinstance(value, str) and value in owner.__members__ and all(value != one._wire() for one in owner):
        raise TypeError(f"{path} got the name of a member; pass {owner.__name__}.{value} itself")
    scalars: str = "str|number" if is_enum else owner._scalars if owner else spelt
    if not is_scalar(plain, scalars):
        _refuse(value, owner.__name__ if owner else scalars.replace("|", " or "), path)
    return owner(plain) if owner and not is_enum else value


def _entries(value: Any, bracket: str, path: str) -> list[tuple[Any, Any]]:
    if bracket == "{":
        return list(cast(Any, value).items()) if isinstance(value, Mapping) else _refuse(value, "a dict", path)
    is_list = isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    return list(enumerate(cast(Any, value))) if is_list else _refuse(value, "a list", path)


def merged(earlier: Any, later: Any) -> Any:
    if not (isinstance(earlier, dict) and isinstance(later, dict)):
        return cast(Any, later)
    before, after = cast(tuple[dict[str, Any], dict[str, Any]], (earlier, later))
    return {**before, **{key: merged(before.get(key), value) for key, value in after.items()}}


def _key_of(key: Any) -> str:
    """A member of an enum that is a string too prints as its name."""
    return str.__str__(key) if isinstance(key, str) else str(key)


def to_wire(value: Any, spelt: str, module: str) -> Any:
    """Plain data with wire names, in which MARK stands for a null. A None in a dict is left out."""
    owner = None if value is None or _is_reference(value) else class_named(spelt, module)
    if owner and issubclass(owner, Struct):
        return _as_struct(value, owner, owner.__name__)._wire()
    if isinstance(value, Crossing):
        return value._wire()
    if isinstance(value, datetime.datetime):
        return value.astimezone(datetime.timezone.utc).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    inner = spelt[1:] if spelt[0] in "[{" else "any"
    if isinstance(value, Mapping):
        entries = cast(Any, value).items()
        return {_key_of(key): to_wire(item, inner, module) for key, item in entries if item is not None}
    if isinstance(value, Sequence) and not isinstance(value, (str, bytes)):
        return [to_wire(item, inner, module) for item in cast(Any, value)]
    return cast(Any, value)


# A custom kind's metadata. cdk8s's own class has only some of these fields.
_CDK8S_METADATA = ("annotations", "finalizers", "labels", "name", "namespace", "owner_references")
_OWNER = struct_class(
    __name__,
    "OwnerReference",
    "",
    ("api_version", "str!", "apiVersion"),
    ("block_owner_deletion", "bool", "blockOwnerDeletion"),
    ("controller", "bool"),
    ("kind", "str!"),
    ("name", "str!"),
    ("uid", "str!"),
)
_METADATA = struct_class(
    __name__,
    "ApiObjectMetadata",
    "",
    ("annotations", "{str"),
    ("creation_timestamp", "date", "creationTimestamp"),
    ("deletion_grace_period_seconds", "number", "deletionGracePeriodSeconds"),
    ("deletion_timestamp", "date", "deletionTimestamp"),
    ("finalizers", "[str"),
    ("generate_name", "str", "generateName"),
    ("generation", "number"),
    ("labels", "{str"),
    ("managed_fields", "any", "managedFields"),
    ("name", "str"),
    ("namespace", "str"),
    ("owner_references", "[owner", "ownerReferences"),
    ("resource_version", "str", "resourceVersion"),
    ("self_link", "str", "selfLink"),
    ("uid", "str"),
)
