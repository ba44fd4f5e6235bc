"""Runs one program: against the engine, or under mocks, where it prints the requests and outputs as one line of JSON."""

import asyncio
import json
import os
import runpy
import sys
from pathlib import Path

import pulumi
from google.protobuf import json_format
from pulumi.runtime import mocks, settings, stack

mode, name = sys.argv[1:]
folder = Path(__file__).parent
result = {"requests": [], "calls": [], "outputs": {}, "options": {}}


def load():
    runpy.run_path(str(folder / "programs" / f"{name}_program.py"), run_name="__main__")


class Mocks(pulumi.runtime.Mocks):
    def new_resource(self, args):
        given = args.resource_id or ""
        request = {"type": args.typ, "name": args.name, "inputs": args.inputs, "provider": args.provider or ""}
        result["requests"].append({**request, "id": given})
        # The kind Status has a text for its status.
        is_absent = (mode == "preview" and not given) or ":Status" in args.typ
        status = {} if is_absent else {"status": {"phase": "Active", "observedGeneration": 1}}
        # STORED holds fields that the server has in place of those that were sent.
        stored = json.loads(os.environ.get("STORED", "{}"))
        return given or f"{args.name}-id", {**args.inputs, **status, **stored}

    def call(self, args):
        # ANSWERS holds the objects of each manifest by its text, and those of the other functions by their tokens.
        result["calls"].append({"token": args.token, "inputs": args.args, "provider": args.provider or ""})
        return {"result": json.loads(os.environ["ANSWERS"])[args.args.get("text", args.token)]}


class Monitor(mocks.MockMonitor):
    def RegisterResource(self, request):
        result["options"][f"{request.type} {request.name}"] = {
            "version": request.version,
            "aliases": sorted({alias.spec.type for alias in request.aliases} | set(request.aliasURNs)),
            "additionalSecretOutputs": list(request.additionalSecretOutputs),
            "ignoreChanges": list(request.ignoreChanges),
            "remote": request.remote,
        }
        # The mocks drop null fields. With SERIALIZED set, the arguments are also given as the engine would get them.
        if "SERIALIZED" in os.environ:
            result.setdefault("serialized", {})[request.name] = json_format.MessageToJson(request.object)
        return super().RegisterResource(request)


async def describe(value):
    output = pulumi.Output.from_input(value)
    facts = {"known": await output.is_known(), "secret": await output.is_secret()}
    return {**facts, "value": await output.future()} if facts["known"] else facts


def as_json(value):
    return {"text": value.text} if isinstance(value, pulumi.StringAsset) else type(value).__name__


async def under_mocks():
    mocked = Mocks()
    pulumi.runtime.set_mocks(mocked, "project", "stack", mode == "preview", monitor=Monitor(mocked))
    try:
        load()
        await stack.wait_for_rpcs()
        for key, value in settings.get_root_resource().outputs.items():
            result["outputs"][key] = await describe(value)
    except Exception as error:  # noqa: BLE001
        result["error"] = f"{type(error).__name__}: {error}"
    print(json.dumps(result, default=as_json))


async def against_engine():
    env = os.environ
    pulumi.runtime.configure(
        pulumi.runtime.Settings(
            project=env["PULUMI_PROJECT"],
            stack=env["PULUMI_STACK"],
            monitor=env["PULUMI_MONITOR"],
            engine=env["PULUMI_ENGINE"],
            dry_run=env["PULUMI_DRY_RUN"] == "true",
            parallel=8,
            organization="organization",
        )
    )
    await pulumi.runtime.run_in_stack(load)


asyncio.run(against_engine() if mode == "engine" else under_mocks())
