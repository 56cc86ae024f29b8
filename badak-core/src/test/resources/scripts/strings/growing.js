// Strings that are read while they grow share a buffer. Each must keep its own text, whatever the others do.
let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const start = "0123456789".repeat(30);
const versions = [{ text: start, units: [...start] }];

for (let turn = 0; turn < 3000; turn++) {
  const { text, units } = versions[below(4) ? versions.length - 1 : below(versions.length)];
  const piece = ["a", "bc", "жd", "e".repeat(30)][below(4)];
  const cut = units.length - below(3);
  const next = [
    () => ({ text: text + piece, units: [...units, ...piece] }),
    () => ({ text: text + piece + (piece + turn), units: [...units, ...piece, ...piece, ...String(turn)] }),
    () => ({ text: piece + text, units: [...piece, ...units] }),
    () => ({ text: text.slice(0, cut), units: units.slice(0, cut) }),
  ][below(3) ? below(2) : 2 + below(2)]();
  const index = [0, below(next.units.length), next.units.length - 1][below(3)];
  const part = next.units.slice(index, index + 5).join("");
  switch (below(5)) {
    case 0:
      assertEquals(next.units[index], next.text[index]);
      break;
    case 1:
      assertEquals(part, next.text.slice(index, index + 5));
      break;
    case 2:
      assertTrue(next.text.startsWith(part, index) && !next.text.startsWith(`${part}!`, index));
      break;
    case 3:
      assertTrue(next.text.endsWith(next.units.at(-1)) && !next.text.endsWith("!"));
      break;
  }
  versions.push(next);
}
for (const { text, units } of versions) assertEquals(units.join(""), text);

// The quick comparison of letters agrees with the comparison of the decomposed strings.
const letters = [..."aAeéÉèz_1ßİıΣσςйЙи\u0301\u0483가"];
const word = () => Array.from({ length: below(4) }, () => letters[below(letters.length)]).join("");
for (let turn = 0; turn < 2000; turn++) {
  const [a, b] = [word(), word()];
  assertEquals(`가${a}`.localeCompare(`가${b}`), a.localeCompare(b));
}
