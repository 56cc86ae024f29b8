import { onSmallAndLarge, repeat, shuffled, words } from "../operations.js";
import { makeOrders } from "../support.js";

function countKeys(object) {
  let count = 0;
  for (const key in object) if (object[key] !== undefined) count++;
  return count;
}

export const operations = {
  records(n) {
    const a = makeOrders(n);
    return repeat(n, (i) => countKeys(a[i]));
  },
  inherited(n) {
    const o = Object.assign(Object.create({ a: 1, b: 2 }), { c: 3 });
    return repeat(n, () => countKeys(o));
  },
  dictionary(n) {
    const o = Object.fromEntries(words(n).map((k) => [k, 1]));
    return () => countKeys(o);
  },
  array(n) {
    const a = shuffled(n);
    return () => countKeys(a);
  },
};
export const run = onSmallAndLarge(operations);
