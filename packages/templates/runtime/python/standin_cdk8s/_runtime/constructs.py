"""The classes of kinds and charts. They are plain subclasses of cdk8s's own, so they need no jsii assembly."""

from typing import Any, ClassVar

import cdk8s
import constructs
import jsii

from .documents import Data, Place, declared_metadata, finished, opened, patched, resolved, with_additional_values
from .structs import class_named, signature_of, to_wire

# What jsii lets through to ApiObject.
_DECLARED_METADATA = ("name", "namespace", "labels", "annotations", "finalizers", "ownerReferences")


def _leading(props: Place) -> list[str]:
    """The names of a constructor's first two parameters, which give way to the props."""
    return [f"{name}_" if name in class_named(*props)._fields else name for name in ("scope", "id")]


def _arguments(props: Place, positional: tuple[Any, ...], keywords: Data) -> tuple[Any, str, Any]:
    leading = _leading(props)
    given = [*positional, *(keywords.pop(name) for name in leading[len(positional) :] if name in keywords)]
    if len(given) != len(leading):
        raise TypeError(f"a construct takes {' and '.join(leading)}, and then only keyword arguments")
    return given[0], given[1], class_named(*props)(**keywords)


def _subclass(base: type, module: str, name: str, props: str, **attributes: Any) -> type:
    signature = signature_of(class_named(props, module)._fields, *_leading((props, module)))
    own = {"__module__": module, "__signature__": signature, "_cdk8s_props": (props, module), **attributes}
    make: Any = type(base)
    made: type = make(name, (base,), own)
    return made


class Kind(cdk8s.ApiObject):
    """Its private names are unlike any that a subclass would choose."""

    GVK: ClassVar[cdk8s.GroupVersionKind]
    _cdk8s_props: ClassVar[Place]

    def __init__(self, /, *positional: Any, **keywords: Any) -> None:
        scope, name, props = _arguments(self._cdk8s_props, positional, keywords)
        self.__body: Data = to_wire(props, *self._cdk8s_props)
        self.__patches: list[Data] = []
        metadata: Data = self.__body.pop("metadata", {})
        declared = {key: metadata.pop(key) for key in _DECLARED_METADATA if key in metadata}
        create: Any = vars(jsii)["create"]
        create(type(self), self, [scope, name, {**self.__header(), "metadata": declared}])
        for key, value in metadata.items():
            self.metadata.add(key, value)

    @classmethod
    def __header(cls) -> Data:
        return {"apiVersion": cls.GVK.api_version, "kind": cls.GVK.kind}

    @classmethod
    def manifest(cls, /, **props: Any) -> Any:
        data = to_wire(class_named(*cls._cdk8s_props)(**props), *cls._cdk8s_props)
        return {**cls.__header(), **finished(data, cls._cdk8s_props), **cls.__header()}

    def add_json_patch(self, *ops: cdk8s.JsonPatch) -> None:
        self.__patches.extend(opened(ops))

    def to_json(self) -> Any:
        body = resolved(self.__body, self._cdk8s_props, [], self, cdk8s.App.of(self).resolvers)
        data = {**body, **super().to_json()}
        data["metadata"] = declared_metadata(data["metadata"], self._cdk8s_props)
        if self.__patches:
            data = patched(data, self.__patches, self._cdk8s_props)
        header = {key: data[key] for key in self.__header() if key in data}
        return {**header, **finished(data, self._cdk8s_props)}


def kind_class(module: str, name: str, props: str, api_version: str, kind: str) -> type:
    return _subclass(Kind, module, name, props, GVK=cdk8s.GroupVersionKind(api_version=api_version, kind=kind))


class Chart(constructs.Construct):
    _cdk8s_props: ClassVar[Place]
    # The chart, its repository, its version, and whether its registry lacks TLS.
    _cdk8s_address: ClassVar[tuple[str, str, str, bool]]

    def __init__(self, /, *positional: Any, **keywords: Any) -> None:
        scope, name, props = _arguments(self._cdk8s_props, positional, keywords)
        super().__init__(scope, name)
        chart, repo, version, plain_http = self._cdk8s_address
        given: Data = {"version": version, **props._values, "values": self.values(props.values or {})}
        if "chart" not in given:
            flags = [*(["--plain-http"] if plain_http else []), *given.get("helm_flags", [])]
            given = {"chart": chart, "repo": repo or None, **given, "helm_flags": flags}
        self.helm = cdk8s.Helm(self, "Helm", **given)

    @classmethod
    def values(cls, values: Any) -> Data:
        place = class_named(*cls._cdk8s_props)._fields["values"].type, cls._cdk8s_props[1]
        data: Data = finished(with_additional_values(to_wire(values, *place), place))
        return data


def chart_class(module: str, name: str, props: str, *address: Any) -> type:
    return _subclass(Chart, module, name, props, _cdk8s_address=address)
