"""The component for a kustomization that declares the objects in the program, and so takes transformations."""

from collections.abc import Sequence
from typing import Any, Optional

import pulumi

from .._runtime.manifests import Collection, Rules, Transformation, declare_from, prefixed

__all__ = ["Directory"]


class Directory(Collection):
    """Manages the objects that a kustomization builds.

    :param directory: The folder or git URL that holds kustomization.yaml.
    :param transformations: Each may change an object and its options before it is declared.
    :param resource_prefix: A prefix for the Pulumi names of the component and its children.
    """

    resources: pulumi.Output[dict[str, Any]]

    def __init__(
        self,
        name: str,
        directory: str,
        opts: Optional[pulumi.ResourceOptions] = None,
        transformations: Optional[Sequence[Transformation]] = None,
        resource_prefix: Optional[str] = None,
    ) -> None:
        super().__init__("kubernetes:kustomize:Directory", prefixed(name, resource_prefix), {}, opts)
        rules, options = Rules(transformations, resource_prefix), self._child_options(opts)
        self._set_children([declare_from("kubernetes:kustomize:directory", {"directory": directory}, rules, options)])
