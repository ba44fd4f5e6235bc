"""The helpers of the published SDK that other packages use."""

import os
from collections.abc import Callable
from typing import Optional, TypeVar

import pulumi

_Number = TypeVar("_Number", int, float)


def get_env(*names: str) -> Optional[str]:
    """The first of these environment variables that is set."""
    return next((os.environ[name] for name in names if name in os.environ), None)


def get_env_bool(*names: str) -> Optional[bool]:
    """Like get_env, for the spellings of a boolean that the provider takes."""
    text = get_env(*names)
    if text in ("1", "t", "T", "true", "True", "TRUE"):
        return True
    return False if text in ("0", "f", "F", "false", "False", "FALSE") else None


def _parse(convert: Callable[[str], _Number], text: Optional[str]) -> Optional[_Number]:
    try:
        return convert(text or "")
    except ValueError:
        return None


def get_env_int(*names: str) -> Optional[int]:
    return _parse(int, get_env(*names))


def get_env_float(*names: str) -> Optional[float]:
    return _parse(float, get_env(*names))


def get_version() -> str:
    """The version of the provider plugin that this SDK asks for."""
    return "0.0.0"


def get_plugin_download_url() -> Optional[str]:
    return None


def get_resource_opts_defaults() -> pulumi.ResourceOptions:
    return pulumi.ResourceOptions(version=get_version())


def get_invoke_opts_defaults() -> pulumi.InvokeOptions:
    return pulumi.InvokeOptions(version=get_version())
