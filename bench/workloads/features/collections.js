import { onSmallAndLarge, repeat, shuffled, words } from "../operations.js";
import { times } from "../support.js";

export const operations = {
  numberMap(n) {
    const a = shuffled(n);
    return () => {
      const m = new Map();
      for (const k of a) m.set(k, (m.get(k) ?? 0) + 1);
      return m.size;
    };
  },
  stringMap(n) {
    const w = words(n),
      m = new Map(w.map((k, i) => [k, i]));
    return repeat(n, (i) => m.get(w[i]));
  },
  objectSet(n) {
    const a = times(n, () => ({}));
    return () => new Set(a).size;
  },
  evictOldest: (n) => () => {
    const m = new Map();
    for (let i = 0; i < n; i++) if (m.set(i, i).size > 10) m.delete(m.keys().next().value);
    return m.size;
  },
  iterate(n) {
    const m = new Map(shuffled(n).entries());
    return () => {
      let s = 0;
      for (const [k, v] of m) s += k + v;
      m.forEach((v) => (s += v));
      return s;
    };
  },
  copy(n) {
    const m = new Map(words(n).entries());
    return () => new Map(m).size;
  },
  weakMap: (n) => () => {
    const m = new WeakMap();
    let s = 0;
    for (let i = 0; i < n; i++) {
      const k = {};
      s += m.set(k, i).get(k);
    }
    return s;
  },
};
export const run = onSmallAndLarge(operations);
