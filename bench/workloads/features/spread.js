import { onSmallAndLarge, repeat, shuffled } from "../operations.js";
import { makeOrders } from "../support.js";

const count = (...list) => list.length;

export const operations = {
  array(n) {
    const a = shuffled(n);
    return () => [0, ...a, ...a].length;
  },
  set(n) {
    const s = new Set(shuffled(n));
    return () => [...s].length;
  },
  string(n) {
    const t = "é".repeat(n);
    return () => [...t].length;
  },
  call(n) {
    const a = [1, 2, 3];
    return repeat(n, (i) => count(i, ...a) + Math.max(...a));
  },
  object(n) {
    const a = makeOrders(n);
    return repeat(n, (i) => ({ ...a[i], id: 1 }).id);
  },
  merge: (n) => repeat(n, (i) => ({ kind: 1, ...{ a: i }, ...{ b: i } }).b),
};
export const run = onSmallAndLarge(operations);
