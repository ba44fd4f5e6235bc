import { describePrograms } from "../programs.ts";

describePrograms("go");
