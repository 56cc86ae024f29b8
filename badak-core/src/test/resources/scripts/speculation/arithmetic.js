// Integer arithmetic meets overflow, -0, fractions and other types.
const MAX = 2 ** 31 - 1;
const MIN = -(2 ** 31);

/** Each row has the usual arguments, then the unusual ones, then the result for those. */
function check(operation, ...rows) {
  for (const [usual, unusual, expected] of rows) {
    const compiled = warmed(operation, ...usual);
    warm(() => assertEquals(compiled(...unusual), expected, `${operation} on ${unusual.map(String)}`));
  }
}

check((a, b) => a + b,
  [[1, 2], [MAX, 1], 2 ** 31], [[1, 2], [0.5, 1], 1.5], [[1, 2], ["1", 2], "12"], [[0.5, 1], [-0, -0], -0],
  [[0.5, 1], [null, true], 1], [[true, 1], ["1", 1], "11"], [["a", "b"], [1, 2], 3], [["a", 1], ["a", 2n], "a2"],
  [["a", 1], ["a", -0], "a0"], [["a", 1], ["a", { valueOf: () => 1, toString: () => "text" }], "a1"]);
check((a, b) => a - b, [[2, 1], [MIN, 1], MIN - 1], [[2, 1], [-0, 0], -0], [[2, 1], [3n, 1n], 2n], [[null, 1], ["3", 1], 2]);
check((a, b) => a * b, [[2, 3], [65536, 65536], 2 ** 32], [[2, 3], [0, -1], -0], [[2, 3], [-1, 0], -0], [[2, 3], [MIN, -1], 2 ** 31]);
check((a, b) => a / b, [[6, 3], [7, 2], 3.5], [[6, 3], [1, 0], Infinity], [[6, 3], [0, -1], -0], [[6, 3], [MIN, -1], 2 ** 31]);
check((a, b) => a % b, [[7, 3], [1, 0], NaN], [[7, 3], [-3, 3], -0], [[7, 3], [MIN, -1], -0], [[7, 3], [-7, 3], -1]);
check((a, b) => a ** b, [[2, 3], [1, Infinity], NaN], [[2, 3], [2, -1], 0.5]);
check((a, b) => a >>> b, [[8, 1], [-1, 0], 2 ** 32 - 1], [[8, 1], [-1, 32], 2 ** 32 - 1]);
check((a, b) => a | b, [[1, 2], [2 ** 32 + 5.5, 0], 5], [[0.5, 1], [1e21, 0], -559939584], [[undefined, 1], ["6", 1], 7]);
check((a) => -a, [[1], [0], -0], [[1], [MIN], 2 ** 31], [[0.5], [1n], -1n]);
check((a) => ++a, [[1], [MAX], 2 ** 31], [[1], ["1"], 2], [[1], [1n], 2n]);
check((a) => a--, [[1], ["1"], 1], [[1], [-0], -0]);
check((a) => +a, [[true], [undefined], NaN], [[true], ["0x10"], 16]);
check((a) => `${a}`, [[1], [{ valueOf: () => 1, toString: () => "text" }], "text"], [["a"], [null], "null"]);
assertThrows(TypeError, () => warmed((a) => "" + a, 1)(Symbol()));
assertThrows(TypeError, () => warmed((a) => +a, 1)(1n));

// Truncation may drop a check only where doubles would be exact.
check((a, b) => (a + b) & 0xffff, [[1, 2], [MAX, MAX], 0xfffe]);
check((a, b) => (a * b) ^ 1, [[2, 3], [MAX, MAX], 1]);
check((a, b) => (a * b) | 0, [[MAX, 3], [MAX, MAX], 0], [[MAX, 3], [MAX, 5], 2147483643]);
check((a, b) => (a / b) | 0, [[7, 2], [1, 0], 0], [[7, 2], [MIN, -1], MIN], [[7, 2], [-7, 2], -3]);
check((a, b) => ((a * 255 + b) * 1000003) ^ 1, [[1000, MAX], [MAX, 1], ((MAX * 255 + 1) * 1000003) ^ 1]);
check((a, b) => ((a + b + 7) * 2097151) ^ 1, [[MAX - 9, 5], [MAX, MAX], ((MAX + MAX + 7) * 2097151) ^ 1]);
check((a) => ((a >>> 0) + 1) >> 1, [[1], [-1], 0]);
check((a, b) => (a >>> 0) < (b >>> 0), [[-1, -2], [1, -1], true]);

