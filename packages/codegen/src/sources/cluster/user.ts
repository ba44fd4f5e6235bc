// Who a request says it is, by kubectl's rules.
import { readFileSync } from "node:fs";
import { causeOf } from "../../diagnostics/diagnostic.ts";
import { type Access, basicAuthorization } from "../network/http.ts";
import type { Network } from "../network/network.ts";
import { faultOfPlugin, runPlugin } from "./exec-plugin.ts";
import type { Context, Credential, Entry, User } from "./kubeconfig-types.ts";
import { pathIn, refusal } from "./kubeconfig.ts";

/** The message leaves out the path, in case the content was pasted where its path belongs. */
function readSetting(entry: Entry<unknown>, key: string, path: string): string {
  try {
    return readFileSync(pathIn(entry, path), "utf8");
  } catch (error) {
    throw refusal(entry, `can't read the file that ${key} names: ${causeOf(error)}`);
  }
}

/** A certificate or a key, which is given as a file or as data. */
export function pemOf<Key extends string>(
  entry: Entry<{ readonly [Name in Key | `${Key}-data`]?: string | null }>,
  key: Key,
): string | undefined {
  const [path, data] = [entry[key], entry[`${key}-data`]] as (string | null | undefined)[];
  if (path && data) throw refusal(entry, `${key} and ${key}-data are both set`);
  const pem = path ? readSetting(entry, key, path) : data ? Buffer.from(data, "base64").toString() : undefined;
  if (pem !== undefined && !pem.includes("-----BEGIN ")) throw refusal(entry, `${key} is not in PEM format`);
  return pem;
}

export function checkUser(user: Entry<User>): void {
  const faults = [
    user.token && (user.username || user.password) && "a user can't have both a token and a password",
    user.exec && user["auth-provider"] && "a user can't have both exec and an auth-provider",
    !user.as && Object.keys(impersonation(user)).length > 0 && "as-groups, as-uid and as-user-extra need as",
    user.exec && faultOfPlugin(user.exec),
  ];
  const fault = faults.find(Boolean);
  if (fault) throw refusal(user, fault);
}

export function impersonation(user: User): NonNullable<Access["headers"]> {
  const escape = (key: string): string => key.replace(/[^\w!#$&'*+.^`|~-]/gu, encodeURIComponent);
  const extras = Object.entries(user["as-user-extra"] ?? {}).map(
    ([key, values]) => [`extra-${escape(key)}`, values] as const,
  );
  const given = [["user", user.as], ["uid", user["as-uid"]], ["group", user["as-groups"]], ...extras] as const;
  return Object.fromEntries(given.flatMap(([name, value]) => (value?.length ? [[`impersonate-${name}`, value]] : [])));
}

/** A token file that can be read goes before the token beside it. */
function tokenOf(user: Entry<User>): string | undefined {
  const { token, tokenFile } = user;
  if (!tokenFile) return token || undefined;
  try {
    const stored = readSetting(user, "tokenFile", tokenFile).trim();
    if (stored === "") throw refusal(user, "the file that tokenFile names is empty");
    return stored;
  } catch (error) {
    if (token) return token;
    throw error;
  }
}

/** A refresh token may be good for one use, and codegen stores no credential. So refreshing is left to kubectl. */
function tokenOfProvider(user: Entry<User>): string | undefined {
  const provider = user["auth-provider"];
  if (!provider) return undefined;
  if (provider.name !== "oidc")
    throw refusal(user, "of the auth providers only oidc is left in kubectl; use an exec plugin");
  const token = provider.config?.["id-token"] ?? "";
  const expiry = /"exp"\s*:\s*(\d+)/.exec(Buffer.from(token.split(".")[1] ?? "", "base64url").toString())?.[1];
  if (Number(expiry) * 1000 > Date.now()) return token;
  throw refusal(user, "the oidc id-token is missing or has expired; run `kubectl version` to refresh it");
}

export async function credentialOf(
  context: Context,
  authority: string | undefined,
  network: Network,
): Promise<Credential> {
  const { user } = context;
  const cert = pemOf(user, "client-certificate");
  const key = cert && pemOf(user, "client-key");
  if (cert && !key) throw refusal(user, "a client certificate needs client-key or client-key-data");
  const provided = tokenOfProvider(user);
  const token = tokenOf(user);
  if (token && user.username) throw refusal(user, "a user can't have both a token and a password");
  const basic = user.username ? basicAuthorization(user.username, user.password ?? "") : undefined;
  const authorization = basic ?? ((token ?? provided) && `Bearer ${token ?? provided}`);
  return user.exec && !authorization && !cert ? runPlugin(context, authority, network) : { authorization, cert, key };
}
