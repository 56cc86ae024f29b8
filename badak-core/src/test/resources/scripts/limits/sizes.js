// Each side of the limits that docs/conformance.md states.
const MAX_STRING = 2 ** 29 - 24;

/** A rope, which takes no memory to speak of. */
function stringOfLength(length) {
  let text = "";
  for (let piece = "x"; length > 0; length >>= 1) {
    if (length & 1) text += piece;
    if (length > 1) piece += piece;
  }
  return text;
}
assertEquals(stringOfLength(MAX_STRING).length, MAX_STRING);
for (const tooLong of [
  () => stringOfLength(MAX_STRING + 1),
  () => `${stringOfLength(MAX_STRING)}x`,
  () => "x".repeat(MAX_STRING + 1),
  () => "x".padEnd(2 ** 40),
  () => Array(2 ** 31).join("xx"),
]) {
  assertThrows(RangeError, tooLong, "Invalid string length");
}

assertEquals((1n << (2n ** 20n - 1n)) > 0n, true);
assertThrows(RangeError, () => 1n << 2n ** 20n);
assertThrows(RangeError, () => 3n ** 2n ** 40n);

assertThrows(RangeError, () => new ArrayBuffer(2 ** 31 - 15));
assertThrows(RangeError, () => new Float64Array(2 ** 40));
assertThrows(RangeError, () => new SharedArrayBuffer(2 ** 53));

assertEquals(Array(2 ** 32 - 1).length, 2 ** 32 - 1);
assertThrows(RangeError, () => Array(2 ** 32));

const count = function () { return arguments.length; };
assertEquals(count.apply(null, Array(2 ** 20)), 2 ** 20);
assertThrows(RangeError, () => count.apply(null, Array(2 ** 20 + 1)));

const descend = (depth) => (depth ? descend(depth - 1) + 1 : 0);
assertEquals(descend(9900), 9900);

const nested = (depth) => new RegExp("(?:".repeat(depth) + "a" + ")".repeat(depth));
assertTrue(nested(499).test("a"));
assertThrows(SyntaxError, () => nested(501));
assertEquals(new RegExp("()".repeat(32766)).exec("").length, 32767);
assertThrows(SyntaxError, () => new RegExp("()".repeat(32768)));
