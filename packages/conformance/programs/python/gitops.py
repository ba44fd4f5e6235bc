"""Hands a chart's typed values to Flux and to Argo CD. NULL_AT says where a null joins them."""

import os
from typing import Any

import pulumi
import pulumi_greenhouse as greenhouse
from pulumi_greenhouse.charts.greenhouse import Release, ValuesArgs, ValuesImageArgs

nulls: dict[str, dict[str, Any]] = {"top": {"resources": None}, "nested": {"vents": {"north": None}}, "": {}}

values = Release.values(
    ValuesArgs(
        panes=pulumi.Output.from_input(2),
        image=ValuesImageArgs(pull_policy="Always", tag="1"),
        password=pulumi.Output.secret("private"),
        name_override=pulumi.Output.from_input(pulumi.Config().get("unset")),
        tolerations=[{"key": "frost", "toleration_seconds": 5}],
    ),
    {
        "image": {"tag": pulumi.Output.from_input("2")},
        "shade": {"pull_policy": False},
        **nulls[os.environ.get("NULL_AT", "")],
    },
)
pulumi.export("plain", Release.values({"door": {"open_width": 90}}))

greenhouse.helm.v2.HelmRelease("flux", spec=greenhouse.helm.v2.HelmReleaseSpecArgs(values=values))
greenhouse.argoproj.v1alpha1.Application("argo", spec={"source": {"helm": {"values_object": values}}})
