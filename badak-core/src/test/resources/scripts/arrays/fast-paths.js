// Runs seeded sequences of methods on an array, and on an array-like that no fast path accepts. They must agree.

let seed = 20240229;
function below(bound) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % bound;
}
const pick = (choices) => choices[below(choices.length)];

const INTS = [0, 1, 2, 9, 10, 11, 100, -1, -10, 2147483647, -2147483647, 1000000000];
const DOUBLES = [...INTS, -0, 0.5, NaN, Infinity, -2147483648, 2 ** 32];
const ANY = [...DOUBLES, "", "a", "1", "a long string that is ".concat("made of two parts"), undefined, null, true, 1n, {}, [1, [2]]];
const STRINGS = ["", "a", "b", "ab", "\u1234"];

function randomArray(length) {
  const pool = pick([INTS, DOUBLES, ANY, STRINGS]);
  const holey = below(3) === 0;
  const array = [];
  for (let i = 0; i < length; i++) {
    if (!holey || below(3) > 0) array[i] = pick(pool);
  }
  array.length = length;
  return array;
}

// A proxy has no store, and no holes that can be skipped.
function slowCopy(array) {
  const target = { length: array.length, [Symbol.isConcatSpreadable]: true };
  for (const key in array) target[key] = array[key];
  return new Proxy(target, {});
}

function sameElements(array, expected, label) {
  assertEquals(array.length, expected.length, `${label} length`);
  // Two past the end, where the store must hold only holes.
  for (let i = 0; i < expected.length + 2; i++) {
    if (i in array !== i in expected || !Object.is(array[i], expected[i])) throw new Error(`${label}: element ${i}`);
  }
}

const value = () => pick(pick([INTS, INTS, DOUBLES, ANY]));
const values = () => Array.from({ length: below(4) }, value);
const index = () => pick([undefined, -Infinity, Infinity, 1.5, "2", 0, 1, -1, below(12), -below(12)]);
const indices = (most) => Array.from({ length: below(most + 1) }, index);
const test = () => [pick([(x) => x, (x, i) => i % 3 === 2, (x) => typeof x === "number"])];
const fold = () => [(total, x, i) => `${total} ${i}:${x}`, ""];
const order = () => pick([[], [(a, b) => String(a).length - String(b).length]]);
const none = () => [];

const ARGUMENTS = {
  at: () => [index()],
  concat: () => [randomArray(below(4)), ...values()],
  copyWithin: () => indices(3),
  every: test,
  fill: () => [value(), ...indices(2)],
  filter: test,
  find: test,
  findIndex: test,
  findLast: test,
  findLastIndex: test,
  flat: () => [below(3)],
  flatMap: () => [(x, i) => (i % 2 ? [x, i] : x)],
  includes: () => [value(), ...indices(1)],
  indexOf: () => [value(), ...indices(1)],
  join: () => [pick([undefined, "", "--"])],
  lastIndexOf: () => [value(), ...indices(1)],
  map: test,
  pop: none,
  push: values,
  reduce: fold,
  reduceRight: fold,
  reverse: none,
  shift: none,
  slice: () => indices(2),
  some: test,
  sort: order,
  splice: () => pick([indices(2), [index(), index(), ...values()]]),
  toReversed: none,
  toSorted: order,
  toSpliced: () => pick([indices(2), [index(), index(), ...values()]]),
  unshift: values,
  with: () => [index(), value()],
};
const METHODS = Object.keys(ARGUMENTS);

function outcome(method, receiver, args) {
  try {
    const result = Array.prototype[method].apply(receiver, args);
    return result === receiver ? "the receiver" : result;
  } catch (error) {
    if (method === "with" && error instanceof RangeError) return "out of range";
    throw error;
  }
}

function step(method, array, slow) {
  const args = ARGUMENTS[method]();
  const label = `${method} at seed ${seed}`;
  const actual = outcome(method, array, args);
  const expected = outcome(method, slow, args);
  (Array.isArray(expected) ? sameElements : assertEquals)(actual, expected, label);
  assertEquals(array.length, slow.length, label);
  return label;
}

for (let round = 0; round < 1000; round++) {
  const array = randomArray(below(10));
  if (below(8) === 0) {
    // An element this far out makes the store sparse, and it stays so.
    const length = array.length;
    array[1e6] = 0;
    array.length = length;
  }
  const slow = slowCopy(array);
  for (let i = 0; i < 8; i++) sameElements(array, slow, step(pick(METHODS), array, slow));
}

// Long arrays that are used as queues, with any other method in between.
for (let round = 0; round < 4; round++) {
  const array = randomArray(300);
  const slow = slowCopy(array);
  for (let i = 0; i < 200; i++) {
    step(pick(["shift", "shift", "unshift", "push", "pop", "at"]), array, slow);
    if (i % 50 === 49) sameElements(array, slow, step(pick(METHODS), array, slow));
  }
}
