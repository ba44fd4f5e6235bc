"""Installs a chart through its typed component, and then one of its custom resources."""

import pulumi
import pulumi_greenhouse as greenhouse
import pulumi_kubernetes as k8s

chart = greenhouse.charts.greenhouse.Chart(
    "glass",
    values={
        "panes": pulumi.Output.from_input(2),
        "image": greenhouse.charts.greenhouse.ValuesImageArgs(pull_policy="Always"),
        "password": pulumi.Output.secret("private"),
        "door": {"open_width": pulumi.Config().get("unset")},
        "name_override": pulumi.Output.from_input(pulumi.Config().get("unset")),
    },
    extra_values={"vents": {"north": None}},
)

frost = k8s.core.v1.TolerationArgs(key="frost")
greenhouse.greenhouse.v1.Seedling("kale", spec={"tolerations": [frost]}, opts=pulumi.ResourceOptions(depends_on=chart))
k8s.apps.v1.Deployment(
    "sprinkler",
    metadata={"annotations": {"pulumi.com/skipAwait": "true"}},
    spec={
        "selector": {"match_labels": {"app": "sprinkler"}},
        "template": {
            "metadata": {"labels": {"app": "sprinkler"}},
            "spec": k8s.core.v1.PodSpecArgs(tolerations=[frost], containers=[{"name": "main", "image": "nginx"}]),
        },
    },
)
