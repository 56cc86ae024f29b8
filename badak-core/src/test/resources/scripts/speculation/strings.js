// Characters are read from flat strings, within their bounds, until they are not.
const rope = () => "a".repeat(40) + String(Math.random()).slice(0, 1) + "z".repeat(40);

assertEquals(warmed((s, i) => s[i], "abc", 1)("abc", 3), undefined);
assertEquals(warmed((s, i) => s[i], "abc", 1)("abc", -1), undefined);
assertEquals(warmed((s, i) => s[i], "abc", 1)(rope(), 80), "z");
assertEquals(warmed((s, i) => s[i], "abc", 1)([7, 8], 1), 8);
assertEquals(warmed((s, i) => s[i], "abc", 1)("abc", "length"), 3);
assertEquals(warmed((s, i) => s.charAt(i), "abc", 1)("abc", 3), "");
assertEquals(warmed((s, i) => s.charAt(i), "abc", 5)("abc", -1), "");
assertEquals(warmed((s, i) => s.charAt(i), "abc", 1)("abc", 1.9), "b");
assertEquals(warmed((s, i) => s.charCodeAt(i), "abc", 1)("abc", 3), NaN);
assertEquals(warmed((s, i) => s.charCodeAt(i), "abc", 1)("\uffff", 0), 0xffff);
assertEquals(warmed((s, i) => s.charCodeAt(i), rope(), 1)(rope(), 81), NaN);
assertEquals(warmed((s, i) => s.charCodeAt(i), rope(), 1)({ charCodeAt: () => "own" }, 1), "own");
assertEquals(warmed((s) => s.length, "abc")(rope()), 81);
assertEquals(warmed((s) => s.length, "abc")([1]), 1);
assertEquals(warmed((s) => s[0] === "a", "abc")(""), false);
assertEquals(warmed((code) => String.fromCharCode(code), 65)(0x10041), "A");
assertEquals(warmed((a, b) => a === b, "a", "b")(rope(), rope()), true);

// An index outside a string is looked up in its prototypes.
const beyond = warmed((s, i) => s[i], "abc", 5);
String.prototype[5] = "inherited";
assertEquals(beyond("abc", 5), "inherited");

// The error for a string that is too long comes from the concatenation.
const double = warmed((s) => { try { return s + s; } catch (error) { return error.name; } }, "ab");
let long = "x";
for (let i = 0; i < 28; i++) long += long;
assertEquals(double(long), "RangeError");

const first = warmed((s) => s.charCodeAt(0), "abc");
String.prototype.charCodeAt = () => "patched";
assertEquals(first("abc"), "patched");
