// Checks that moved out of loops, unboxed loop variables, and iteration over arrays.
const MAX = 2 ** 31 - 1;

// A hoisted check must not show in a loop that never runs, or never gets that far.
const sumField = (object, count) => { let sum = 0; for (let i = 0; i < count; i++) sum += object.x; return sum; };
assertEquals(warmed(sumField, { x: 1 }, 3)(null, 0), 0);
assertEquals(warmed(sumField, { x: 1 }, 3)({ calls: 0, get x() { return ++this.calls; } }, 3), 6);
assertEquals(warmed(sumField, { x: 1 }, 3)({ x: MAX }, 3), 3 * MAX);
assertEquals(warmed((a, b, n) => { let r = 0; while (n--) r += a % b; return r; }, 7, 3, 2)(1, 0, 0), 0);
assertEquals(warmed((a, k, n) => { let r = 0; while (n--) r += a[k]; return r; }, [1], 0, 2)([1], 9, 0), 0);

// A load stays in a loop that may store to the same place.
const accumulate = (from, to) => { for (let i = 0; i < 3; i++) to.x += from.x; return to.x; };
const same = { x: 1 };
assertEquals(warmed(accumulate, { x: 1 }, { x: 1 })(same, same), 8);
const drain = (from, to) => { let turns = 0; for (let i = 0; i < from.length; i++, turns++) to.pop(); return turns; };
const both = [1, 2, 3, 4];
assertEquals(warmed(drain, [1], Array(20).fill(1))(both, both), 2);

// Another type enters the loop, or arises in it.
const halve = (value, count) => { while (count-- > 0) value = value / 2; return value; };
assertEquals(warmed(halve, 1024, 3)("text", 0), "text");
assertEquals(warmed(halve, 1024, 3)(-0, 0), -0);
assertEquals(warmed(halve, 1024, 3)(4, 3), 0.5);
assertEquals(warmed(halve, 0.5, 3)(undefined, 0), undefined);
assertEquals(warmed((on, count) => { while (count--) on = !on; return on; }, true, 3)(0, 0), 0);
assertDeepEquals(warmed((a, b, count) => { while (count--) [a, b] = [b, a + b]; return [a, b]; }, 0, 1, 5)(0, 1, 50), [12586269025, 20365011074]);

// Counters at the ends of the integers, and loops too long to go without a poll.
const upTo = (from, to) => { let i = from; for (; i <= to; i++); return i; };
assertEquals(warmed(upTo, 0, 5)(MAX - 2, MAX), MAX + 1);
assertEquals(warmed(upTo, 0, 5)(0, 2 ** 21 + 1), 2 ** 21 + 2);
assertEquals(warmed((from, to) => { let i = from; for (; i < to; i += 3); return i; }, 0, 9)(MAX - 4, MAX), MAX + 2);
assertEquals(warmed((from, to) => { let i = from; for (; i >= to; i--); return i; }, 5, 0)(-MAX, -MAX - 1), -MAX - 2);

// A loop is entered in the middle of its first activation, inside another loop and a try block.
let trail = "";
outer: for (let i = 0; i < 4; i++) {
  try {
    for (let j = 0, sum = 0; ; j++) {
      sum += i === 2 && j === 7 ? 0.5 : 1;
      if (j < 9) continue;
      trail += sum;
      if (i === 3) break outer;
      continue outer;
    }
  } finally {
    trail += ";";
  }
}
assertEquals(trail, "10;10;9.5;10;");

const join = (values, between) => { let text = ""; for (const value of values) { text += value; between(values); } return text; };
const joining = () => warmed(join, [1, 2, 3], () => {});
assertEquals(joining()([1, , 3], () => {}), "1undefined3");
assertEquals(joining()(new Set([4, 5]), () => {}), "45");
assertEquals(joining()([1, 2, 3], (array) => array.pop()), "12");
assertEquals(joining()([1, 2], (array) => array.length < 3 && array.push("x")), "12x");
assertEquals(joining()(Object.assign([1], { *[Symbol.iterator]() { yield "own"; } }), () => {}), "own");
assertDeepEquals(warmed(([a, b, c]) => [a, b, c], [1, 2, 3])([1]), [1, undefined, undefined]);
assertEquals(warmed((o) => { let keys = ""; for (const key in o) { keys += key; delete o.b; } return keys; }, { a: 1 })({ a: 1, b: 2, c: 3 }), "ac");

// The iteration protocol is patched.
const iterators = Object.getPrototypeOf([].values());
const head = warmed((values) => { for (const value of values) return value; }, [1, 2]);
let closed = 0;
iterators.return = () => ({ closed: closed++ });
const result = head([1, 2]);
delete iterators.return;
assertDeepEquals([result, closed], [1, 1]);

for (const [owner, key, patch] of [
  [iterators, "next", () => ({ done: true })],
  [Array.prototype, Symbol.iterator, function* () {}],
]) {
  const compiled = joining();
  const original = owner[key];
  owner[key] = patch;
  const text = compiled([1, 2], () => {});
  owner[key] = original;
  assertEquals(text, "");
}
