// Runs seeded operations on a Map and a Set, with iterators open throughout, against the specification's plain list.

let seed = 1;
function below(bound) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % bound;
}

const OBJECTS = Array.from({ length: 200 }, (_, i) => (i % 2 ? {} : Symbol()));
const ODD = [-0, 0, NaN, undefined, null, true, false, Infinity];
// Each call makes a new copy of the key, in whatever form the engine gives it.
const KEYS = [
  (n) => n,
  (n) => (n + 0.5) * 2 - 1,
  (n) => n / 4,
  (n) => "" + n,
  (n) => "a prefix that is long enough for a rope " + n,
  (n) => BigInt(n) << 70n,
  (n) => OBJECTS[n],
  (n) => ODD[n % ODD.length],
  (n) => n.toString(2).padStart(8, "0").replace(/./g, (bit) => (bit === "0" ? "Aa" : "BB")),
];
const HOLE = Symbol("hole");

for (let round = 0; round < 72; round++) {
  const range = [3, 12, 200][below(3)];
  const makeKey = () => KEYS[round % 2 ? below(KEYS.length) : (round / 2) % KEYS.length](below(range));
  const map = new Map();
  const set = new Set();
  const keys = [];
  const values = [];
  const walks = [];
  for (let step = 0; step < 600; step++) {
    const key = makeKey();
    const at = keys.findIndex((other) => other === key || Object.is(other, key));
    assertEquals(map.get(key), values[at]);
    assertEquals(set.has(key), at >= 0);
    if (below(10) < (step % 300 < 120 ? 9 : 1)) {
      map.set(key, step);
      set.add(key);
      values[at >= 0 ? at : keys.push(key === 0 ? 0 : key) - 1] = step;
    } else {
      const victim = below(2) ? key : (keys.findLast((other) => other !== HOLE && below(4) === 0) ?? key);
      const gone = keys.findIndex((other) => other === victim || Object.is(other, victim));
      assertEquals(map.delete(victim), gone >= 0);
      assertEquals(set.delete(victim), gone >= 0);
      if (gone >= 0) keys[gone] = HOLE;
    }
    if (below(400) === 0) {
      map.clear();
      set.clear();
      keys.fill(HOLE);
    }
    if (below(20) === 0) walks[below(4)] = { entries: map.entries(), members: set.values(), position: 0 };
    const walk = walks[below(12)];
    if (walk) {
      while (keys[walk.position] === HOLE) walk.position++;
      if (walk.position >= keys.length) walk.position = Infinity;
      const entry = walk.entries.next();
      assertEquals(entry.done, walk.position === Infinity);
      assertEquals(entry.value?.[0], keys[walk.position]);
      assertEquals(entry.value?.[1], values[walk.position]);
      assertEquals(walk.members.next().value, keys[walk.position++]);
    }
  }
  assertEquals(map.size, keys.filter((key) => key !== HOLE).length);
  assertEquals(set.union(new Set()).isSubsetOf(map), true);
}
