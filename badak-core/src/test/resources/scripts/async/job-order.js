// The shortcuts around promises leave out objects, never jobs. Each case counts the jobs until its promise settles.

async function ticks(start) {
  let count = 0;
  let settled;
  const note = () => (settled = count);
  Promise.prototype.then.call(start(), note, note);
  while (settled === undefined) {
    count++;
    await null;
  }
  return settled;
}

const resolved = Promise.resolve(1);
const thenable = { then: (resolve) => resolve(1) };
class Sub extends Promise {}

async function* twice() {
  yield 1;
  yield 2;
}

asyncTest(async () => {
  const cases = [
    [1, async () => 1],
    [2, async () => void (await 1)],
    [2, async () => void (await {})],
    [2, async () => void (await resolved)],
    [3, async () => void (await thenable)],
    [4, async () => void (await Sub.resolve(1))],
    [3, async () => resolved],
    [2, async () => thenable],
    [2, () => resolved.then()],
    [4, () => resolved.then(() => resolved)],
    [4, () => resolved.finally(() => {})],
    [1, () => Promise.all([])],
    [2, () => Promise.all([1, resolved])],
    [2, () => Promise.race([resolved])],
    [2, () => Promise.any([Promise.reject(1)])],
    [2, () => twice().next()],
    [2, () => twice().return(1)],
    [1, () => twice().throw(1)],
    [3, () => (async function* () { yield* twice(); })().next()],
    [3, () => (async function* () { yield* [1]; })().next()],
    [5, async () => { for await (const _ of [1]); }],
  ];
  for (const [expected, start] of cases) assertEquals(await ticks(start), expected, String(start));

  // Reactions run in the order in which they subscribed, whatever their kind.
  const log = [];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  gate.then(() => log.push(1));
  (async () => log.push((await gate, 2)))();
  gate.finally(() => log.push(3));
  (async () => log.push((await gate, 4)))();
  open();
  await gate;
  assertDeepEquals(log, [1, 2, 3, 4]);
});
