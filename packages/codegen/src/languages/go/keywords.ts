import { words } from "../shared/identifiers.ts";

export const GO_KEYWORDS: readonly string[] = words(`
  break case chan const continue default defer else fallthrough for func go goto if import interface map package range
  return select struct switch type var`);
