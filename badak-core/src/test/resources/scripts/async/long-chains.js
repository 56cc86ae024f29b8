// Work that is queued takes no stack, however much of it there is.

const COUNT = 30000;

asyncTest(async () => {
  let chain = Promise.resolve(0);
  for (let i = 0; i < COUNT; i++) chain = chain.then((n) => n + 1);
  assertEquals(await chain, COUNT);

  const countDown = async (n) => (n === 0 ? "bottom" : (await null, countDown(n - 1)));
  assertEquals(await countDown(COUNT), "bottom");

  // All of these wait in the queue, and are answered at once when the body ends.
  const generator = (async function* () {
    await null;
  })();
  const results = await Promise.all(Array.from({ length: COUNT }, () => generator.next()));
  assertTrue(results.every((result) => result.done));

  // Recursion that never waits does run out of stack, and every level passes the rejection on.
  const recurse = async () => await recurse();
  assertEquals(await recurse().catch((error) => error.constructor), RangeError);
  const nest = () => new Promise((resolve) => resolve(nest()));
  assertEquals(await nest().catch((error) => error.constructor), RangeError);

  async function* endless() {
    yield* endless();
  }
  assertEquals(await endless().next().catch((error) => error.constructor), RangeError);
});
