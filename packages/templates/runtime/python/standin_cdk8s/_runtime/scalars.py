"""The classes of enums and unions."""

from collections.abc import Iterator
from typing import Any, ClassVar

from .crossing import Crossing


class _Members(type):
    __members__: dict[str, "Member"]

    def __iter__(cls) -> Iterator["Member"]:
        return iter(cls.__members__.values())

    def __len__(cls) -> int:
        return len(cls.__members__)

    def __getitem__(cls, name: str) -> "Member":
        return cls.__members__[name]

    def __call__(cls, value: Any) -> Any:
        if not isinstance(value, cls) and value not in cls.__members__:
            raise ValueError(f"{value!r} is not a valid {cls.__name__}")
        return value if isinstance(value, cls) else cls.__members__[value]


class Member(Crossing, metaclass=_Members):
    """It acts as a member of an `enum.Enum`, which jsii would not pass to cdk8s. As with jsii, its value is its own name."""

    name: str
    value: str
    _sent: Any

    def _wire(self) -> Any:
        return self._sent

    def __deepcopy__(self, memo: Any) -> "Member":
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


def enum_class(module: str, name: str, *members: tuple[str, Any]) -> type:
    made: Any = _Members(name, (Member,), {"__module__": module, "__members__": {}})
    for member_name, sent in members:
        member = made.__members__[member_name] = object.__new__(made)
        vars(member).update(name=member_name, value=member_name, _sent=sent)
        setattr(made, member_name, member)
    enum: type = made
    return enum


_SCALARS: dict[str, tuple[type, ...]] = {"str": (str,), "number": (int, float), "bool": (bool,)}


def is_scalar(value: Any, scalars: str) -> bool:
    """`scalars` is one or more of str, number and bool, joined by `|`."""
    allowed = tuple(python for scalar in scalars.split("|") for python in _SCALARS[scalar])
    return bool in allowed if isinstance(value, bool) else isinstance(value, allowed)


class Choice(Crossing):
    _scalars: ClassVar[str]

    def __init__(self, value: Any) -> None:
        self.value = value

    def _wire(self) -> Any:
        return self.value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Choice) and self.value == other.value

    def __hash__(self) -> int:
        return hash(self.value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.value!r})"


def choice_class(module: str, name: str, scalars: str) -> type:
    def maker(scalar: str) -> Any:
        def make(cls: type[Choice], value: Any) -> Choice:
            if not is_scalar(value, scalar):
                raise TypeError(f"the value must be {scalar}, and not {type(value).__name__}")
            return cls(value)

        return classmethod(make)

    words = {"str": "string", "number": "number", "bool": "boolean"}
    makers = {f"from_{words[scalar]}": maker(scalar) for scalar in scalars.split("|")}
    return type(name, (Choice,), {"__module__": module, "_scalars": scalars, **makers})
