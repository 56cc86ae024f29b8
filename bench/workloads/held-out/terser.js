import { minify_sync } from "terser";
import source from "text:papaparse/papaparse.js";
import { digest } from "../support.js";

export const run = () => digest(minify_sync(source).code);
