/** Written by the build. */
declare module "*/dist/catalog.js" {
  export const names: readonly string[];
  export const folders: Readonly<Record<string, () => Promise<{ default: Record<string, (view: object) => string> }>>>;
}
