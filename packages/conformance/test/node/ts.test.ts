import { describePrograms } from "../programs.ts";

describePrograms("ts");
