assertEquals(RegExp.lastMatch + RegExp.$1 + RegExp.input, "");

/(b)(x)?(c)/.test("abcd");
// A search that fails changes nothing.
/(a)(z)/.test("ab");
assertDeepEquals([RegExp.$1, RegExp.$2, RegExp.$3, RegExp.$4], ["b", "", "c", ""]);
assertDeepEquals([RegExp["$`"], RegExp["$&"], RegExp["$'"], RegExp["$+"], RegExp.$_], ["a", "bc", "d", "c", "abcd"]);

RegExp.input = 7;
assertDeepEquals([RegExp.input, RegExp.rightContext], ["7", "d"]);

"a1b2".replace(/[a-z](\d)/g, "");
assertEquals(RegExp.$1, "2");

const recompiled = /a/g;
recompiled.test("a");
recompiled.compile("b", "i");
assertDeepEquals([String(recompiled), recompiled.lastIndex, RegExp.lastMatch], ["/b/i", 0, "a"]);
