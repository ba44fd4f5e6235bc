// What the builder of each language takes and gives.

/** Generated SDKs, by name. One named `kubernetes` is the base; without it, the published SDK is. */
export type SdkFolders = Readonly<Record<string, string>>;

/** Programs, by a name of lower-case letters and digits, in the form that `codegen convert` prints. */
export type Programs = Readonly<Record<string, string>>;

/** The command that runs a workspace's programs. It takes a mode (`mocks`, `preview` or `engine`) and a program's name. */
export type Driver = readonly [command: string, ...args: string[]];
