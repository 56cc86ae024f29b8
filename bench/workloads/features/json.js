import { onSmallAndLarge } from "../operations.js";
import { makeOrders, times } from "../support.js";

export const operations = {
  parse(n) {
    const t = JSON.stringify(makeOrders(n / 10));
    return () => JSON.parse(t).length;
  },
  stringify(n) {
    const a = makeOrders(n / 10);
    return () => JSON.stringify(a).length;
  },
  indent(n) {
    const a = makeOrders(n / 10);
    return () => JSON.stringify(a, null, 2).length;
  },
  numbers(n) {
    const a = times(n, (i) => i / 7);
    return () => JSON.parse(JSON.stringify(a)).length;
  },
  callbacks(n) {
    const a = makeOrders(n / 10);
    return () =>
      JSON.parse(
        JSON.stringify(a, (k, v) => v),
        (k, v) => v,
      ).length;
  },
};
export const run = onSmallAndLarge(operations);
