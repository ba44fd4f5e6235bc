import type { Settings } from "../../driver/settings.ts";
import type { GeneratedFile } from "../../languages/shared/files.ts";
import type { TargetDescriptor } from "../../targets/descriptor.ts";
import type { Kind } from "../manifests/objects.ts";
import type { RecordedObject } from "./project/record.ts";
import type { ProjectOutput } from "./project/write.ts";

export interface ConvertOptions extends Settings {
  /** Where the project goes. Without it, the program is one file. */
  readonly folder?: string | undefined;
  /** The objects go into this part of the project, beside its main program. */
  readonly part?: string | undefined;
  /**
   * Set if these settings are the project's own, so that its SDK keeps all that they select. It has the kinds of the
   * objects that this run replaces, which may be gone from the schemas.
   */
  readonly extendsSdk?: readonly Kind[] | undefined;
  /** The run may drop the project's objects, and overwrite its user's edits. */
  readonly force?: boolean | undefined;
  /** The objects exist, and the program takes them over. */
  readonly adopt?: boolean | undefined;
  readonly namespace?: string | undefined;
  /** Field managers that are the user's own tools, and no controllers. */
  readonly ownManagers?: readonly string[] | undefined;
  /** Globs of what to leave out of a repository. */
  readonly skip?: readonly string[] | undefined;
  /** The one of a repository's environments that a Pulumi program is for. */
  readonly environment?: string | undefined;
  /** Globs on `GROUP/Kind`, of the kinds that may go without a schema. */
  readonly untyped?: readonly string[] | undefined;
  /** A broken constraint is an error. */
  readonly strict?: boolean | undefined;
  /** A value that Pulumi can't send as it is gets a warning, and no error. */
  readonly acceptLoss?: boolean | undefined;
  /** The inputs are values files of the one chart among the schemas. */
  readonly values?: boolean | undefined;
}

export interface Conversion {
  readonly descriptor: TargetDescriptor<object>;
  readonly objects: readonly RecordedObject[];
  /** The program's main file. */
  readonly program: GeneratedFile;
  /** Unset for a program that is printed. */
  readonly project: ProjectOutput | undefined;
}
