import { onSmallAndLarge, shuffled, words } from "../operations.js";
import { times } from "../support.js";

export const operations = {
  numbers(n) {
    const a = shuffled(n);
    return () => a.toSorted((x, y) => x - y)[0];
  },
  alreadySorted(n) {
    const a = times(n, (i) => i);
    return () => a.toSorted((x, y) => x - y)[0];
  },
  strings(n) {
    const w = words(n);
    return () => w.toSorted()[0];
  },
  objects(n) {
    const a = words(n).map((name) => ({ name }));
    return () => a.toSorted((x, y) => (x.name < y.name ? -1 : 1))[0].name;
  },
  typed(n) {
    const a = new Float64Array(shuffled(n));
    return () => a.toSorted()[0];
  },
};
export const run = onSmallAndLarge(operations);
