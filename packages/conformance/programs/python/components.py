# Deploys the sources in SOURCES, each through one of the provider's own resources.
import os

import pulumi
import pulumi_kubernetes as k8s

sources = os.environ["SOURCES"]
annotations = {"pulumi.com/deletionPropagationPolicy": "background"}

file = k8s.yaml.v2.ConfigFile("file", file=f"{sources}/file.yaml")
k8s.yaml.v2.ConfigGroup(
    "group",
    objs=[{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "from-group", "annotations": annotations}}],
)
k8s.kustomize.v2.Directory("directory", directory=f"{sources}/kustomization")
k8s.helm.v4.Chart("chart", chart=f"{sources}/chart", value_yaml_files=[pulumi.StringAsset("name: from-chart")])
release = k8s.helm.v3.Release("release", chart=f"{sources}/chart", values={"name": "from-release"})

pulumi.export("fileIsTyped", file.resources.apply(lambda all: isinstance((all or [None])[0], k8s.core.v1.ConfigMap)))
pulumi.export("releaseStatus", release.status.status)
