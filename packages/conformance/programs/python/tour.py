# The same program is written in each language. It runs under mocks and on a real API server.
import os

import pulumi
import pulumi_crds as crds
import pulumi_kubernetes as k8s
from pulumi_kubernetes.apiextensions import v1 as definitions
from pulumi_kubernetes.core.v1 import ServicePortArgs, ServiceSpecArgs, ServiceSpecType
from pulumi_kubernetes.meta.v1 import ObjectMetaArgs

# The test cluster has no controllers, so nothing there becomes ready or is collected.
annotations = {"pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background"}
labels = {"app": "web"}

provider = k8s.Provider(
    "cluster",
    namespace="default",
    enable_server_side_apply=True,
    kube_client_settings=k8s.KubeClientSettingsArgs(burst=50),
)
in_cluster = pulumi.ResourceOptions(provider=provider)

deployment = k8s.apps.v1.Deployment(
    "web",
    metadata={"name": "web", "annotations": annotations},
    spec={
        "replicas": int(os.environ.get("REPLICAS", "2")),
        "selector": {"match_labels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "web", "image": "nginx"}]}},
    },
    opts=in_cluster,
)

service = k8s.core.v1.Service(
    "web",
    k8s.core.v1.ServiceInitArgs(
        metadata=ObjectMetaArgs(name="web", annotations=annotations),
        spec=ServiceSpecArgs(
            type=ServiceSpecType.CLUSTER_IP,
            ports=[
                ServicePortArgs(name="http", port=80, target_port=8080),
                ServicePortArgs(name="admin", port=81, target_port="admin"),
            ],
        ),
    ),
    in_cluster,
)

secret = k8s.core.v1.Secret(
    "web", metadata={"name": "web", "annotations": annotations}, data={"password": "aHVzaC1odXNo"}, opts=in_cluster
)

patch = k8s.core.v1.ConfigMapPatch("theirs", metadata={"name": "theirs"}, data={"ours": "added"}, opts=in_cluster)

namespace = k8s.core.v1.Namespace.get("default", "default", in_cluster)

tags = definitions.JSONSchemaPropsArgs(type="array", items=definitions.JSONSchemaPropsArgs(type="string"))
root = definitions.JSONSchemaPropsArgs(
    type="object",
    _ref=os.environ.get("SCHEMA_REF"),
    x_kubernetes_preserve_unknown_fields=True,
    properties={"tags": tags},
)
definition = definitions.CustomResourceDefinition(
    "planters",
    metadata={"name": "planters.garden.example.com", "annotations": annotations},
    spec=definitions.CustomResourceDefinitionSpecArgs(
        group="garden.example.com",
        scope="Namespaced",
        names=definitions.CustomResourceDefinitionNamesArgs(kind="Planter", plural="planters"),
        versions=[
            definitions.CustomResourceDefinitionVersionArgs(
                name="v1",
                served=True,
                storage=True,
                schema=definitions.CustomResourceValidationArgs(open_apiv3_schema=root),
            )
        ],
    ),
    opts=in_cluster,
)
after_definition = pulumi.ResourceOptions(provider=provider, depends_on=[definition])

planter = crds.garden.v1.Planter(
    "herbs",
    metadata={"name": "herbs", "annotations": annotations},
    spec={
        "litres": 20,
        "light": "sun",
        "note": deployment.status.apply(lambda _: "deployed"),
        "front": [{"species": "basil"}],
        "drainage": {"holes": 4},
    },
    opts=after_definition,
)

k8s.apiextensions.CustomResource(
    "flowers",
    api_version="garden.example.com/v1",
    kind="Planter",
    metadata={"name": "flowers", "annotations": annotations},
    spec={"litres": 5},
    opts=after_definition,
)

schema = definition.spec.versions[0].schema.open_apiv3_schema

pulumi.export("image", deployment.spec.template.spec.containers[0].image)
pulumi.export("app", deployment.spec.selector.match_labels["app"])
pulumi.export("numberPort", service.spec.ports[0].target_port)
pulumi.export("namedPort", service.spec.ports[1].target_port)
pulumi.export("password", secret.data["password"])
pulumi.export("patched", patch.data["ours"])
pulumi.export("phase", namespace.status.phase)
pulumi.export("preserves", schema.x_kubernetes_preserve_unknown_fields)
pulumi.export("reference", schema.apply(lambda value: value._ref or ""))
pulumi.export("itemType", schema.apply(lambda value: value.properties["tags"].items["type"]))
pulumi.export("species", planter.spec.front[0].species)
pulumi.export("afterStatus", deployment.status.apply(lambda _: "deployed"))
