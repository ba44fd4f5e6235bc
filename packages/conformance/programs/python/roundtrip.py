# Sends integers beyond 32 bits and keys that the schema does not list, and reads each back.
from typing import Any

import pulumi
import pulumi_silos as silos

large = 2**40
silo = silos.farm.v1.Silo(
    "silo",
    metadata={"name": "silo", "annotations": {"pulumi.com/deletionPropagationPolicy": "background"}},
    serial=large + 1,
    spec={"grains": large, "bins": [{"grains": large + 2, "lid": {"colour": "red"}}]},
    owner="the farm",
)

first: pulumi.Output[Any] = silo.spec.bins[0]
pulumi.export("read", pulumi.Output.format("{} {} {}", silo.spec.grains, silo.serial, first.grains))
pulumi.export("nested", first["lid"]["colour"])
pulumi.export("top", vars(silo)["owner"])
