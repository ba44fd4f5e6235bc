import { afterAll } from "vitest";
import { removeScratch } from "../src/support/paths.ts";

afterAll(removeScratch);
