// Faults of the file system and of the process, for a run of the built command.
export const DISK_FULL =
  'throw Object.assign(new Error("ENOSPC: no space left on device, write"), { syscall: "write" })';

const FAULTS = {
  kill: 'process.kill(process.pid, "SIGKILL")',
  suspend: '{ fs.appendFileSync("suspended", String(process.pid)); process.kill(process.pid, "SIGSTOP"); }',
  "full after opening": `{ real(args[0], ""); ${DISK_FULL} }`,
  bug: "null.bug",
  "late bug": "setImmediate(() => null.bug)",
};

/** Node flags that make the nth call of a file function meet one of those faults, or a full disk. Only calls on `path` count. */
export function sabotage(name, nth, how, path = "") {
  const act = FAULTS[how] ?? DISK_FULL;
  const source = `import fs from "node:fs"; import module from "node:module"; const real = fs.${name}; let calls = 0;
    fs.${name} = (...args) => { if (String(args[0]).includes(${JSON.stringify(path)}) && ++calls === ${nth}) ${act}; return real(...args); }; module.syncBuiltinESMExports();`;
  return { node: ["--import", `data:text/javascript,${encodeURIComponent(source)}`] };
}
