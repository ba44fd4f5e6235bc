const DECLARATION =
  /^(?:export (?:interface|type|const|class)|type|func|var|class|public (?:final class|enum|class)|(?:data|enum) class) (\w+)/gm;
/** A constant of an enum, in any of the languages. */
const CONSTANT = /^(?:\s+|const )([A-Z]\w*)(?: *=|:|\() ?(?:pulumi\.\w+\()?("[^"\n]*"|-?[\d.]+)/gm;

/** The files, classes, types and constants that an SDK declares, read from its text. A constant comes with its value. */
export const declarationsIn = (files: ReadonlyMap<string, string>): Set<string> =>
  new Set(
    [...files].flatMap(([path, text]) => [
      path,
      ...[...text.matchAll(DECLARATION)].map(([, name]) => `${path} ${name}`),
      ...[...text.matchAll(CONSTANT)].map(([, name, value]) => `${path} ${name} = ${value}`),
    ]),
  );
