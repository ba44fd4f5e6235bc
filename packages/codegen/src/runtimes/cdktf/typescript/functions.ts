import { Scope } from "../../../languages/shared/scope.ts";
import { quote } from "../../../languages/shared/text.ts";
import { JS_RESERVED, jsDoc } from "../../../languages/typescript/text.ts";
import type { FunctionParameter, ProviderFunction } from "../../../model/ir/model.ts";
import type { Views } from "../../../targets/templates.ts";
import { attributeType } from "./attribute-type.ts";
import { camel } from "./naming.ts";

/** The `Token` method that encodes a result, and the type that it gives, by the runtime's name for the result's type. */
const RESULTS: Readonly<Record<string, readonly [encoder: string, type: string]>> = {
  string: ["asString", "string"],
  number: ["asNumber", "number"],
  stringList: ["asList", "string[]"],
  numberList: ["asNumberList", "number[]"],
  stringMap: ["asStringMap", "{ [key: string]: string }"],
  numberMap: ["asNumberMap", "{ [key: string]: number }"],
};

const typeOf = (type: FunctionParameter["type"]): ReturnType<typeof attributeType> =>
  attributeType(() => "any", { type });

/** As in CDKTN's own generator, a variadic parameter is an array. */
export function functionViews(functions: readonly ProviderFunction[]): Views["cdktf/functions"]["functions"] {
  const methods = new Scope(["constructor", "providerLocalName"]);
  return functions.map((given) => {
    const scope = new Scope([...JS_RESERVED, "cdktf"]);
    const parameters = given.parameters.map((parameter) => {
      const name = scope.claim(camel(parameter.name), "Value");
      const type = typeOf(parameter.type).input + (parameter.isNullable ? " | null" : "");
      return {
        declaration: `${name}: ${parameter.isVariadic ? `(${type})[]` : type}`,
        argument: parameter.isVariadic ? `...${name}` : name,
        doc: parameter.description ? `\n- \`${name}\`: ${parameter.description}` : "",
      };
    });
    const [encoder, returns] = RESULTS[typeOf(given.returns).storage] ?? ["asAny", "cdktf.IResolvable"];
    const description = `${given.description ?? ""}\n${parameters.map(({ doc }) => doc).join("")}`;
    return {
      doc: jsDoc({ description, deprecated: given.deprecated }, "  "),
      name: methods.claim(given.name === "length" ? "lengthOf" : camel(given.name), "Function"),
      key: quote(given.name),
      parameters: parameters.map(({ declaration }) => declaration).join(", "),
      arguments: parameters.map(({ argument }) => argument).join(", "),
      encoder,
      returns,
    };
  });
}
