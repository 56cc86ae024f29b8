import { onSmallAndLarge, repeat, shuffled, words } from "../operations.js";
import { times } from "../support.js";

export const operations = {
  pushPop: (n) => () => {
    const a = [];
    for (let i = 0; i < n; i++) a.push(i);
    let s = 0;
    while (a.length) s += a.pop();
    return s;
  },
  shift(n) {
    const a = shuffled(n);
    return () => {
      const q = a.slice();
      let s = 0;
      while (q.length) s += q.shift();
      return s;
    };
  },
  unshift: (n) => () => {
    const a = [];
    for (let i = 0; i < n; i += 10) a.unshift(i);
    return a.length;
  },
  splice(n) {
    const a = words(n);
    return repeat(n, (i) => a.splice(n - 1 - (i & 7), 1, "x").length);
  },
  mapFilterReduce(n) {
    const a = shuffled(n);
    return () =>
      a
        .map((x) => x + 1)
        .filter((x) => x & 1)
        .reduce((s, x) => s + x, 0);
  },
  findEvery(n) {
    const a = shuffled(n);
    return () => a.findIndex((x) => x < 0) + a.every((x) => x >= 0);
  },
  search(n) {
    const a = shuffled(n),
      w = words(n);
    return () => a.indexOf(-1) + w.includes("none");
  },
  copy(n) {
    const a = words(n);
    return () => a.slice(1).concat(a).reverse().length;
  },
  flat(n) {
    const a = times(n, (i) => [i, i]);
    return () => a.flat().length + a.flatMap((x) => x).length;
  },
  from: (n) => () => Array.from({ length: n }, (_, i) => i).length + new Array(n).fill(0).length,
  join(n) {
    const a = shuffled(n);
    return () => a.join().length;
  },
  typed(n) {
    const a = shuffled(n);
    return () =>
      new Float64Array(a)
        .map((x) => x / 2)
        .subarray(1)
        .slice().length;
  },
};
export const run = onSmallAndLarge(operations);
