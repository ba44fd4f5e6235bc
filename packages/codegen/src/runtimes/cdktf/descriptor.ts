import type { RuntimeDescriptor } from "../../targets/runtime.ts";
import typescript from "./typescript/descriptor.ts";

/** The fork of CDKTF. It has the same languages, and support for all that a provider's schema says. */
export const cdktn: RuntimeDescriptor<{ readonly cdktf: typeof typescript }> = {
  platform: "terraform",
  targets: { cdktf: typescript },
  all: ["cdktf"],
};

export const cdktf: typeof cdktn = { ...cdktn, load: () => import("./passes.ts") };
