import { describePrograms } from "../programs.ts";

describePrograms("kotlin");
