// Operations that read shapes and stores directly give what the long way gives.
const levels = (object) => [Object.isSealed(object), Object.isFrozen(object)];
for (const make of [
  () => [1, 2],
  () => [],
  () => ({ a: 1 }),
  () => ({ 0: 1, 5000: 2 }),
  () => Object.assign([1], { a: 1 }),
]) {
  for (const restrict of [Object.preventExtensions, Object.seal, Object.freeze]) {
    const object = restrict(make());
    assertDeepEquals(levels(new Proxy(object, {})), levels(object));
  }
}
assertDeepEquals(
  [true, true],
  levels(
    Object.freeze(
      new (class {
        #hidden = 1;
      })(),
    ),
  ),
);

const inherited = Object.setPrototypeOf([1, , 3], Object.assign(Object.create(Array.prototype), { 1: "b" }));
assertDeepEquals([0.5, 1, "b", 3], [0.5, ...inherited]);
assertDeepEquals([1, "b", 3], [...Object.freeze(inherited)]);
assertDeepEquals([undefined, 1, 2.5, "c"], [...[, ...[1], ...[2.5], ...Object.freeze(["c"])]]);

const base = { a: 1, b: 1, c: 1 };
const child = Object.defineProperty({ __proto__: base, c: 2, d: 2 }, "a", { value: 2 });
const keys = [];
for (const key in child) keys.push(key);
assertDeepEquals(["c", "d", "b"], keys);

assertDeepEquals(
  [2n ** 64n - 1n, 2n ** 63n, 5n],
  [-1n, 3n << 63n, 2n ** 64n + 5n].map((x) => BigInt.asUintN(64, x)),
);