// Ranges that guards and masks establish.
check((a) => (a & 0x7fffffff) + 1, [[1], [-1], 2 ** 31]);
check((a, b) => (a <= b ? a + 1 : 0), [[1, 2], [MAX, MAX], 2 ** 31]);
check((a, b) => (a >= b ? a - 1 : 0), [[2, 1], [MIN, MIN], MIN - 1]);
check((a, b) => (a & 7) * (b >> 28), [[1, 1 << 28], [0, -1], -0]);
check((a, b) => (a % b) * 0, [[7, 3], [-7, 3], -0]);
check((a) => (a << 1) - 1, [[1], [1 << 30], MIN - 1]);

// Math is expanded in place.
check((a) => Math.abs(a), [[-1], [MIN], 2 ** 31], [[-1], [-0], 0], [[-1], ["-2"], 2]);
check((a) => Math.floor(a), [[1.5], [-0], -0], [[1.5], [NaN], NaN], [[1.5], [2 ** 40 + 0.5], 2 ** 40], [[1], [1.5], 1]);
check((a) => Math.ceil(a), [[1.5], [-0.5], -0]);
check((a) => Math.round(a), [[1.5], [-0.5], -0], [[1.5], [0.49999999999999994], 0], [[1.5], [-1.5], -1]);
check((a) => Math.trunc(a), [[1.5], [-0.5], -0]);
check((a) => Math.sign(a), [[1.5], [-0], -0], [[2], [-7], -1]);
check((a, b) => Math.max(a, b), [[1, 2], [1, NaN], NaN], [[0.5, 1], [-0, 0], 0], [[1, 2], ["3", 1], 3]);
check((a, b) => Math.min(a, b), [[0.5, 1], [0, -0], -0]);
check((a, b) => Math.imul(a, b), [[2, 3], [2 ** 32 + 3, -1], -3]);
check((a) => Math.clz32(a), [[1], [0.5], 32]);
check((a, b) => Math.pow(a, b), [[2, 3], [{ valueOf: () => 3 }, 2], 9]);

// Tests and branches.
check((a, b) => a < b, [[1, 2], ["10", "9"], true], [[0.5, 1], [NaN, 1], false], [["a", "b"], [10, 9], false], [["a", "b"], ["10", 9], false]);
check((a, b) => a >= b, [[0.5, 1], [NaN, NaN], false], [[null, 1], [undefined, 0], false]);
check((a, b) => a === b, [[1, 1], [0, -0], true], [[{}, {}], [NaN, NaN], false], [[{}, {}], [1000, 1000], true], [["a", "b"], [1, "1"], false]);
check((a, b) => a == b, [[{}, {}], [{ valueOf: () => 1 }, 1], true], [["a", "b"], ["1", 1], true], [[{}, null], [[], ""], true], [[1, 1], [null, 0], false]);
check((a) => !a, [[true], [""], true], [[1], [NaN], true], [[{}], [0n], true], [["a"], [-0], true]);
check((a) => (a === 0 ? "zero" : "other"), [[1], [-0], "zero"], [[0], ["0"], "other"]);
check((a) => (a > 0 ? "up" : "down"), [[1], [-1], "down"], [[-1], [1], "up"]);
check((a) => { switch (a) { case 0: return "a"; case 1: return "b"; case 2: return "c"; case 3: return "d"; case 4: return "e"; default: return "none"; } },
  [[1], [2], "c"], [[1], [9], "none"], [[1], [-0], "a"], [[1], ["1"], "none"], [[9], [3], "d"], [[0.5], [1.5], "none"]);
