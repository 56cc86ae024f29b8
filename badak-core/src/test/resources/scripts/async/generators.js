// Loops and yield* step generators without result objects, except where a script could tell.

function* inner() {
  try {
    return yield (yield 1) + 1;
  } finally {
    log.push("closed");
  }
}
function* outer(iterable) {
  return [yield* iterable];
}
const log = [];

let generator = outer(inner());
assertDeepEquals(generator.next("ignored"), { value: 1, done: false });
assertDeepEquals(generator.next(5), { value: 6, done: false });
assertDeepEquals(generator.next(7), { value: [7], done: true });
assertDeepEquals(generator.next(), { value: undefined, done: true });

for (const _ of outer(outer(inner()))) break;
assertDeepEquals(log.splice(0), ["closed", "closed"]);

// A foreign result passes through any number of delegates as it is, and only its consumer reads the value.
const result = {
  get done() {
    log.push("done");
    return false;
  },
  get value() {
    log.push("value");
    return 3;
  },
};
const foreign = { [Symbol.iterator]: () => ({ next: () => result }) };
assertEquals(outer(outer(foreign)).next(), result);
assertDeepEquals(log.splice(0), ["done", "done"]);
const [first] = outer(foreign);
assertEquals(first, 3);
assertDeepEquals(log.splice(0), ["done", "done", "value"]);

generator = outer([1, 2]);
generator.next();
assertThrows(TypeError, () => generator.throw(0), "'throw' method");
assertDeepEquals(generator.next(), { value: undefined, done: true });

generator = (function* () {
  assertThrows(TypeError, () => generator.next(), "already running");
  yield "survived";
})();
assertDeepEquals([...generator], ["survived"]);

// Empty delegates one after another take no stack, and endless nesting is an ordinary error.
function* manyEmpty() {
  for (let i = 0; i < 50000; i++) yield* [];
  yield "end";
}
assertDeepEquals([...manyEmpty()], ["end"]);

function* endless() {
  yield* endless();
}
assertThrows(RangeError, () => endless().next());
