import { onSmallAndLarge, repeat } from "../operations.js";
import { makeOrders, times } from "../support.js";

const volume = ({ width, height = 2, depth = 3 }) => width * height * depth;

export const operations = {
  swap: (n) => () => {
    let a = 0,
      b = 1;
    for (let i = 0; i < n; i++) [a, b] = [b, (a + b) | 0];
    return a;
  },
  array(n) {
    const a = times(n, (i) => [i, 1, 2]);
    return repeat(n, (i) => {
      const [x, ...rest] = a[i];
      return x + rest.length;
    });
  },
  parameters: (n) => repeat(n, (i) => volume({ width: i, depth: 1 })),
  objectRest(n) {
    const a = makeOrders(n);
    return repeat(n, (i) => {
      const { id, lines, ...rest } = a[i];
      return id + rest.country.length;
    });
  },
};
export const run = onSmallAndLarge(operations);
