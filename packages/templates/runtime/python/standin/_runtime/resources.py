"""The classes of resources, and of their arguments."""

import functools
import inspect
import sys
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional, Union

import pulumi

from .. import _utilities
from . import charts, integers
from .fields import Field, Rows, checked_method, fields_of, parameter, properties_of, resolve_hint
from .lazy import define_members, member
from .objects import input_class, read_back


class Spec(NamedTuple):
    # One of `custom`, `component`, `provider` and `untyped`.
    role: str
    # For an untyped resource, what follows the caller's kind in the token.
    token: str
    # The names of the class of its arguments. The first is the class's own.
    args: Sequence[str]
    inputs: Rows
    outputs: Rows
    aliases: Sequence[str] = ()
    # Arguments other than `inputs` are sent too.
    is_open: bool = False
    # False for a Patch whose token is also a kind's, and for a chart's component.
    owns_token: bool = True
    chart: Optional[charts.Chart] = None


def _as_setting(field: Field, value: Any) -> Any:
    """A provider's settings travel as text, so those that are not strings are sent as JSON."""
    if value is None or not field.hint:
        return value

    def to_json(resolved: Any) -> str:
        if isinstance(resolved, Mapping):
            # The dict form of the settings has their Python names, which the provider does not know.
            resolved = {_camel_case(key): item for key, item in resolved.items()}
        return pulumi.runtime.to_json(resolved)

    return pulumi.Output.from_input(value).apply(to_json)


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


