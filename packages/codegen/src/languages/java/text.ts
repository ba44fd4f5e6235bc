import { type DocWriter, type Documented, blockDocs, escapeXml } from "../shared/text.ts";

/** javac reads `\u` as an escape even in a comment, and javadoc reads HTML and tags. */
const comment = blockDocs(
  (line) =>
    /[&<>*@\\]/.test(line)
      ? escapeXml(line)
          .replaceAll("*/", "*&#47;")
          .replaceAll("@", "&#64;")
          .replace(/\\(?=u)/g, "&#92;")
      : line,
  "@deprecated",
);

/** The comment, and the annotation that goes with a deprecation. */
export const javaDoc: DocWriter = (subject: Documented, indent) =>
  comment(subject, indent) + (subject.deprecated === undefined ? "" : `${indent}@Deprecated\n`);
