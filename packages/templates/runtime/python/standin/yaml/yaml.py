"""Components for manifests. Unlike those of `v2`, they declare the objects in the program, and so take transformations."""

import glob
import importlib
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

import pulumi

from .._runtime.manifests import Collection, Rules, Transformation, declare_from, prefixed

__all__ = ["ConfigFile", "ConfigGroup"]


def _is_url(file: str) -> bool:
    return file.startswith(("http://", "https://"))


def _read(file: str) -> str:
    if not _is_url(file):
        return Path(file).read_text(encoding="utf-8")
    response = importlib.import_module("requests").get(file)
    if not response.ok:
        # A URL's path or query may hold a token.
        host = file.split("/")[2].rpartition("@")[2]
        raise OSError(f"{host} answered the request for a manifest with the status {response.status_code}")
    return str(response.text)


class ConfigFile(Collection):
    """Manages the objects of one manifest file.

    :param file: The manifest's path or URL.
    :param transformations: Each may change an object and its options before it is declared.
    :param resource_prefix: A prefix for the Pulumi names of the component and its children.
    :param file_id: A deprecated name for `file`.
    :param skip_await: Do not wait for the objects to become ready.
    """

    resources: pulumi.Output[dict[str, Any]]

    def __init__(
        self,
        name: str,
        file: Optional[str] = None,
        opts: Optional[pulumi.ResourceOptions] = None,
        transformations: Optional[Sequence[Transformation]] = None,
        resource_prefix: Optional[str] = None,
        file_id: Optional[str] = None,
        skip_await: Optional[bool] = None,
    ) -> None:
        if file_id is not None:
            warnings.warn("file_id is deprecated; use file", DeprecationWarning, stacklevel=2)
            file = file_id
        if file is None:
            raise TypeError("Missing required property 'file'")
        super().__init__("kubernetes:yaml:ConfigFile", prefixed(name, resource_prefix), {}, opts)
        rules = Rules(transformations, resource_prefix, skip_await)
        arguments = {"text": _read(file)}
        self._set_children([declare_from("kubernetes:yaml:decode", arguments, rules, self._child_options(opts))])


class ConfigGroup(Collection):
    """Manages the objects of several manifests.

    :param files: Paths, globs or URLs of manifests.
    :param yaml: Manifests, as YAML text.
    :param transformations: Each may change an object and its options before it is declared.
    :param resource_prefix: A prefix for the Pulumi names of the component and its children.
    :param skip_await: Do not wait for the objects to become ready.
    """

    resources: pulumi.Output[dict[str, Any]]

    def __init__(
        self,
        name: str,
        files: Optional[Sequence[str]] = None,
        yaml: Optional[Sequence[str]] = None,
        opts: Optional[pulumi.ResourceOptions] = None,
        transformations: Optional[Sequence[Transformation]] = None,
        resource_prefix: Optional[str] = None,
        skip_await: Optional[bool] = None,
    ) -> None:
        super().__init__("kubernetes:yaml:ConfigGroup", prefixed(name, resource_prefix), {}, opts)
        options = self._child_options(opts)
        paths = [path for pattern in files or [] for path in ([pattern] if _is_url(pattern) else glob.glob(pattern))]
        parts = [
            ConfigFile(path, path, options, transformations, resource_prefix, skip_await=skip_await).resources
            for path in paths
        ]
        rules = Rules(transformations, resource_prefix, skip_await)
        parts += [declare_from("kubernetes:yaml:decode", {"text": text}, rules, options) for text in yaml or []]
        self._set_children(parts)
