// Each of these takes minutes if the table goes quadratic.

const COUNT = 1 << 17;

function fill(what, keyOf) {
  const map = new Map();
  for (let i = 0; i < COUNT; i++) map.set(keyOf(i), i);
  for (let i = 0; i < COUNT; i += 97) {
    if (map.get(keyOf(i)) !== i) throw new Error(`${what}: lost key ${i}`);
  }
  if (map.size !== COUNT) throw new Error(`${what}: size ${map.size}`);
  return map;
}

let texts = [""];
while (texts.length < COUNT) texts = texts.flatMap((text) => [text + "Aa", text + "BB"]);
fill("strings with one Java hash code", (i) => texts[i]);

const bits = new Int32Array(2);
const double = new Float64Array(bits.buffer);
fill("doubles whose halves cancel", (i) => (bits.fill(0x3ff00001 + i), double[0]));
fill("BigInts with one Java hash code", (i) => (BigInt(i + 1) << 32n) + BigInt(31 * (COUNT - i)));

const INVERSE_OF_MULTIPLIER = 0x144cbc89;
const cache = fill("integers in one bucket", (i) => Math.imul(i, INVERSE_OF_MULTIPLIER));

for (let i = 0; i < COUNT * 2; i++) {
  cache.delete(cache.keys().next().value);
  cache.set(i + 0.5, i);
}
if (cache.values().next().value !== COUNT) throw new Error("the oldest entry was not the one evicted");

const shared = {};
const tables = Array.from({ length: COUNT }, (_, i) => new WeakMap().set(shared, i));
if (!tables.every((table, i) => table.get(shared) === i)) throw new Error("one key in many weak maps");
