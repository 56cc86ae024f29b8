let seed = 1;
function random(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

// Slices and long needles each have a search of their own.
const base = Array.from({ length: 2000 }, () => (random(30) ? "a" : "b")).join("");
for (let round = 0; round < 300; round++) {
  const begin = random(600);
  const text = base.slice(begin, begin + 256 + random(1100));
  const at = random(base.length);
  const needle = base.substr(at, random(2) ? random(4) : 60 + random(10));
  const from = random(text.length + 1);
  const found = [];
  for (let i = 0; i + needle.length <= text.length; i++) {
    if (base.substr(begin + i, needle.length) === needle) found.push(i);
  }
  assertEquals(text.indexOf(needle, from), found.find((i) => i >= from) ?? -1);
  assertEquals(text.lastIndexOf(needle, from), found.findLast((i) => i <= from) ?? -1);
  assertEquals(text.startsWith(needle, from), found.includes(from));
  assertEquals(text.endsWith(needle, from), found.includes(from - needle.length));
}

// Comparing the needle at each position would take 10^12 steps.
const half = "a".repeat(500000);
assertEquals("a".repeat(4000000).indexOf(half + "b" + half), -1);
assertEquals("a".repeat(4000000).lastIndexOf(half + "b" + half), -1);
