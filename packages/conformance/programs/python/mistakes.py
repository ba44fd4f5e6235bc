# A type checker must refuse each line that ends in "wrong", and no other.
import pulumi_kubernetes as k8s
from pulumi_kubernetes.apps.v1 import Deployment
from pulumi_kubernetes.core.v1 import ContainerArgs, ContainerArgsDict

ContainerArgs(name="web", image_pull_policy="Always")
ContainerArgs(name="web", image_pul_policy="Always")  # wrong
ContainerArgs(name="web", ports=[{"container_port": "80"}])  # wrong
ContainerArgs(name=80)  # wrong
ContainerArgs(image="nginx")  # wrong
good: ContainerArgsDict = {"name": "web", "ports": [{"container_port": 80}]}
misspelt: ContainerArgsDict = {"name": "web", "imag": "nginx"}  # wrong
mistyped: ContainerArgsDict = {"name": "web", "tty": "yes"}  # wrong
web = Deployment("web", spec={"selector": {}, "template": {"spec": {"containers": [good, ContainerArgs(name="log")]}}})
Deployment("web", spec={"selector": {}, "template": {"spec": {"containers": [{"name": "a", "imag": "b"}]}}})  # wrong
Deployment("web", spec={"selector": {}, "template": {"spec": {"containers": [{"name": "a", "tty": "b"}]}}})  # wrong
Deployment("web", specc=None)  # wrong
web.spec.apply(lambda spec: spec.replicas)
web.spec.apply(lambda spec: spec.replica)  # wrong
k8s.core.v1.Secrt("web")  # wrong
