assertDeepEquals(["abc".at(-1), "abc".at(3), "abc".charAt(-1), "abc".charCodeAt(3)], ["c", undefined, "", NaN]);
assertDeepEquals(["abcd".slice(-3, -1), "abcd".substring(3, 1), "abcd".substr(-3, 2)], ["bc", "bc", "bc"]);
assertDeepEquals(["5".padStart(4, "ab"), "5".padEnd(2), "\ufeff a\n".trim()], ["aba5", "5 ", "a"]);
assertDeepEquals([..."a😀\ud800"], ["a", "😀", "\ud800"]);
assertEquals("\ude00😀\ud83d".toWellFormed(), "\ufffd😀\ufffd");
assertEquals(String.fromCodePoint(0x1f600) + String.fromCharCode(0x10041), "😀A");
assertEquals(String.raw`a\n${1}`, "a\\n1");
assertEquals("x".link('"'), '<a href="&quot;">x</a>');

assertDeepEquals("a,b,".split(","), ["a", "b", ""]);
assertDeepEquals(["".split(""), "".split(","), "abc".split("", 2)], [[], [""], ["a", "b"]]);
assertEquals("ab".replaceAll("", "-"), "-a-b-");
assertEquals("aaa".replaceAll("aa", "$&$'$1"), "aaa$1a");
assertDeepEquals([..."a1b2".matchAll("\\d")].map((match) => match.index), [1, 3]);

assertEquals("ΟΔΟΣ Σ".toLowerCase(), "οδος σ");
assertEquals("straße".toUpperCase(), "STRASSE");
assertDeepEquals(["e\u0301".normalize(), "한".normalize("NFD"), "ﬁ".normalize("NFKC")], ["é", "\u1112\u1161\u11ab", "fi"]);
assertEquals("e\u0301".localeCompare("é"), 0);
assertEquals(["f", "B", "éa", "eb", "b", "1", "_", "e"].sort((a, b) => a.localeCompare(b)).join(" "), "_ 1 b B e éa eb f");

assertThrows(RangeError, () => "ab".repeat(2 ** 28), "Invalid string length");
assertThrows(RangeError, () => "a".padEnd(2 ** 40), "Invalid string length");
assertThrows(RangeError, () => "a".repeat(-1), "Invalid count value: -1");
assertThrows(TypeError, () => "a".replaceAll(/a/, ""), "non-global RegExp argument");
assertThrows(TypeError, () => String.prototype.trim.call(null), "String.prototype.trim called on null or undefined");
