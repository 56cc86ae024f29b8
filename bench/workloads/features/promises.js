import { onSmallAndLargeAsync } from "../operations.js";
import { times } from "../support.js";

const identity = async (x) => x;

async function* count(n) {
  for (let i = 0; i < n; i++) yield i;
}

export const operations = {
  await: (n) => async () => {
    let s = 0;
    for (let i = 0; i < n; i++) s += await identity(i);
    return s;
  },
  chain: (n) => () => {
    let p = Promise.resolve(0);
    for (let i = 0; i < n; i++) p = p.then((x) => x + 1);
    return p;
  },
  all: (n) => async () => (await Promise.all(times(n, (i) => new Promise((resolve) => resolve(i))))).length,
  forAwait: (n) => async () => {
    let s = 0;
    for await (const x of count(n)) s += x;
    return s;
  },
};
export const run = onSmallAndLargeAsync(operations);
export const isAsync = true;
