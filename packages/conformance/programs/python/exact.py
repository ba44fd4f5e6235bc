# Reads back integers, and outputs whose fields have the names of a dict's methods.
import copy
import json
import pickle
from typing import Any

import pulumi
import pulumi_kubernetes as k8s
import pulumi_silos.farm.v1 as farm

mill = farm.Mill(
    "mill",
    age=1,
    quota=2,
    spec={
        "weights": [3],
        "loads": {"rye": 4},
        "gate": 5,
        "gates": [6, "7"],
        "loft": {"floors": [8], "hatch": 9},
        "store": {"sack_count": 10, "items": ["a"], "values": ["b"], "keys": 11, "get": "c", "copy": False},
    },
)
spec: pulumi.Output[Any] = mill.spec
service = k8s.core.v1.Service("door", spec={"ports": [{"port": 80, "target_port": 8080}]})
door: pulumi.Output[Any] = service.spec
numbers = [mill.age, mill.quota, spec.weights, spec.loads, spec.gate, spec.gates, spec.loft.floors, spec.loft.hatch]
pulumi.export("integers", pulumi.Output.all(*numbers, door.ports[0].target_port).apply(repr))


def fields(store: Any) -> str:
    return repr((store.items, store.values, store.keys, store.get, store.copy))


# In this one, each such field is absent.
bare: pulumi.Output[Any] = farm.Mill("bare", spec={"store": {"sack_count": 10}}).spec
for name, store in {"full": spec.store, "bare": bare.store}.items():
    results = {
        "fields": store.apply(fields),
        "lifted": store.items.apply(repr),
        "all": pulumi.Output.all(store).apply(lambda known: known[0]),
        "dumps": store.apply(json.dumps).apply(json.loads),
        "indented": store.apply(lambda known: json.loads(json.dumps(known, indent=2))),
        "jsonDumps": pulumi.Output.json_dumps(store).apply(json.loads),
        "methods": store.apply(lambda known: {key: known.get(key) for key, _ in known.copy().items()}),
        "copied": store.apply(copy.deepcopy).apply(fields),
        "pickled": store.apply(lambda known: fields(pickle.loads(pickle.dumps(known)))),
    }
    pulumi.export(name, results)
pulumi.export("exported", spec.store)
farm.Mill("again", spec=spec)

try:
    farm.Mill("rounded", spec=farm.MillSpecArgs(weights=[2**53 + 1]))
except ValueError as error:
    pulumi.export("rounded", str(error))
