// The loops of these methods are compiled into their callers. Each case breaks a guess midway through one, and compares
// the outcome with that of the same method on a proxy, which no tier takes a short cut for.
const bodies = {
  forEach: "a.forEach((x, i) => { log.push(x + 1); act(a, i); })",
  map: "a.map((x, i) => { act(a, i); return x + 1; })",
  filter: "a.filter((x, i) => { act(a, i); return x + 1 > 2; })",
  some: "a.some((x, i) => { log.push(x); act(a, i); return x + 1 === 5; })",
  every: "a.every((x, i) => { log.push(x); act(a, i); return x + 1 !== 5; })",
  find: "a.find((x, i) => { log.push(x); act(a, i); return x + 1 === 5; })",
  findIndex: "a.findIndex(function (x, i) { log.push(this.tag); act(a, i); return x + 1 === 5; }, { tag: 7 })",
  reduce: "a.reduce((sum, x, i) => { act(a, i); return sum + x; }, 0)",
};
const nothing = () => {};
const cases = [
  [() => [1, 2, 2147483647, 4, 5], nothing],
  [() => [1, 2, "3", 4.5, 4], nothing],
  [() => [1, , 3, , 4], nothing],
  [() => [], nothing],
  [() => [1, 2, 3, 4, 5], (a, i) => { if (i === 1) a.length = 3; }],
  [() => [1, 2, 3, 4, 5], (a, i) => { if (i === 1) a.push(9); }],
  [() => [1, 2, 3, 4, 5], (a, i) => { if (i === 1) a[2] = { valueOf: () => 4 }; }],
  [() => [1, 2, 3, 4, 5], (a, i) => { if (i === 1) Object.defineProperty(a, 2, { get: () => 4 }); }],
  [() => [1, 2, 3, 4, 5], (a, i) => { if (i === 2) throw new RangeError("midway"); }],
];

function outcome(run, array, act) {
  const log = [];
  try {
    return JSON.stringify([run(array, act, log), log]);
  } catch (error) {
    return error.message + JSON.stringify(log);
  }
}

for (const body of Object.values(bodies)) {
  for (const [make, act] of cases) {
    const [run, reference] = [0, 1].map(() => new Function("a", "act", "log", "return " + body));
    warm(() => run([1, 2, 3, 4, 5], nothing, []));
    assertEquals(outcome(run, make(), act), outcome(reference, new Proxy(make(), {}), act));
  }
}

{
  const doubled = (a) => a.map((x) => x * 2);
  warm(() => doubled([1, 2]));
  class Tagged extends Array {}
  assertTrue(doubled(Tagged.of(1, 2)) instanceof Tagged);
  warm(() => doubled([1, 2]));
  Array.prototype.constructor = Tagged;
  assertTrue(doubled([1, 2]) instanceof Tagged);
}

{
  const count = (a) => { let calls = 0; a.forEach(() => calls++); return calls; };
  const sparse = [1];
  sparse[2 ** 31 - 3] = 2;
  warm(() => count([1, 2]));
  assertEquals(count(sparse), 2);
}
