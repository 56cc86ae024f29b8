// Every built-in, called with seeded odd receivers and arguments, gives a result or a JavaScript error. A Java
// exception cannot be caught here, so it fails the script.
const CALLS_EACH = 40;

const detached = (view) => (view.buffer.transfer(), view);
const shrunk = (Type) => { const view = new Type(new ArrayBuffer(16, { maxByteLength: 32 }), 8); view.buffer.resize(4); return view; };
const revoked = (target) => { const { proxy, revoke } = Proxy.revocable(target, {}); revoke(); return proxy; };
const cycle = () => { const array = [{}]; array[0].self = array; return array; };

/** Calls may change their arguments, so each gets new ones. */
const plain = [undefined, null, true, 0, -0, 1, -1, 2, 3, 7, 0.5, 36, 100, NaN, Infinity, -Infinity, 2 ** 31, -(2 ** 31), 2 ** 32 + 1,
  2 ** 53, 1e308, 5e-324, 0n, -1n, 2n ** 64n, "", "a", "0", "-1", "length", "__proto__", "g", "%", "$<", "$1$'", "\ud800", "é😀", "(", Symbol.iterator];
const makers = [
  ...plain.map((value) => () => value),
  () => "ab".repeat(20) + String(seed), () => "abc".repeat(20).slice(7),
  () => ({}), () => Object.create(null), () => ({ length: 3, 1: "a" }), () => ({ length: -1 }), () => Object.freeze([1, 2]),
  () => [], () => [3, 1, 2], () => [0.5, , NaN], () => ["b", undefined, [1, "a"]], () => [[1, 2], ["a", {}]], cycle,
  () => (function () { return arguments; })(1, 2), () => Object("text"), () => Object(1n),
  () => () => {}, () => (value) => value, () => () => { throw 1; }, () => (_, __, all) => { if (all) all.length = 0; }, () => class {},
  () => /(?<n>a)|/dg, () => /\p{L}/uy, () => new Date(0), () => new Date(8.64e15), () => new Date(NaN), () => new Error("e"),
  () => new Map([[1, 2]]), () => new Set([1, "a"]), () => new WeakMap(), () => new WeakSet(), () => new WeakRef({}),
  () => new FinalizationRegistry(() => {}), () => new DisposableStack(), () => [1, 2].values(), () => (function* () { yield 1; })(),
  () => new ArrayBuffer(8), () => new ArrayBuffer(8, { maxByteLength: 64 }), () => new SharedArrayBuffer(8, { maxByteLength: 64 }),
  () => new Uint8Array(5), () => Float64Array.of(NaN, -0, 1), () => new BigInt64Array(2), () => new Float16Array(4).subarray(1),
  () => new Int32Array(new SharedArrayBuffer(16)), () => detached(new Uint8Array(4)), () => shrunk(Int16Array),
  () => new DataView(new ArrayBuffer(16), 3), () => detached(new DataView(new ArrayBuffer(8))), () => shrunk(DataView),
  () => new Proxy([1], {}), () => new Proxy(function () {}, {}), () => revoked({}), () => revoked(() => {}),
  () => ({ valueOf: () => 2, toString: () => "b", size: 1, has: () => true, keys: () => [1].values() }),
];

let seed = 262;
const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];

// These would block, end the test in another way, or check nothing.
const skipped = new Set([Atomics.wait, Atomics.waitAsync, Promise, Array.fromAsync, AsyncDisposableStack, globalThis, takeOutput, asyncTest, warm, warmed]);
const targets = [];
(function collect(owner, depth) {
  for (const key of Reflect.ownKeys(owner)) {
    const { value, get, set, enumerable } = Reflect.getOwnPropertyDescriptor(owner, key);
    for (const member of [value, get, set]) {
      if (Object(member) !== member || skipped.has(member) || (enumerable && owner === globalThis)) continue;
      skipped.add(member);
      if (typeof member === "function") targets.push([member, owner]);
      if (depth < 3) collect(member, depth + 1);
    }
  }
  if (owner === Int8Array) collect(Object.getPrototypeOf(owner), depth);
})(globalThis, 0);
assertTrue(targets.length > 400);

const samples = makers.map((make) => make());
function inherits(value, owner) {
  try {
    return owner.isPrototypeOf(Object(value));
  } catch {
    return false;
  }
}

let results = 0;
let errors = 0;
for (const [target, owner] of targets) {
  const fitting = makers.filter((_, i) => inherits(samples[i], owner));
  for (let i = 0; i < CALLS_EACH; i++) {
    const self = i % 4 && fitting.length ? pick(fitting)() : i % 4 && typeof owner === "function" ? owner : pick(makers)();
    const values = Array.from({ length: pick([0, 1, 1, 2, 2, 3, 3, 4]) }, () => pick(makers)());
    try {
      if (target.prototype && i % 2) Reflect.construct(target, values);
      else Reflect.apply(target, self, values);
      results++;
    } catch {
      errors++;
    }
  }
  takeOutput();
}
assertTrue(results > targets.length * 5 && errors > targets.length * 5, `${results} results, ${errors} errors`);
