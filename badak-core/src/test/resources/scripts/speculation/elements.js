// Dense arrays of one kind meet holes, other kinds, other objects and prototypes with elements.
const load = (array, index) => array[index];
const store = (array, index, value) => { "use strict"; array[index] = value; return array; };
const INT_MIN = -(2 ** 31);

for (const usual of [[1, 2], [0.5, 1.5], ["a", "b"]]) {
  const holey = [...usual];
  delete holey[0];
  assertEquals(warmed(load, usual, 0)(holey, 0), undefined);
  assertEquals(warmed(load, usual, 0)(usual, 2), undefined);
  assertEquals(warmed(load, usual, 5)(Object.assign([...usual], { "-1": "named" }), -1), "named");
  assertEquals(warmed(load, usual, 5)(Object.setPrototypeOf([...usual], { 5: "inherited" }), 5), "inherited");
  assertEquals(warmed(load, usual, 5)(Object.assign([], { 1e9: "sparse" }), 1e9), "sparse");
  assertEquals(warmed(load, usual, 0)([null], 0), null);
  assertEquals(warmed(load, usual, 0)([INT_MIN], 0), INT_MIN);
  assertEquals(warmed(load, usual, 0)(new Proxy(usual, { get: () => "trapped" }), 0), "trapped");
  assertEquals(warmed(load, usual, 0)(Object.defineProperty([...usual], 0, { get: () => "got" }), 0), "got");
  assertThrows(TypeError, () => warmed(load, usual, 0)(null, 0), "null");

  for (const value of [INT_MIN, -0, NaN, 0.25, undefined, "text"]) {
    assertDeepEquals(warmed(store, [...usual], 0, usual[0])([...usual], 0, value), [value, usual[1]]);
  }
  assertDeepEquals(warmed(store, [...usual], 0, usual[0])([...usual], 3, usual[0]), [...usual, , usual[0]]);
  assertThrows(TypeError, () => warmed(store, [...usual], 0, usual[0])(Object.freeze([...usual]), 0, usual[0]));
}

/** A function that has only ever added to arrays of integers. */
function growing(source) {
  const copy = Function(`return ${source}`)();
  warm(() => copy([1, 2], 2, 3));
  return copy;
}
const push = (array, _, value) => array.push(value);
for (const add of [store, push]) {
  for (const value of [INT_MIN, 0.5, null]) {
    const array = [1, 2];
    growing(add)(array, 2, value);
    assertDeepEquals(array, [1, 2, value]);
  }
  assertThrows(TypeError, () => growing(add)(Object.preventExtensions([1, 2]), 2, 3));
  assertThrows(TypeError, () => growing(add)(Object.defineProperty([1, 2], "length", { writable: false }), 2, 3));
}
assertEquals(growing(store)([1], 2 ** 31 - 1, 3).length, 2 ** 31);
assertEquals(growing(store)([1], -1, 3).length, 1);
assertEquals(growing(push)(Array(2 ** 31 - 1), 0, 3), 2 ** 31);
assertEquals(warmed((array) => array.length, [1])(Array(2 ** 32 - 1)), 2 ** 32 - 1);

const pop = growing((array) => [array.pop(), array.length]);
assertDeepEquals(pop([1, ,]), [undefined, 1]);
assertDeepEquals(pop([]), [undefined, 0]);
assertThrows(TypeError, () => growing((array) => array.pop())(Object.seal([1])));

// A load is not reused across a store that may reach the same element, or change the length or the kind.
const shared = [1, 2];
assertEquals(warmed((a, b) => { const old = a[0]; b[0] = 7; return a[0] - old; }, [1], [1])(shared, shared), 6);
assertEquals(warmed((a, i, j) => { a[i] = 1; a[j] = 2; return a[i]; }, [0, 0], 0, 1)([0, 0], 1, 1), 2);
assertEquals(warmed((a, b) => { const old = a.length; b.push(0); return a.length - old; }, [1], [1])(shared, shared), 1);
assertEquals(warmed((a, b) => { a[0]; b.push(0.5); return a[0] + a[a.length - 1]; }, [1], [0.5])(shared, shared), 7.5);

// Literals and constructors that have made only small arrays of integers.
assertDeepEquals(warmed((a, b) => [a, b], 1, 2)(-0, "b"), [-0, "b"]);
assertDeepEquals(warmed((a) => [a], 1)(INT_MIN), [INT_MIN]);
assertEquals(warmed(() => { const array = [1, 2, 3]; return array[0]++; })(), 1);
assertDeepEquals(warmed((n) => new Array(n), 2)("2"), ["2"]);
assertThrows(RangeError, () => warmed((n) => new Array(n), 2)(-1));
assertEquals(warmed((value) => Array.isArray(value), [])(new Proxy([], {})), true);

// Raw arguments.
assertEquals(warmed(function (i) { "use strict"; return arguments[i]; }, 1, "a")(5), undefined);
assertEquals(warmed(function (i) { "use strict"; return arguments[i]; }, 1, "a")("length"), 1);

// Holes inherit nothing, until they do.
const missing = warmed(load, [1, 2], 2);
const append = growing(store);
let intercepted;
Object.defineProperty(Object.prototype, 2, { get: () => "inherited", set: (value) => (intercepted = value), configurable: true });
const results = `${missing([1, 2], 2)} ${append([1, 2], 2, 3).length} ${intercepted}`;
delete Object.prototype[2];
assertEquals(results, "inherited 2 3");
