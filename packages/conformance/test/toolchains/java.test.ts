import { describePrograms } from "../programs.ts";

describePrograms("java");
