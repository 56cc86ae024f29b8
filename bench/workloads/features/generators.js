import { onSmallAndLarge } from "../operations.js";

function* count(n) {
  for (let i = 0; i < n; i++) yield i;
}

function* tree(n) {
  if (n < 2) return yield n;
  yield* tree(n >> 1);
  yield* tree(n - (n >> 1));
}

export const operations = {
  loop: (n) => () => {
    let s = 0;
    for (const x of count(n)) s += x;
    return s;
  },
  next: (n) => () => {
    let s = 0;
    for (let g = count(n), r; !(r = g.next()).done;) s += r.value;
    return s;
  },
  delegate: (n) => () => [...tree(n / 10)].length,
  helpers: (n) => () =>
    count(n)
      .filter((x) => x & 1)
      .map((x) => x * 2)
      .toArray().length,
};
export const run = onSmallAndLarge(operations);
