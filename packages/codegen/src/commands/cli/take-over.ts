import { failure } from "../../diagnostics/diagnostic.ts";
import { withConnection } from "../../sources/cluster/connection.ts";
import { networkOf } from "../../sources/network/network.ts";
import { type TakeOver, takingOver } from "../convert/adopt/take-over.ts";
import { describeIdentity } from "../manifests/identity.ts";
import { RECORD_FILE, readRecord } from "../convert/project/record.ts";
import { type CommandHandler, count } from "./terminal.ts";

const command: CommandHandler = async (_operands, { cluster, namespace, timeout }, { reporter, onProgress }) => {
  const record = readRecord(".");
  if (!record)
    throw failure("usage", `run take-over in a project that convert --adopt wrote; there is no ${RECORD_FILE} here`);
  const counts: Record<TakeOver, number> = { passed: 0, already: 0, missing: 0 };
  const context = typeof cluster === "string" ? cluster : undefined;
  await withConnection(context, networkOf(timeout, onProgress), async (connection) => {
    const takeOver = takingOver(connection, namespace ?? connection.namespace);
    for (const object of record.objects.filter(({ adoptedFrom }) => adoptedFrom)) {
      const outcome = await takeOver(object);
      counts[outcome]++;
      if (outcome === "missing")
        reporter.report(
          "live-object",
          `${describeIdentity(object)} is not in this cluster, so an update would create it`,
        );
    }
  });
  if (counts.missing > 0 && counts.passed + counts.already === 0)
    throw failure(
      "cluster-failed",
      "this cluster has none of the adopted objects; check the context and the namespace",
    );
  return {
    exitCode: 0,
    summary: `the fields of ${count(counts.passed, "object")} passed to Pulumi, and it had those of ${counts.already} already\n`,
    data: counts,
  };
};

export default command;
