import { afterAll } from "vitest";
import { removeScratch } from "../src/paths.ts";

afterAll(removeScratch);
