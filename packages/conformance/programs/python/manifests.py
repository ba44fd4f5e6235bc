# Declares the sources in SOURCES through the client-side components, each with a transformation.
import os
from typing import Any

import pulumi
import pulumi_kubernetes as k8s
from pulumi_kubernetes.helm.v3 import Chart, LocalChartOpts

sources = os.environ["SOURCES"]


def label(obj: Any, opts: pulumi.ResourceOptions) -> None:
    obj["metadata"]["labels"] = {"transformed": "yes"}
    opts.ignore_changes = ["metadata.finalizers"]


def annotate(obj: Any) -> None:
    obj["metadata"].setdefault("annotations", {})["pulumi.com/deletionPropagationPolicy"] = "background"


def steps() -> list[Any]:
    return [label, annotate]


on_cluster = pulumi.ResourceOptions(provider=k8s.Provider("cluster"))
file = k8s.yaml.ConfigFile("file", f"{sources}/file.yaml", on_cluster, steps(), "one")
group = k8s.yaml.ConfigGroup("group", [f"{sources}/folder/*.yaml"], transformations=steps(), skip_await=True)
directory = k8s.kustomize.Directory("directory", f"{sources}/kustomization", None, steps(), "two")
values = {"name": pulumi.Output.from_input("from-chart")}
chart = Chart(
    "chart",
    LocalChartOpts(f"{sources}/chart", "default", values, steps(), "three", skip_crd_rendering=True, skip_await=True),
)


def urns_of(parts: list[Any]) -> pulumi.Output[Any]:
    lines = [pulumi.Output.concat(key, " ", child.urn) for part in parts for key, child in part.items()]
    return pulumi.Output.all(*lines).apply(sorted)


def labels_of(child: Any) -> Any:
    return child.metadata.labels["transformed"]


def litres_of(child: Any) -> Any:
    return child.spec["litres"].apply(int).apply(str)


components: list[Any] = [file, group, directory, chart]
pulumi.export("urns", pulumi.Output.all(*(one.resources for one in components)).apply(urns_of))
found = [
    file.get_resource("v1/ConfigMap", "one-from-file").apply(
        lambda child: str(isinstance(child, k8s.core.v1.ConfigMap)).lower()
    ),
    chart.get_resource("v1/ConfigMap", "from-chart", "default").apply(labels_of),
    group.get_resource("garden.example.com/v1/Planter", "herbs").apply(litres_of),
    chart.ready.apply(len).apply(str),
]
pulumi.export("found", pulumi.Output.all(*found))
