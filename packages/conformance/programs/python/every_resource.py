# Declares every resource of the base SDK with all its arguments, and reads each that has `get`.
import importlib
import inspect
import pkgutil
from typing import Any

import pulumi
import pulumi_kubernetes as k8s

# These take manifests, so a program of their own declares them.
CLIENT_SIDE = ("yaml.ConfigFile", "yaml.ConfigGroup", "kustomize.Directory", "helm.v3.Chart")
LISTS = ("items", "files", "objs", "value_yaml_files")


def declare(path: str, resource: Any) -> None:
    if "apiextensions.CustomResource" in path:
        resource(path, "example.com/v1", "Kind", {"snake_case": 1}, {"generate_name": "a", "labels": {"a_b": "c"}})
        return
    names = list(inspect.signature(resource._internal_init).parameters)[3:-1]
    # An unknown value would hide its key, and text passes for a value of any type.
    arguments: dict[str, Any] = {name: [] if name in LISTS else name for name in names}
    if "metadata" in arguments:
        arguments["metadata"] = {"resource_version": "1", "selfLink": "both spellings"}
    resource(path, **arguments)
    if hasattr(resource, "get"):
        resource.get(f"{path}.get", "id")


for found in [None, *pkgutil.walk_packages(k8s.__path__, "pulumi_kubernetes.")]:
    if found is None or (found.ispkg and "._" not in found.name):
        package = importlib.import_module(found.name) if found else k8s
        for name in dir(package):
            member, path = getattr(package, name), f"{package.__name__}.{name}"
            if inspect.isclass(member) and issubclass(member, pulumi.Resource) and not path.endswith(CLIENT_SIDE):
                declare(path, member)
