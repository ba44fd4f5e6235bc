"""Reads the core types of a custom object that has numbers in them."""

from typing import Any

import pulumi
import pulumi_greenhouse as greenhouse


def others(spec: Any) -> str:
    file = spec.files[0]
    return " ".join([file.resource_field_ref.divisor, file.path, repr(file.mode), repr(spec.valve)])


boiler = greenhouse.greenhouse.v1.Boiler("boiler")
spec: Any = boiler.spec
spare: Any = boiler.spare
pulumi.export("spare", spare.limits)
pulumi.export("limits", spec["resources"].limits)
pulumi.export("claim", spec.claim["resources"].requests)
pulumi.export("others", spec.apply(others))
pulumi.export("seconds", spec.tolerations[0].toleration_seconds.apply(repr))
