import copy
import json
import pickle
from typing import Any

import pulumi
import pulumi_nets as nets

net = nets.shop.v1.Net(
    "net",
    spec={
        "selector": {"match_expressions": [{"key": "fish", "operator": "In", "values": ["cod"]}]},
        "probe": {"port": 80},
        "volume": {"name": "ropes", "items": [{"key": "a", "path": "b"}]},
    },
)


def describe(spec: Any) -> str:
    copies = [copy.deepcopy(spec), pickle.loads(pickle.dumps(spec))]
    return repr([(one.selector.match_expressions[0].values, one.probe.port, one.volume.items[0].key) for one in copies])


def dumped(specs: Any) -> str:
    return json.dumps(specs[0], sort_keys=True)


pulumi.export("fields", net.spec.apply(describe))
pulumi.export("dumped", pulumi.Output.all(net.spec).apply(dumped))
