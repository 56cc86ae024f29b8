let seed = 7;
const random = () => (seed = (Math.imul(seed, 1103515245) + 12345) | 0);
const ascending = (a, b) => a - b;

for (const length of [0, 1, 2, 3, 63, 64, 65, 129, 1000]) {
  const records = Array.from({ length }, (_, position) => ({ key: random() >> 28, position }));
  const stable = records.toSorted((a, b) => a.key - b.key);
  for (let i = 1; i < length; i++) {
    assertEquals((stable[i - 1].key - stable[i].key || stable[i - 1].position - stable[i].position) < 0, true);
  }

  // Integers are put in the order of their text without being spelled out.
  const integers = Array.from({ length }, () => random() >> (random() >>> 27));
  integers.push(0, 10, 1, 100, -1, 2147483647, -2147483648, 1000000000);
  assertEquals(integers.toSorted().join(), integers.map(String).sort().join());

  // An order that contradicts itself loses nothing.
  assertEquals(integers.toSorted(random).sort(ascending).join(), integers.toSorted(ascending).join());
}

const emptied = [3, 1, 2];
emptied.sort((a, b) => {
  emptied.length = 0;
  return a - b;
});
assertEquals(emptied.join(), "1,2,3");

const untouched = [3, 2, 1];
let comparisons = 0;
try {
  untouched.sort((a, b) => {
    if (++comparisons === 2) throw "stop";
    return a - b;
  });
} catch (thrown) {
  assertEquals(thrown, "stop");
}
assertEquals(untouched.join(), "3,2,1");

assertEquals(Object.entries([undefined, , "z", 1.5].sort()).join(" "), "0,1.5 1,z 2,");
