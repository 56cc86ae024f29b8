// Large input succeeds, or fails at once with a RangeError.
let appended = "";
let prepended = "";
for (let i = 0; i < 1e6; i++) {
  appended += i % 10;
  prepended = (9 - (i % 10)) + prepended;
}
assertDeepEquals([appended.length, appended[765432], appended === prepended], [1e6, "2", true]);

const words = Array.from({ length: 5000 }, (_, i) => `w${(i * 7919).toString(36)}x`);
assertEquals(words.join(" ").match(new RegExp(words.join("|"), "g")).length, 5000);
assertEquals(/^(?:(a)|b)*c/.exec("ab".repeat(5e6) + "c")[0].length, 1e7 + 1);

const far = [1];
far[4e9] = 2;
assertDeepEquals([far.length, far.indexOf(2), Object.keys(far), far.pop()], [4e9 + 1, 4e9, ["0", "4000000000"], 2]);

let seed = 1;
const shuffled = Array.from({ length: 20000 }, (_, i) => i).sort(() => ((seed = (seed * 48271) % 2147483647) % 3) - 1);
assertEquals(new Set(shuffled).size, 20000);

function succeedsOrRangeError(action) {
  try {
    action();
  } catch (error) {
    assertEquals(error.constructor, RangeError);
  }
}
for (const text of ["[".repeat(1e5) + "]".repeat(1e5), '{"a":'.repeat(1e5) + "1" + "}".repeat(1e5)]) {
  succeedsOrRangeError(() => assertEquals(JSON.stringify(JSON.parse(text)), text));
  succeedsOrRangeError(() => JSON.parse(text, (_, value) => value));
}
