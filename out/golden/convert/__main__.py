import pulumi
import pulumi_kubernetes as k8s
import pulumi_crds as crds

balcony_namespace = k8s.core.v1.Namespace(
    "balcony",
    metadata={"name": "balcony"},
)

crds.garden.v1.Planter(
    "balcony/herbs",
    metadata={"name": "herbs", "namespace": "balcony"},
    spec={
        "litres": 20,
        "light": crds.garden.v1.PlanterSpecLight.PART_SHADE,
        "note": """\
Water ${daily} in `summer`.
Say "hello" to $neighbour.
""",
        "front": [{"species": "basil"}, {"species": "thyme"}],
        "drainage": {"holes": 4},
    },
    opts=pulumi.ResourceOptions(depends_on=[balcony_namespace]),
)
