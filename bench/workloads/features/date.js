import { onSmallAndLarge, repeat } from "../operations.js";
import { times } from "../support.js";

const instant = (i) => 1.7e12 + i * 3.6e6;

export const operations = {
  utcFields: (n) =>
    repeat(n, (i) => {
      const d = new Date(instant(i));
      return d.getUTCFullYear() + d.getUTCMonth() + d.getUTCDate();
    }),
  localFields: (n) =>
    repeat(n, (i) => {
      const d = new Date(2024, 0, i, 12);
      return d.getFullYear() + d.getMonth() + d.getDate();
    }),
  set: (n) =>
    repeat(n, (i) => {
      const d = new Date(2024, 0, 1, 12);
      d.setDate(i);
      return d.getDay();
    }),
  format: (n) => repeat(n, (i) => new Date(instant(i)).toISOString().length),
  parse(n) {
    const w = times(n, (i) => new Date(instant(i)).toISOString());
    return repeat(n, (i) => Date.parse(w[i]) % 7);
  },
};
export const run = onSmallAndLarge(operations);
