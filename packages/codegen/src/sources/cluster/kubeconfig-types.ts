// The parts of a kubeconfig that reach a request. To kubectl, a null or empty value is an absent one.
type Maybe<T> = { readonly [Key in keyof T]?: T[Key] | null };

export type Cluster = Maybe<{
  server: string;
  "tls-server-name": string;
  "insecure-skip-tls-verify": boolean;
  "certificate-authority": string;
  "certificate-authority-data": string;
  "proxy-url": string;
  "disable-compression": boolean;
  extensions: readonly { name?: string; extension?: unknown }[];
}>;

export type ExecPlugin = Maybe<{
  command: string;
  args: readonly string[];
  env: readonly Maybe<{ name: string; value: string }>[];
  apiVersion: string;
  installHint: string;
  interactiveMode: string;
  provideClusterInfo: boolean;
}>;

export type User = Maybe<{
  token: string;
  tokenFile: string;
  username: string;
  password: string;
  "client-certificate": string;
  "client-certificate-data": string;
  "client-key": string;
  "client-key-data": string;
  as: string;
  "as-uid": string;
  "as-groups": readonly string[];
  "as-user-extra": Readonly<Record<string, readonly string[]>>;
  "auth-provider": Maybe<{ name: string; config: Readonly<Record<string, string | null>> }>;
  exec: ExecPlugin;
}>;

/** An entry, and the file that its paths are relative to. */
export type Entry<T> = T & { readonly file: string };

export interface Context {
  readonly namespace?: string | undefined;
  readonly cluster: Entry<Cluster>;
  readonly user: Entry<User>;
}

export interface Credential {
  readonly authorization?: string | undefined;
  readonly cert?: string | undefined;
  readonly key?: string | undefined;
}
