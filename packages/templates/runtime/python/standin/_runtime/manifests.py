"""Declares a resource for each object of a manifest.

Names and options are part of a stack's state, so they follow the published SDK.
"""

import copy
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional

import pulumi

from .. import _utilities
from .lazy import ROOT, member
from .registration import class_of

Transformation = Callable[[Any, pulumi.ResourceOptions], None]


class Rules(NamedTuple):
    transformations: Optional[Sequence[Transformation]]
    prefix: Optional[str] = None
    skips_await: Optional[bool] = None


class Collection(pulumi.ComponentResource):
    """A component whose children are the objects of some manifests."""

    resources: pulumi.Output[dict[str, Any]]
    """The children, by `apiVersion/kind:namespace/name`."""

    ready: pulumi.Output[Sequence[Any]]
    """The children, for `depends_on`."""

    def get_resource(
        self, group_version_kind: str, name: str, namespace: Optional[str] = None
    ) -> pulumi.Output[pulumi.CustomResource]:
        """Finds the child of a kind such as `apps/v1/Deployment`. Give the namespace only if its manifest has one."""
        key = pulumi.Output.concat(group_version_kind, ":", *([] if namespace is None else [namespace, "/"]), name)
        return key.apply(lambda known: self.resources[known])

    def _set_children(self, parts: Sequence[pulumi.Output[dict[str, Any]]]) -> None:
        self.resources = _merged(parts)
        self.ready = self.resources.apply(lambda children: list(children.values()))
        self.register_outputs({"resources": self.resources})

    def _child_options(self, own: Optional[pulumi.ResourceOptions]) -> pulumi.ResourceOptions:
        """The children inherit the other options through their parent."""
        own = own or pulumi.ResourceOptions()
        return pulumi.ResourceOptions(parent=self, version=own.version, plugin_download_url=own.plugin_download_url)


def prefixed(name: str, prefix: Optional[str]) -> str:
    return f"{prefix}-{name}" if prefix else name


def declare_from(
    token: str, arguments: dict[str, Any], rules: Rules, opts: pulumi.ResourceOptions
) -> pulumi.Output[dict[str, Any]]:
    """Declares the objects that a function of the provider answers with."""
    version = opts.version or _utilities.get_version()
    options = pulumi.InvokeOptions(parent=opts.parent, version=version, plugin_download_url=opts.plugin_download_url)

    def declare_all(answer: Any) -> pulumi.Output[dict[str, Any]]:
        # In a preview, a provider whose settings are still unknown answers with nothing.
        return _merged([part for one in (answer or {}).get("result", []) for part in _declare(one, rules, opts)])

    return pulumi.Output.from_input(pulumi.runtime.invoke_async(token, arguments, options)).apply(declare_all)


def _merged(parts: Sequence[pulumi.Output[dict[str, Any]]]) -> pulumi.Output[dict[str, Any]]:
    return pulumi.Output.all(*parts).apply(lambda known: {key: one for part in known for key, one in part.items()})


def _takes_options(transform: Callable[..., None]) -> bool:
    kinds = [one.kind for one in inspect.signature(transform).parameters.values()]
    return kinds.count(inspect.Parameter.POSITIONAL_ONLY) + kinds.count(inspect.Parameter.POSITIONAL_OR_KEYWORD) == 2


def _is_built_in(api_version: str) -> bool:
    return "." not in api_version or ".k8s.io/" in api_version


def _declare(obj: Any, rules: Rules, inherited: pulumi.ResourceOptions) -> Iterator[pulumi.Output[dict[str, Any]]]:
    if not obj:
        return
    opts = copy.copy(inherited)
    transform: Callable[..., None]
    for transform in rules.transformations or []:
        transform(*([obj, opts] if _takes_options(transform) else [obj]))

    # The object may be a Secret, so no message quotes it.
    api_version, kind, metadata = obj.get("apiVersion"), obj.get("kind"), obj.get("metadata") or {}
    if not api_version or not kind:
        raise ValueError(f"An object with the keys {', '.join(obj)} lacks its apiVersion or kind")
    # A custom kind may have a name that ends in `List` too.
    if kind.endswith("List") and (_is_built_in(api_version) or not metadata.get("name")):
        for item in obj.get("items") or []:
            yield from _declare(item, rules, opts)
        return
    if "name" not in metadata:
        raise ValueError(f"An object of the kind {api_version}/{kind} lacks its metadata.name")
    if rules.skips_await:
        metadata["annotations"] = {**(metadata.get("annotations") or {}), "pulumi.com/skipAwait": "true"}

    def declare(parts: Sequence[Any]) -> dict[str, Any]:
        name = prefixed("/".join(map(str, parts)), rules.prefix)
        return {f"{api_version}/{kind}:{name}": _construct(name, obj, opts)}

    # A transformation may have set an Output as the name or the namespace.
    yield pulumi.Output.all(*(metadata[key] for key in ("namespace", "name") if key in metadata)).apply(declare)


def _construct(name: str, obj: Mapping[str, Any], opts: pulumi.ResourceOptions) -> Any:
    token = f"kubernetes:{'core/v1' if obj['apiVersion'] == 'v1' else obj['apiVersion']}:{obj['kind']}"
    typed = class_of(token)
    if typed:
        return typed._from_manifest(token, name, obj, opts)

    # The kind is a custom one, or one that this SDK was generated without.
    aliases = member(f"{ROOT}.yaml._kinds", "OMITTED_ALIASES").get(token, [])
    secrets = ["data", "stringData"] if token == "kubernetes:core/v1:Secret" else []
    own = pulumi.ResourceOptions(
        aliases=[pulumi.Alias(type_=one) for one in aliases], additional_secret_outputs=secrets
    )
    inputs = {key: pulumi.Output.secret(value) if key in secrets else value for key, value in obj.items()}
    untyped = member(f"{ROOT}.apiextensions", "CustomResource")
    return untyped._from_manifest(token, name, inputs, pulumi.ResourceOptions.merge(opts, own))