class _Builder:
    """Makes one resource's class, and does the work of its constructor."""

    def __init__(self, module_name: str, name: str, spec: Spec) -> None:
        self.module_name = module_name
        self.name = name
        self.spec = spec
        self.inputs = fields_of(spec.inputs)
        self.outputs = fields_of(spec.outputs)
        self.args_class = member(module_name, spec.args[0])

    def build(self) -> Any:
        role = self.spec.role
        base = {"component": pulumi.ComponentResource, "provider": pulumi.ProviderResource}.get(role)
        methods = self._untyped_methods() if role == "untyped" else self._typed_methods()
        methods["_from_manifest"] = staticmethod(self._from_manifest)
        members = {"__module__": self.module_name, **methods, **properties_of(self.outputs)}
        self.built: Any = type(self.name, (base or pulumi.CustomResource,), members)
        return self.built if role == "untyped" else pulumi.type_token(self.spec.token)(self.built)

    def _typed_methods(self) -> dict[str, Any]:
        names = ["opts", *(field.name for field in self.inputs), "__props__"]
        others = [inspect.Parameter("__others__", inspect.Parameter.VAR_KEYWORD)] if self.spec.is_open else []
        parameters = [parameter("resource_name", is_required=True), *map(parameter, names), *others]
        internal_init = checked_method(self.name, parameters, self._initialize)

        def init(resource: Any, /, resource_name: str, *args: Any, **kwargs: Any) -> None:
            given = args[0] if args else kwargs.get("args")
            if not isinstance(given, self.args_class):
                resource._internal_init(resource_name, *args, **kwargs)
                return
            kwargs.pop("args", None)
            resource._internal_init(resource_name, *args[1:], **kwargs, **vars(given))

        def get(resource_name: str, id: pulumi.Input[str], opts: Optional[pulumi.ResourceOptions] = None) -> Any:
            """Reads an existing object into the stack without managing it."""
            return self.built(resource_name, opts=pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(id=id)))

        def values(values: Any, extra_values: Any = None) -> Any:
            """The chart's values as plain data, for a Flux HelmRelease or an Argo CD Application."""
            integers.check_exact({"values": values, "extra_values": extra_values}, self.name)
            return charts.plain_values(values, extra_values, self._values_class())

        methods: dict[str, Any] = {"__init__": init, "_internal_init": internal_init}
        if self.spec.role == "custom":
            methods["get"] = staticmethod(get)
            if self.spec.chart:
                methods["values"] = staticmethod(values)
        return methods

    def _values_class(self) -> Any:
        return resolve_hint(self.module_name, next(field.values_class for field in self.inputs if field.values_class))

    def _untyped_methods(self) -> dict[str, Any]:
        def initialize(resource: Any, arguments: dict[str, Any]) -> None:
            for old, current in (("__name__", "resource_name"), ("__opts__", "opts")):
                if arguments.get(old) is not None:
                    warnings.warn(f"{old} is deprecated; use {current}", DeprecationWarning, stacklevel=3)
                    arguments[current] = arguments[old]
            self._initialize(resource, arguments)

        def get(
            resource_name: str,
            api_version: str,
            kind: str,
            id: pulumi.Input[str],
            opts: Optional[pulumi.ResourceOptions] = None,
        ) -> Any:
            """Reads an existing object into the stack without managing it."""
            options = pulumi.ResourceOptions.merge(opts, pulumi.ResourceOptions(id=id))
            return self.built(resource_name, api_version, kind, opts=options)

        required = [parameter(name, is_required=True) for name in ("resource_name", "api_version", "kind")]
        optional = map(parameter, ("spec", "metadata", "opts", "__name__", "__opts__"))
        return {"__init__": checked_method(self.name, [*required, *optional], initialize), "get": staticmethod(get)}

    def _from_manifest(self, token: str, name: str, obj: Mapping[str, Any], opts: pulumi.ResourceOptions) -> Any:
        """Declares an object with all its fields, but for a status that is no input."""
        others = dict(obj)
        arguments = {field.name: others.pop(field.wire_name, None) for field in self.inputs}
        others["status"] = None
        resource = object.__new__(self.built)
        self._initialize(resource, {**arguments, "resource_name": name, "opts": opts, "__others__": others}, token)
        return resource

    def _initialize(self, resource: Any, arguments: Mapping[str, Any], given_token: Optional[str] = None) -> None:
        spec = self.spec
        opts = self._options(arguments.get("opts"))
        if opts.id is not None and spec.role == "component":
            raise ValueError("ComponentResource classes do not support opts.id")
        props = arguments.get("__props__")
        if props is None:
            props = object.__new__(self.args_class)
            # Pulumi makes an output for each key, so every output has one here.
            vars(props).update(dict.fromkeys(field.name for field in self.outputs))
            if opts.id is None:
                vars(props).update(self._inputs(arguments, is_reference=bool(opts.urn)))
        elif opts.id is None:
            raise TypeError("__props__ is only valid together with opts.id, to get an existing resource")

        token = spec.token
        if spec.role == "untyped":
            token = given_token or f"kubernetes:{arguments['api_version']}:{arguments['kind']}{token}"
        elif spec.role == "provider":
            token = token.rpartition(":")[2]
        remote = {"remote": True} if spec.role == "component" else {}
        self.built.__base__.__init__(resource, token, arguments["resource_name"], props, opts, **remote)
        for field in self.outputs:
            if field.holds_open or field.holds_union or field.holds_base or field.quantities:
                convert = functools.partial(read_back, self.module_name, field)
                vars(resource)[field.name] = vars(resource)[field.name].apply(convert)

    def _options(self, given: Optional[pulumi.ResourceOptions]) -> pulumi.ResourceOptions:
        own = pulumi.ResourceOptions(
            aliases=[pulumi.Alias(type_=token) for token in self.spec.aliases] or None,
            additional_secret_outputs=[field.wire_name for field in self.outputs if field.is_secret] or None,
        )
        return pulumi.ResourceOptions.merge(
            pulumi.ResourceOptions.merge(_utilities.get_resource_opts_defaults(), given), own
        )

    def _inputs(self, arguments: Mapping[str, Any], is_reference: bool) -> dict[str, Any]:
        values = dict(arguments.get("__others__", {}))
        for key in values:
            # Pulumi stores each key as an attribute of the resource, over any of its own.
            if key.startswith("_"):
                raise TypeError(f"{self.name} can't send the field '{key}': Pulumi reserves names that start with _")
        for field in self.inputs:
            value = field.or_default(arguments.get(field.name)) if field.constant is None else field.constant
            if value is None and field.is_required and not is_reference:
                raise TypeError(f"Missing required property '{field.name}'")
            if self.spec.role == "provider":
                value = _as_setting(field, value)
            values[field.name] = pulumi.Output.secret(value) if field.is_secret and value is not None else value
        integers.check_exact(values, self.name)
        if self.spec.chart:
            charts.fill_in(values, self._values_class(), self.spec.chart)
        return values


def define_resources(module_name: str, table: Mapping[str, Spec]) -> None:
    entries: dict[str, Union[Spec, str]] = {}
    for name, spec in table.items():
        entries.update({name: spec, spec.args[0]: spec, **dict.fromkeys(spec.args[1:], spec.args[0])})

    def build(name: str) -> Any:
        entry = entries[name]
        if isinstance(entry, str):
            return member(module_name, entry)
        if name in table:
            return _Builder(module_name, name, entry).build()
        return input_class(module_name, name, fields_of(entry.inputs))

    define_members(module_name, entries, build)
    owners = {spec.token: name for name, spec in table.items() if spec.owns_token}
    vars(sys.modules[module_name])["CLASSES_BY_TOKEN"] = owners
