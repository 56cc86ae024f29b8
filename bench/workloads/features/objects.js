import { onSmallAndLarge, repeat, shuffled, words } from "../operations.js";
import { makeOrders, times } from "../support.js";

export const operations = {
  asMap(n) {
    const w = words(n);
    return () => {
      const o = {};
      for (const k of w) o[k] = (o[k] ?? 0) + 1;
      return o[w[0]];
    };
  },
  computedKeys: (n) => () => {
    const o = {};
    for (let i = 0; i < n; i++) o["k" + i] = i;
    return o.k1;
  },
  sparseKeys(n) {
    const a = shuffled(n);
    return () => {
      const o = {};
      for (const k of a) o[k] = k;
      return Object.keys(o).length;
    };
  },
  delete(n) {
    const w = words(n),
      o = {};
    return () => {
      for (const k of w) o[k] = 1;
      let c = 0;
      for (const k of w) c += delete o[k];
      return c;
    };
  },
  manyShapes(n) {
    const a = times(n, (i) => ({ ["p" + (i % 200)]: 0, x: i }));
    return repeat(n, (i) => a[i].x);
  },
  keysEntries(n) {
    const a = makeOrders(n);
    return repeat(n, (i) => Object.keys(a[i]).length + Object.entries(a[i]).length);
  },
  assign(n) {
    const a = makeOrders(n);
    return repeat(n, (i) => Object.assign({}, a[i]).id);
  },
  fromEntries: (n) =>
    repeat(
      n,
      (i) =>
        Object.fromEntries([
          ["a", i],
          ["b", 1],
        ]).a,
    ),
  create(n) {
    const base = { x: 1 };
    return repeat(n, () => Object.create(base).x);
  },
  defineProperty: (n) => repeat(n, (i) => Object.defineProperty({}, "x", { value: i }).x),
  freeze: (n) => repeat(n, (i) => Object.freeze({ x: i, y: 1 }).x),
  hasOwn(n) {
    const a = makeOrders(n);
    return repeat(n, (i) => Object.hasOwn(a[i], "note") + ("id" in a[i]));
  },
  typeTag(n) {
    const a = [[], {}, "", 1];
    return repeat(n, (i) => Object.prototype.toString.call(a[i & 3]).length);
  },
};
export const run = onSmallAndLarge(operations);
