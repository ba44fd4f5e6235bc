declare const process: { platform: string };

/** A path as one word of a command line for cmd.exe. No path there holds a double quote. */
export function quoteWindowsPath(path: string): string {
    return /^[\w:./\\-]+$/.test(path) ? path : `"${path}"`;
}

/** A path as one word of a command line for this platform's shell. */
export function quotePath(path: string): string {
    if (process.platform === "win32") return quoteWindowsPath(path);
    return /^[\w:./-]+$/.test(path) ? path : `'${path.replace(/'/g, "'\\''")}'`;
}
