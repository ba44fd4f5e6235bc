import type { Frontend } from "../shared/frontend.ts";
import { readTerraform } from "./read.ts";

const frontend: Frontend = {
  title: "Terraform provider schema",
  recognizes: (value) => "provider_schemas" in value,
  read: (document, { reporter }) => ({ terraform: [readTerraform(document, reporter)] }),
  mark: /"provider_schemas"/,
};

export default frontend;
