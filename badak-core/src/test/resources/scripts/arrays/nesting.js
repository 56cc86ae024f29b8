// Data that nests without limit gives a RangeError, and leaves the engine usable.

const cycle = [];
cycle.push(cycle);
assertThrows(RangeError, () => cycle.flat(Infinity));
assertEquals(cycle.flat(100)[0], cycle);

let chain = [1].values();
for (let i = 0; i < 1000; i++) chain = chain.map((x) => x + 1);
assertEquals(chain.next().value, 1001);

chain = [1].values();
for (let i = 0; i < 1e6; i++) chain = chain.drop(0);
assertThrows(RangeError, () => chain.next());
assertEquals(chain.next().done, true);

chain = [1].values();
for (let i = 0; i < 1e6; i++) chain = chain.drop(0);
assertThrows(RangeError, () => chain.return());
