#!/usr/bin/env node
import { formatDiagnostic, internalFault } from "../../diagnostics/diagnostic.ts";
import { runProgram } from "./program.ts";

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : 2),
);
process.on("uncaughtException", (error) => {
  process.stderr.write(`${formatDiagnostic(internalFault(error))}\n`);
  process.exit(70);
});
process.exitCode = await runProgram(process.argv.slice(2));
