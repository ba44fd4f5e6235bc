"""Lets Pulumi rebuild a resource from a reference to it, such as those in a component's `resources`."""

from collections.abc import Mapping
from typing import Any

import pulumi
from semver import Version

from .. import _utilities
from .lazy import ROOT, member


class _Classes(pulumi.runtime.ResourceModule, pulumi.runtime.ResourcePackage):
    def __init__(self, package: str) -> None:
        self._package = package

    def version(self) -> Version:
        return Version.parse(_utilities.get_version())

    def construct(self, name: str, typ: str, urn: str) -> Any:
        opts = pulumi.ResourceOptions(urn=urn)
        class_name = member(f"{self._package}._resources", "CLASSES_BY_TOKEN").get(typ)
        if class_name is None:
            # An SDK of some kinds can still meet the others.
            return pulumi.CustomResource(typ, name, None, opts)
        return member(self._package, class_name)(name, opts)

    def construct_provider(self, name: str, typ: str, urn: str) -> Any:
        return self.construct(name, typ, urn)


def register(packages: Mapping[str, str]) -> None:
    """`packages` holds the Python package of each Pulumi module, below the root."""
    pulumi.runtime.register_resource_package("kubernetes", _Classes(ROOT))
    for module, package in packages.items():
        pulumi.runtime.register_resource_module("kubernetes", module, _Classes(f"{ROOT}.{package}"))
