import { onSmallAndLarge, repeat } from "../operations.js";

// Built from text, because a bundler keeps every name of a file that holds a direct eval.
const evalWithLocal = new Function("x", "source", "return eval(source)");
const readWith = new Function("scope", "with (scope) return a + b");
let serial = 0;

export const operations = {
  direct: (n) => repeat(n / 10, (i) => evalWithLocal(i, "x + 1")),
  indirect: (n) => repeat(n / 10, () => (0, eval)("[1, 2].length")),
  newSource: (n) => repeat(n / 20, (i) => new Function("a", `return a + ${i} // ${serial++}`)(1)),
  sameSource: (n) => repeat(n / 10, (i) => new Function("a", "return a + 1")(i)),
  with: (n) => repeat(n, (i) => readWith({ a: i, b: 1 })),
};
export const run = onSmallAndLarge(operations);
