import { describeLeanPrograms } from "../programs.ts";

for (const language of ["ts", "go", "kotlin"]) describeLeanPrograms(language);
