import pulumi
import pulumi_kubernetes as k8s

labels = {"app": "web"}

web = k8s.apps.v1.Deployment(
    "web",
    spec={
        "selector": {"match_labels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "web", "image": "nginx"}]}},
    },
)

pulumi.export("image", web.spec.template.spec.containers[0].image)
