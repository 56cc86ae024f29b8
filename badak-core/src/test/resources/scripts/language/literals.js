// Either side of what one instruction takes.
for (const size of [0, 1, 63, 64, 65, 66, 129, 2000]) {
  const indices = Array.from({ length: size }, (_, i) => i);
  assertDeepEquals(Function("x", `return [${indices.map((i) => "x + " + i)}]`)(0), indices);
  assertDeepEquals(Object.values(Function("x", `return {${indices.map((i) => `k${i}: x + ${i}`)}}`)(0)), indices);
  assertDeepEquals(Function("x", `return ((...all) => all)(${indices.map((i) => "x + " + i)})`)(0), indices);
}

const holey = [0, , ...[, 1], , holeyEnd(), ,];
function holeyEnd() { return 2; }
assertDeepEquals([holey.length, Object.keys(holey)], [7, ["0", "2", "3", "5"]]);

// A constant array is copied for each evaluation.
const fresh = () => [1, 2.5, "three"];
fresh()[0] = 9;
assertDeepEquals(fresh(), [1, 2.5, "three"]);

assertDeepEquals(Object.entries({ b: 1, a: 2, b: 3, 1: 4, ...{ c: 5, a: 6 }, ...null, ..."x" }),
  [["0", "x"], ["1", 4], ["b", 3], ["a", 6], ["c", 5]]);
assertDeepEquals({ __proto__: { greet: () => "parent" }, greet() { return super.greet() + "!"; } }.greet(), "parent!");
assertDeepEquals(Object.keys({ ["__proto__"]: 1 }), ["__proto__"]);

const tag = (strings) => strings;
const site = () => tag`a${1}\u{`;
assertDeepEquals([site() === site(), [...site()], site().raw, Object.isFrozen(site())], [true, ["a", undefined], ["a", "\\u{"], true]);
assertDeepEquals(new Set([1, 2].map(() => eval("tag`x`"))).size, 2);
assertDeepEquals(`${{ toString: () => "text", valueOf: () => 1 }}`, "text");

// Destructuring.
const [first, , third = "default", ...others] = "ab";
const { a: { length } = [1], ["b"]: b, 0: zero, ...rest } = { b: 2, 0: 0, c: 3 };
assertDeepEquals([first, third, others, length, b, zero, rest], ["a", "default", [], 1, 2, 0, { c: 3 }]);
assertThrows(TypeError, () => { const {} = null; }, "Cannot destructure");

let closed = 0;
const endless = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => (closed++, {}) }) };
[] = endless;
assertThrows(TypeError, () => ([null.x] = endless));
const paused = (function* () { [closed.x = yield] = endless; })();
paused.next();
assertDeepEquals([paused.return(7).value, closed], [7, 3]);

// Chains of any length.
assertDeepEquals(Function("x", "return x" + " + x".repeat(50000))(1), 50001);
assertDeepEquals(Function("x", "return x" + ".self()".repeat(50000) + ".n")({ n: 1, self() { return this; } }), 1);
