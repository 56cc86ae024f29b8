import { onSmallAndLarge, repeat, shuffled } from "../operations.js";

export const operations = {
  get(n) {
    const p = new Proxy({ x: 1 }, { get: (target, key, receiver) => Reflect.get(target, key, receiver) });
    return repeat(n, () => p.x);
  },
  set(n) {
    const p = new Proxy({ x: 1 }, { set: (target, key, value) => Reflect.set(target, key, value) });
    return repeat(n, (i) => (p.x = i));
  },
  apply(n) {
    const p = new Proxy((x) => x, { apply: (target, self, list) => Reflect.apply(target, self, list) });
    return repeat(n, (i) => p(i));
  },
  array(n) {
    const p = new Proxy(shuffled(n), { get: (target, key) => target[key] });
    return () => p.map((x) => x).length;
  },
  create: (n) => repeat(n, (i) => new Proxy({ x: i }, {}).x),
};
export const run = onSmallAndLarge(operations);
