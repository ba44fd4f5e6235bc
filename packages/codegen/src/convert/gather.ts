// From the inputs of `convert` to the objects that the program makes, with the SDKs that it makes them through.
import type { Reporter } from "../diagnostics/reporter.ts";
import { kindId } from "../ir/schema-nodes.ts";
import type { ChartSchema, SchemaDocument } from "../ir/schema.ts";
import type { Language } from "../targets/index.ts";
import { adoptable } from "./adopt/choose.ts";
import { adopted, scaledBy } from "./adopt/fields.ts";
import { explainHandOver, withoutFormerManagers } from "./adopt/hand-over.ts";
import type { Comments } from "./comments.ts";
import { Constraints } from "./constraints.ts";
import { withoutOtherHooks } from "./hooks.ts";
import { withoutRepeats } from "./identity.ts";
import { findResource } from "./kinds.ts";
import { type KubernetesObject, metadataText, objectsOf, readManifests, resourceIdOf } from "./objects.ts";
import type { ConvertOptions } from "./options.ts";
import { withoutServerMetadata } from "./prepare.ts";
import { chartArgument, onlyChart, releasesOf } from "./releases.ts";
import { SchemaIndex } from "./schema-index.ts";
import { type ChosenSdks, chooseSdks, ownCrds, schemasFor } from "./sdks.ts";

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
  reporter: Reporter,
): Promise<Gathered> {
  const { folder, namespace, cluster, timeout, onProgress, strict, ownManagers: trusted = [] } = options;
  const { documents, comments } = await readManifests(paths, { namespace, cluster, timeout, onProgress }, reporter);
  const manifests = options.values ? [] : objectsOf(documents, reporter);
  const crds = ownCrds(manifests, reporter);
  const projectFolder = folder ?? options.projectFolder;
  const given = await schemasFor(manifests, crds.values(), { ...options, projectFolder }, reporter);
  await reporter.throwIfErrors();

  const chart = options.values ? onlyChart(given) : undefined;
  const address = chart && chartArgument(chart, options.inputs ?? [], projectFolder);
  const chosen = chart
    ? releasesOf(documents, chart.name, reporter).map((one) => ({ ...one, fields: { ...one.fields, chart: address } }))
    : chosenFrom(manifests, options, reporter);
  const project = folder === undefined ? undefined : { moreCrds: [...crds.values()], keeps: options.extendsSdk };
  const sdks = await chooseSdks(chosen, given, language, options, project, reporter);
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

  const constraints = new Constraints(index, (message, origin) =>
    reporter.report(strict ? "invalid-object" : "broken-constraint", message, origin),
  );
  for (const object of objects) {
    if (chart) constraints.check(object.fields["values"], chart.values, "values", object.origin);
    else constraints.checkObject(object);
  }
  return { ...sdks, objects, manifests, index, comments, crds, chart, isClusterWide };
}
