"""How our values reach cdk8s, as in a JSON patch or a Helm's values.

jsii carries by value only the types of its own assemblies, and it drops a None. Anything else goes as a reference, which
JSON, YAML and cdk8s's resolvers each ask for its data.
"""

from typing import Any, ClassVar, cast

import jsii

# Stands for a null in plain data.
MARK = "\0null\0"


class _Serializable:
    __jsii_type__ = "cdk8s.IAnyProducer"

    @jsii.member(jsii_name="toJSON")
    def _as_json(self, *key: str) -> Any: ...

    @jsii.member(jsii_name="resolve")
    def _resolved(self) -> Any: ...


class Crossing:
    __jsii_type__ = None
    __jsii_ifaces__ = (_Serializable,)

    def _wire(self) -> Any:
        raise NotImplementedError

    def _as_json(self, *key: str) -> Any:
        return with_nulls(self._wire())

    def _resolved(self) -> Any:
        return self._as_json()


class Null(Crossing):
    # Set while cdk8s copies data that comes back to us.
    is_marked: ClassVar[bool] = False

    def _wire(self) -> Any:
        return MARK

    def _as_json(self, *key: str) -> Any:
        if Null.is_marked:
            return MARK
        # Only JSON.stringify passes a key. It would drop a None, and writes null for a number that is too large.
        return 10**400 if key else None

    def __bool__(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return other is None or isinstance(other, Null)

    def __hash__(self) -> int:
        return hash(None)

    def __repr__(self) -> str:
        return "NULL"


def with_nulls(value: Any) -> Any:
    """Each null is an object of its own, since one in two places would be written as a YAML alias."""
    if isinstance(value, list):
        return [with_nulls(item) for item in cast(Any, value)]
    if isinstance(value, dict):
        return {key: with_nulls(item) for key, item in cast(Any, value).items()}
    return Null() if value == MARK else value


NULL: Any = Null()
