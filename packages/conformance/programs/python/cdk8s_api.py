"""Prints the public names of the modules that are named, each class with its members and its keyword arguments.

With --stubs, they are read from the stubs instead.
"""

import ast
import importlib
import inspect
import json
import sys
from pathlib import Path
from typing import Any


def keywords(function: Any) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [f"({one.name})" for one in parameters if one.kind is one.KEYWORD_ONLY]


def at_run_time(name: str) -> dict[str, list[str]]:
    module = importlib.import_module(name)
    classes = {one: getattr(module, one) for one in module.__all__ if inspect.isclass(getattr(module, one))}
    api: dict[str, list[str]] = {}
    for own, value in classes.items():
        members = getattr(value, "__members__", None)
        arguments = [] if members else keywords(value if "__signature__" in vars(value) else value.__init__)
        api[own] = [*(members or (one for one in dir(value) if not one.startswith("_"))), *arguments]
        if hasattr(value, "from_string") or hasattr(value, "from_number"):
            api[own].append("value")
    return api


def in_stub(name: str) -> dict[str, list[str]]:
    api: dict[str, list[str]] = {}
    for node in ast.parse(Path(*name.split("."), "__init__.pyi").read_text()).body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Name):
            api[ast.unparse(node.targets[0])] = api[node.value.id]
        if not isinstance(node, ast.ClassDef):
            continue
        members = api[node.name] = []
        for member in node.body:
            if isinstance(member, ast.FunctionDef):
                is_constructor = member.name == "__init__"
                members += [f"({one.arg})" for one in member.args.kwonlyargs] if is_constructor else [member.name]
            elif isinstance(member, (ast.Assign, ast.AnnAssign)):
                members.append(ast.unparse(member.targets[0] if isinstance(member, ast.Assign) else member.target))
    return api


sys.path.insert(0, ".")
read = in_stub if sys.argv[1] == "--stubs" else at_run_time
print(json.dumps({name: read(name) for name in sys.argv[1:] if name != "--stubs"}))
