import { onSmallAndLarge } from "../operations.js";

export const operations = {
  counter: (n) => () => {
    let s = 0n;
    for (let i = 0n; i < n; i++) s += i * i;
    return s;
  },
  hash64: (n) => () => {
    let h = 14695981039346656037n;
    for (let i = 0; i < n; i++) h = BigInt.asUintN(64, (h ^ BigInt(i)) * 1099511628211n);
    return h;
  },
  modular: (n) => () => {
    const p = 2n ** 255n - 19n;
    let x = 9n;
    for (let i = 0; i < n; i++) x = (x * x + 1n) % p;
    return x;
  },
  maskShift: (n) => () => {
    let x = 1n;
    for (let i = 0; i < n; i++) x = ((x << 13n) ^ (x >> 7n) ^ x) & 0xffffffffffffffffn;
    return x;
  },
  power: (n) => () => 7n ** BigInt(n) % 1000003n,
  text(n) {
    const x = 7n ** BigInt(n);
    return () => BigInt(x.toString()) === x && x.toString(16).length;
  },
};
export const run = onSmallAndLarge(operations);
