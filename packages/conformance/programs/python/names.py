# Sends one object in the class form and in the dict form, with each spelling of its keys, and reads it back.
from typing import Any

import pulumi
import pulumi_names.lambda_.v1 as names

data: dict[str, Any] = {"snake_key": {"camelKey": [{"time_to_live": 1}]}}
spec = names.NoneSpecArgs(
    from_="a",
    self_="b",
    none=True,
    int=1,
    str="c",
    after=2,
    items=[3],
    keys="d",
    get="e",
    max_age_=4,
    max_age=5,
    n3d=True,
    private="f",
    ref="g",
    ref_="h",
    empty="i",
    mode=names.NoneSpecMode.ABC,
    level=names.NoneSpecLevel.MINUS1,
    by_name={"time_to_live": names.NoneSpecByNameArgs(time_to_live=6)},
    free_form=data,
    extras=[{"known_key": 7, "other_key": 8, "otherKey": {"a_b": 9}}],
)
first = names.NoneResource("classes", spec=spec, opts_="j", str="k", args=["l"], id_="m", more_keys={"a_b": 1})

top: dict[str, Any] = {"opts_": "j", "str": "k", "args": ["l"], "id_": "m", "more_keys": {"a_b": 1}}
python_keys: Any = {**vars(spec), "by_name": {"time_to_live": {"time_to_live": 6}}}
names.NoneResource("python keys", spec=python_keys, **top)

mixed: Any = {key: value for key, value in python_keys.items() if key not in ("from_", "max_age_", "by_name")}
mixed.update({"from": "a", "maxAge": 4, "byName": {"time_to_live": {"timeToLive": 6}}})
names.NoneResource("wire keys", spec=mixed, **top)

names.NoneResource("from an output", spec=first.spec.apply(lambda value: python_keys | value), **top)

pulumi.export("integers", first.spec.apply(lambda value: repr((value.int, value.items, value.max_age_, value.max_age))))
pulumi.export("map", first.spec.by_name["time_to_live"].time_to_live)
pulumi.export("freeForm", first.spec.free_form)
pulumi.export("open", first.spec.extras[0].apply(lambda extra: [extra.known_key, extra["otherKey"]]))
