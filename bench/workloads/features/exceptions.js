import { onSmallAndLarge, repeat } from "../operations.js";

function fail(depth, value) {
  if (depth === 0) throw value;
  return fail(depth - 1, value) + 1;
}

export const operations = {
  throwValue: (n) =>
    repeat(n / 10, (i) => {
      try {
        return fail(5, i);
      } catch (e) {
        return e;
      }
    }),
  throwError: (n) =>
    repeat(n / 10, () => {
      try {
        return fail(0, new RangeError("no"));
      } catch (e) {
        return e.message.length;
      }
    }),
  engineError: (n) =>
    repeat(n / 10, () => {
      try {
        return null.x;
      } catch (e) {
        return e.name.length;
      }
    }),
  stack: (n) => repeat(n / 10, () => new Error("no").stack.length > 0),
  finally: (n) =>
    repeat(n, (i) => {
      try {
        return i;
      } finally {
        i++;
      }
    }),
};
export const run = onSmallAndLarge(operations);
