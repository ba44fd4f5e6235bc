import type { TextSpec } from "../shared/setting-specs.ts";
import { KEYWORDS } from "./keywords.ts";

export const PYPI_NAME: TextSpec = { pattern: /^[A-Za-z](?:[\w.-]*[A-Za-z\d])?$/, wanted: "a PyPI project name" };
export const PYTHON_MODULE: TextSpec = {
  pattern: new RegExp(`^(?!(?:${KEYWORDS.join("|")})$)[A-Za-z]\\w*$`),
  wanted: "a Python identifier that is no keyword",
};
export const PYTHON_SPECIFIER: TextSpec = {
  pattern: /^ *(?:[<>]=?|[=!~]=) *\d[\w.*+!]* *(?:, *(?:[<>]=?|[=!~]=) *\d[\w.*+!]* *)*$/,
  wanted: "a version specifier such as >=4.0.0,<5",
};
