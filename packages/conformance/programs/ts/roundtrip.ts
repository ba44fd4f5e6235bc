// Sends integers beyond 32 bits and keys that the schema does not list, and reads each back.
import * as pulumi from "@pulumi/pulumi";
import * as silos from "@pulumi/silos";

const large = 2 ** 40;
const silo = new silos.farm.v1.Silo("silo", {
  metadata: { name: "silo", annotations: { "pulumi.com/deletionPropagationPolicy": "background" } },
  serial: large + 1,
  spec: { grains: large, bins: [{ grains: large + 2, lid: { colour: "red" } }] },
  owner: "the farm",
});

export const read = pulumi.concat(silo.spec.grains, " ", silo.serial, " ", silo.spec.bins[0].grains);
export const nested = silos.fieldsOf(silo.spec.bins[0]).apply(({ lid }) => lid.colour);
export const top = silos.fieldsOf(silo).owner;
