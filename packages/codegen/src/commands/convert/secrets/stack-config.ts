// A stack's config, through the user's `pulumi`. A value goes in on standard input, never on a command line.
import { execFile } from "node:child_process";
import { asObject, asText } from "../../../common/document.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import { MAX_BYTES } from "../../../sources/text/limits.ts";

function pulumiConfig(args: readonly string[], stack: string | undefined, value?: string): Promise<string> {
  const all = ["config", "--non-interactive", ...(stack === undefined ? [] : [`--stack=${stack}`]), ...args];
  return new Promise((resolve, reject) => {
    const child = execFile("pulumi", all, { maxBuffer: MAX_BYTES }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const said = error.code === "ENOENT" ? "there is no `pulumi` on PATH" : stderr.replace(/^error: /m, "").trim();
      const safe = value ? said.replaceAll(value, "…") : said;
      reject(
        failure(
          "secrets-failed",
          `Pulumi can't ${value === undefined ? "read" : "change"} the stack's config: ${safe.slice(0, 2000)}`,
        ),
      );
    });
    // Pulumi takes one line end off what it reads.
    child.stdin?.on("error", () => undefined).end(value === undefined ? "" : `${value}\n`);
  });
}

/** The values by their keys, without the project's name before each. */
export async function readStackConfig(stack: string | undefined): Promise<Map<string, string | undefined>> {
  const entries = Object.entries(asObject(JSON.parse(await pulumiConfig(["--json", "--show-secrets"], stack))));
  return new Map(entries.map(([key, entry]) => [key.slice(key.indexOf(":") + 1), asText(asObject(entry)["value"])]));
}

export const setSecret = (key: string, value: string, stack: string | undefined): Promise<string> =>
  pulumiConfig(["set", "--secret", "--", key], stack, value);
