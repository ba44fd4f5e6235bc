"""Lets Pulumi rebuild a resource from a reference to it, such as those in a component's `resources`."""

from collections.abc import Mapping
from typing import Any

import pulumi
from semver import VersionInfo

from .. import _utilities
from .lazy import ROOT, member

# The Python package of each Pulumi module.
_PACKAGES: dict[str, str] = {}


def class_of(token: str) -> Any:
    """The class of a resource, or None if this SDK has none."""
    package = ROOT if token == "pulumi:providers:kubernetes" else _PACKAGES.get(token.split(":")[1])
    name = package and member(f"{package}._resources", "CLASSES_BY_TOKEN").get(token)
    return member(package, name) if package and name else None


class _Classes(pulumi.runtime.ResourceModule, pulumi.runtime.ResourcePackage):
    def version(self) -> VersionInfo:
        return VersionInfo.parse(_utilities.get_version())

    def construct(self, name: str, typ: str, urn: str) -> Any:
        opts = pulumi.ResourceOptions(urn=urn)
        typed = class_of(typ)
        # An SDK of some kinds can still meet the others.
        return typed(name, opts) if typed else pulumi.CustomResource(typ, name, None, opts)

    def construct_provider(self, name: str, typ: str, urn: str) -> Any:
        return self.construct(name, typ, urn)


def register(packages: Mapping[str, str]) -> None:
    """`packages` holds the Python package of each Pulumi module, below the root."""
    pulumi.runtime.register_resource_package("kubernetes", _Classes())
    for module, package in packages.items():
        _PACKAGES[module] = f"{ROOT}.{package}"
        pulumi.runtime.register_resource_module("kubernetes", module, _Classes())
