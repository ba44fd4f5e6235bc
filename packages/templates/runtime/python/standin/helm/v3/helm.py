"""The component for a chart that declares the objects in the program, and so takes transformations."""

import copy
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Optional, Union

import pulumi

from ..._runtime.manifests import Collection, Rules, Transformation, declare_from, prefixed

__all__ = ["BaseChartOpts", "Chart", "ChartOpts", "FetchOpts", "LocalChartOpts"]


def _given(settings: Any) -> dict[str, Any]:
    fields = settings if isinstance(settings, dict) else vars(settings)
    return {key: value for key, value in fields.items() if value is not None}


@dataclass(eq=False, repr=False)
class FetchOpts:
    """How to download a chart. These are the flags of `helm pull`, and `repo` is the repository's URL."""

    version: Optional[pulumi.Input[str]] = None
    ca_file: Optional[pulumi.Input[str]] = None
    cert_file: Optional[pulumi.Input[str]] = None
    key_file: Optional[pulumi.Input[str]] = None
    destination: Optional[pulumi.Input[str]] = None
    keyring: Optional[pulumi.Input[str]] = None
    password: Optional[pulumi.Input[str]] = None
    repo: Optional[pulumi.Input[str]] = None
    untar_dir: Optional[pulumi.Input[str]] = None
    username: Optional[pulumi.Input[str]] = None
    home: Optional[pulumi.Input[str]] = None
    devel: Optional[pulumi.Input[bool]] = None
    prov: Optional[pulumi.Input[bool]] = None
    untar: Optional[pulumi.Input[bool]] = None
    verify: Optional[pulumi.Input[bool]] = None


@dataclass(eq=False, repr=False)
class BaseChartOpts:
    """The arguments that every chart takes."""

    namespace: Optional[pulumi.Input[str]] = None
    """The release's namespace."""
    values: Optional[pulumi.Inputs] = None
    """Values for the chart."""
    transformations: Optional[Sequence[Callable[[Any, pulumi.ResourceOptions], None]]] = None
    """Each may change an object and its options before it is declared."""
    resource_prefix: Optional[str] = None
    """A prefix for the name of the release and of the component."""
    api_versions: Optional[Sequence[pulumi.Input[str]]] = None
    """What the templates find in `Capabilities.APIVersions`."""
    include_test_hook_resources: Optional[pulumi.Input[bool]] = None
    """Keep the objects of the chart's test hooks."""
    skip_crd_rendering: Optional[pulumi.Input[bool]] = None
    """Leave the chart's `crds` folder out."""
    skip_await: Optional[pulumi.Input[bool]] = None
    """Do not wait for the objects to become ready."""
    kube_version: Optional[pulumi.Input[str]] = None
    """What the templates find in `Capabilities.KubeVersion`."""

    def to_json(self) -> pulumi.Output[str]:
        """The settings, as the provider reads them."""
        settings = _given({**vars(self), "transformations": None})
        if "fetch_opts" in settings:
            fetch_opts: pulumi.Output[Any] = pulumi.Output.from_input(settings["fetch_opts"])
            settings["fetch_opts"] = fetch_opts.apply(lambda known: pulumi.Output.from_input(_given(known)))
        return pulumi.Output.from_input(settings).apply(lambda known: json.dumps(known, default=_given))


class ChartOpts(BaseChartOpts):
    """The arguments of a chart that is downloaded."""

    chart: pulumi.Input[str]
    """The chart's name or URL."""
    repo: Optional[pulumi.Input[str]]
    """The name under which Helm knows the repository. `fetch_opts` takes a URL."""
    version: Optional[pulumi.Input[str]]
    """The chart's version. The default is the latest."""
    fetch_opts: Optional[pulumi.Input[FetchOpts]]
    """How to download the chart."""

    def __init__(
        self,
        chart: pulumi.Input[str],
        namespace: Optional[pulumi.Input[str]] = None,
        values: Optional[pulumi.Inputs] = None,
        transformations: Optional[Sequence[Transformation]] = None,
        resource_prefix: Optional[str] = None,
        repo: Optional[pulumi.Input[str]] = None,
        version: Optional[pulumi.Input[str]] = None,
        fetch_opts: Optional[pulumi.Input[FetchOpts]] = None,
        api_versions: Optional[Sequence[pulumi.Input[str]]] = None,
        include_test_hook_resources: Optional[pulumi.Input[bool]] = None,
        skip_crd_rendering: Optional[pulumi.Input[bool]] = None,
        skip_await: Optional[pulumi.Input[bool]] = None,
        kube_version: Optional[pulumi.Input[str]] = None,
    ) -> None:
        vars(self).update((key, value) for key, value in locals().items() if key != "self")


class LocalChartOpts(BaseChartOpts):
    """The arguments of a chart on disk."""

    path: pulumi.Input[str]
    """The folder that holds Chart.yaml."""

    def __init__(
        self,
        path: pulumi.Input[str],
        namespace: Optional[pulumi.Input[str]] = None,
        values: Optional[pulumi.Inputs] = None,
        transformations: Optional[Sequence[Transformation]] = None,
        resource_prefix: Optional[str] = None,
        api_versions: Optional[Sequence[pulumi.Input[str]]] = None,
        include_test_hook_resources: Optional[pulumi.Input[bool]] = None,
        skip_crd_rendering: Optional[pulumi.Input[bool]] = None,
        skip_await: Optional[pulumi.Input[bool]] = None,
        kube_version: Optional[pulumi.Input[str]] = None,
    ) -> None:
        vars(self).update((key, value) for key, value in locals().items() if key != "self")


class Chart(Collection):
    """Renders a Helm chart, and manages each of its objects."""

    resources: pulumi.Output[dict[str, Any]]
    ready: pulumi.Output[Sequence[pulumi.Output[pulumi.Resource]]]

    def __init__(
        self,
        release_name: str,
        config: Union[ChartOpts, LocalChartOpts],
        opts: Optional[pulumi.ResourceOptions] = None,
    ) -> None:
        if not isinstance(config, (ChartOpts, LocalChartOpts)):
            raise TypeError("config must be a ChartOpts or a LocalChartOpts")
        name = prefixed(release_name, config.resource_prefix)
        former = pulumi.ResourceOptions(aliases=[pulumi.Alias(type_="kubernetes:helm.sh/v2:Chart")])
        super().__init__("kubernetes:helm.sh/v3:Chart", name, {}, pulumi.ResourceOptions.merge(opts, former))
        named = copy.copy(config)
        vars(named)["release_name"] = name

        def declare(known: Sequence[Any]) -> pulumi.Output[dict[str, Any]]:
            settings, skips_await = known
            # As in the published SDK, the children's names get no prefix besides the release's.
            rules = Rules(config.transformations, None, skips_await)
            return declare_from("kubernetes:helm:template", {"jsonOpts": settings}, rules, self._child_options(opts))

        self._set_children([pulumi.Output.all(named.to_json(), config.skip_await).apply(declare)])
