import { onSmallAndLarge, shuffled } from "../operations.js";

export const operations = {
  array(n) {
    const a = shuffled(n);
    return () => {
      let s = 0;
      for (const x of a) s += x;
      return s;
    };
  },
  entries(n) {
    const a = shuffled(n);
    return () => {
      let s = 0;
      for (const [i, x] of a.entries()) s += i + x;
      return s;
    };
  },
  typed(n) {
    const a = new Int32Array(shuffled(n));
    return () => {
      let s = 0;
      for (const x of a) s += x;
      return s;
    };
  },
  string(n) {
    const t = "a😀".repeat(n);
    return () => {
      let s = 0;
      for (const c of t) s += c.length;
      return s;
    };
  },
  set(n) {
    const a = new Set(shuffled(n));
    return () => {
      let s = 0;
      for (const x of a) s += x;
      return s;
    };
  },
  ownIterator(n) {
    const range = {
      [Symbol.iterator]() {
        let i = 0;
        return { next: () => ({ done: i >= n, value: i++ }) };
      },
    };
    return () => {
      let s = 0;
      for (const x of range) s += x;
      return s;
    };
  },
};
export const run = onSmallAndLarge(operations);
