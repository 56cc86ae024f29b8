// Resources go last first. Later errors wrap earlier ones, and each async resource is awaited before the next.

const log = [];
const failing = (error) => ({
  [Symbol.dispose]() {
    throw error;
  },
});

const error = assertThrows(SuppressedError, () => {
  using a = failing("a"), none = null, b = failing("b");
  throw "body";
});
assertDeepEquals([error.error, error.suppressed.error, error.suppressed.suppressed], ["a", "b", "body"]);

assertThrows(TypeError, () => new DisposableStack().use({}), "Symbol.dispose");

asyncTest(async () => {
  const slow = (name) => ({
    async [Symbol.asyncDispose]() {
      log.push(`begin ${name}`);
      await null;
      log.push(`end ${name}`);
    },
  });
  {
    await using a = slow("a");
    // The promise of a sync method is not waited for.
    await using b = { [Symbol.dispose]: () => (log.push("b"), new Promise(() => {})) };
    await using c = slow("c");
  }
  assertDeepEquals(log.splice(0), ["begin c", "end c", "b", "begin a", "end a"]);

  const stack = new AsyncDisposableStack();
  stack.adopt("adopted", (value) => log.push(value));
  stack.use(failing("lost"));
  const moved = stack.move();
  assertThrows(ReferenceError, () => stack.defer(() => {}));
  assertEquals(await moved.disposeAsync().catch((reason) => reason), "lost");
  assertDeepEquals(log, ["adopted"]);
});
