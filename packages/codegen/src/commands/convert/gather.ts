// From the inputs of `convert` to the objects that the program makes, with the SDKs that it makes them through.
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Run } from "../../driver/run/run.ts";
import type { Language } from "../../runtimes/index.ts";
import { kindId } from "../../schema/ir/nodes.ts";
import type { ChartSchema } from "../../schema/ir/chart.ts";
import type { SchemaDocument } from "../../schema/ir/schema.ts";
import { adoptable } from "./adopt/choose.ts";
import { adopted, scaledBy } from "./adopt/fields.ts";
import { explainHandOver, withoutFormerManagers } from "./adopt/hand-over.ts";
import { reportFaults, reportValuesFaults } from "./faults.ts";
import { withoutOtherHooks } from "./hooks.ts";
import { findResource } from "./kinds.ts";
import type { Comments } from "../manifests/comments.ts";
import { ownCrds } from "../manifests/crds.ts";
import { withoutRepeats } from "../manifests/identity.ts";
import { type KubernetesObject, metadataText, objectsOf, readManifests, resourceIdOf } from "../manifests/objects.ts";
import { withoutServerMetadata } from "../manifests/prepare.ts";
import { SchemaIndex } from "../manifests/schema-index.ts";
import { mergedValues, onlyChart } from "../manifests/values.ts";
import type { ConvertOptions } from "./options.ts";
import { chartArgument, releaseOf } from "./releases.ts";
import { type ChosenSdks, chooseSdks, schemasFor } from "./sdks.ts";

export interface Gathered extends ChosenSdks {
  readonly objects: readonly KubernetesObject[];
  /** All that the inputs have, with what was left out. */
  readonly manifests: readonly KubernetesObject[];
  readonly index: SchemaIndex;
  readonly comments: Comments;
  /** The CRDs among the manifests. */
  readonly crds: ReadonlyMap<KubernetesObject, SchemaDocument>;
  readonly chart: ChartSchema | undefined;
  readonly isClusterWide: (object: KubernetesObject) => boolean;
}

function chosenFrom(
  manifests: readonly KubernetesObject[],
  options: ConvertOptions,
  reporter: Reporter,
): KubernetesObject[] {
  const { adopt = false, ownManagers = [], namespace } = options;
  const live = manifests.find((object) => metadataText(object, "uid"));
  if (live && !adopt) {
    const message = "this object is from a cluster, where creating it again fails; --adopt takes objects over";
    reporter.report("live-object", message, live.origin);
  }
  const objects = withoutOtherHooks(
    adopt ? withoutFormerManagers(adoptable(manifests, ownManagers, reporter), reporter) : manifests,
    adopt,
    reporter,
  );
  if (adopt) explainHandOver(objects, manifests, namespace, reporter);
  return objects;
}

export async function gather(
  paths: readonly string[],
  language: Language,
  options: ConvertOptions,
  run: Run,
): Promise<Gathered> {
  const { reporter } = run;
  const { folder, namespace, cluster, timeout, strict, ownManagers: trusted = [] } = options;
  const { documents, comments } = await readManifests(
    paths,
    { namespace, cluster, timeout, readsComments: true, mayBeEmpty: options.values },
    run,
  );
  const manifests = options.values ? [] : objectsOf(documents, reporter);
  const crds = ownCrds(manifests, reporter);
  const projectFolder = folder ?? options.projectFolder;
  const given = await schemasFor(manifests, crds.values(), { ...options, projectFolder }, run);
  await reporter.throwIfErrors();

  const chart = options.values ? onlyChart(given) : undefined;
  const address = chart && chartArgument(chart, options.inputs ?? [], projectFolder);
  const values = chart && mergedValues(documents, paths.at(-1) ?? "", reporter);
  const release = chart && values && releaseOf(values, chart.name);
  if (chart && values) await reportValuesFaults(chart, values, options.acceptLoss ?? false, reporter);
  const chosen = release
    ? [{ ...release, fields: { ...release.fields, chart: address } }]
    : chosenFrom(manifests, options, reporter);
  const project = folder === undefined ? undefined : { moreCrds: [...crds.values()], keeps: options.extendsSdk };
  const sdks = await chooseSdks(chosen, given, language, options, project, run);
  const index = new SchemaIndex(sdks.schemas);

  const customKinds = new Set(sdks.schemas.crd.flatMap(({ kinds }) => kinds.map(kindId)));
  const isScaled = scaledBy(options.adopt ? manifests : []);
  const ownPart = (object: KubernetesObject): KubernetesObject =>
    options.adopt && !chart
      ? adopted(object, {
          index,
          isCustom: customKinds.has(resourceIdOf(object)),
          isScaled: isScaled(object),
          trusted,
          reporter,
        })
      : object;
  const isClusterWide = (object: KubernetesObject): boolean =>
    findResource(sdks.sdks, object)?.resource.apiKind?.scope === "cluster";
  const objects = withoutRepeats(
    chosen.map((one) => withoutServerMetadata(ownPart(one), reporter)),
    isClusterWide,
    reporter,
  );

  if (!chart) reportFaults(objects, sdks, strict ?? false, reporter);
  return { ...sdks, objects, manifests, index, comments, crds, chart, isClusterWide };
}
