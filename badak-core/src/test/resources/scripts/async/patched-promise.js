// Each shortcut ends when a script changes what it relies on, even after it has been taken.

asyncTest(async () => {
  await Promise.all([Promise.resolve().then()]);
  const log = [];

  const own = Promise.resolve(1);
  Object.defineProperty(own, "constructor", { get: () => (log.push("own"), Promise) });
  await own;
  own.then();
  assertDeepEquals(log.splice(0), ["own", "own"]);

  // The resolution keeps the `then` that it read, though the original is back before the job runs.
  const source = Promise.resolve("original");
  source.then = (resolve) => resolve("replaced");
  const adopter = new Promise((resolve) => resolve(source));
  delete source.then;
  assertEquals(await adopter, "replaced");

  // A value that gains a `then` after it fulfilled one promise is followed by the promise that adopts that one.
  const late = {};
  const inner = Promise.resolve(late);
  late.then = (resolve) => resolve("followed");
  assertEquals(await new Promise((resolve) => resolve(inner)), "followed");

  class Sub extends Promise {}
  const species = Object.getOwnPropertyDescriptor(Promise, Symbol.species);
  Object.defineProperty(Promise, Symbol.species, { value: Sub });
  assertTrue(Promise.resolve().then() instanceof Sub);
  Object.defineProperty(Promise, Symbol.species, species);

  const { then } = Promise.prototype;
  Promise.prototype.then = function (...handlers) {
    log.push("then");
    return then.apply(this, handlers);
  };
  await Promise.resolve();
  assertDeepEquals(log, [], "await does not call then");
  assertDeepEquals(await Promise.all([1, 2]), [1, 2]);
  assertDeepEquals(log.splice(0), ["then", "then"]);

  Promise.prototype.constructor = Object;
  await Promise.resolve();
  assertDeepEquals(log.splice(0), ["then"], "await treats it as any thenable");
});
