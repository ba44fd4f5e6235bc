import decamelize from "decamelize";
import { memoized } from "../../common/collections.ts";
import { type ConstantRules, DEVICE_NAMES } from "../shared/identifiers.ts";
import { KEYWORDS } from "./keywords.ts";

/** `hostIPC` gives `host_ipc`, `openAPIV3Schema` gives `open_apiv3_schema`, and `podIPs` gives `pod_ips`. */
export const snakeCase = (identifier: string): string =>
  identifier.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z](?!s(?![a-z]))[a-z])/g, "_").toLowerCase();

/** The name that jsii gives in Python to a member of TypeScript's. It keeps the binary units whole. */
export const jsiiName: (member: string) => string = memoized((member: string) => {
  const name = decamelize(member.replace(/(?<![A-Z])([KMG]i)B(?![a-z])/g, "$1b"));
  return KEYWORDS.includes(name) ? `${name}_` : name;
});

export const CONSTANT_RULES: ConstantRules = {
  language: "python",
  reserved: ["None", "True", "False"],
  respell: (name) => snakeCase(name).toUpperCase(),
};

export interface Distribution {
  /** The name that pip installs. */
  readonly name: string;
  /** The name that a program imports. */
  readonly module: string;
}

export function distribution(name: string): Distribution {
  const module = name.toLowerCase().replace(/[.-]+/g, "_");
  return { name, module: KEYWORDS.includes(module) ? `${module}_` : module };
}

/** A name that can be imported, and that any file system takes for a folder. */
export function moduleName(label: string): string {
  const name = label.replace(/\W/g, "_").replace(/^(?:\d|_|$)/, "n$&");
  return KEYWORDS.includes(name) || DEVICE_NAMES.includes(name.toLowerCase()) ? `${name}_` : name;
}
