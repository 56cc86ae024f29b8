import { applyPatch, createPatch, diffWords } from "diff";
import before from "text:papaparse/papaparse.js";
import { digest } from "../support.js";

const after = before.replaceAll("config", "settings");
export function run() {
  const patch = createPatch("papaparse.js", before, after);
  return digest(patch + (applyPatch(before, patch) === after) + diffWords(before, after).length);
}
