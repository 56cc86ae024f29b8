// Annex B.
assertTrue(/a{,2}]/.test("a{,2}]"));
assertTrue(/\8\1\101\c/.test("8\x01A\\c"));
assertTrue(/[\d-x]\k/.test("-k"));
assertTrue(/(?=a)*b/.test("b"));

// Groups.
assertDeepEquals([.../(?:(a)|b)+/.exec("ab")], ["ab", undefined]);
assertDeepEquals([.../(?<=(\d+)(\d+))$/.exec("1053")], ["", "1", "053"]);
assertEquals(/(?:(?<n>a)|(?<n>b))\k<n>/.exec("abb").groups.n, "b");
assertEquals(/(?<\u{1d49c}>.)/.exec("x").groups.𝒜, "x");
assertDeepEquals([.../a(?<x>b)(c)?/d.exec("-ab").indices], [[1, 3], [2, 3], undefined]);
assertDeepEquals(/a(?<x>b)/d.exec("-ab").indices.groups.x, [2, 3]);

// Modifiers.
assertTrue(/a(?i:b(?-i:c))/.test("aBc"));
assertEquals(/a(?i:b(?-i:c))/.test("aBC"), false);
assertTrue(/(?s:.)(?m:^b$)/.test("\nb\n"));

// Case.
assertEquals(/k/i.test("\u212a"), false);
assertTrue(/k/iu.test("\u212a"));
assertTrue(/[^\W]/iu.test("ſ"));
assertTrue(/σ/i.test("ς"));
assertTrue(/\P{Lu}/iu.test("A"));
assertEquals(/\P{Lu}/iv.test("A"), false);

// Code points, properties and sets.
assertEquals(/^.$/.test("😀"), false);
assertTrue(/^.$/u.test("😀"));
assertEquals(/\ud83d/u.test("😀"), false);
assertTrue(/^\p{Script=Greek}\p{scx=Hira}\p{Letter}\p{AHex}$/u.test("αー字f"));
assertEquals("abcde".match(/[[a-e]--[bd]]/gv).join(""), "ace");
assertEquals("aB1é".match(/[\p{L}&&\p{ASCII}]/gv).join(""), "aB");
assertEquals(/[a\q{abc|ab|}]/v.exec("abc")[0], "abc");
assertTrue(/^\p{RGI_Emoji}$/v.test("👩🏽‍🚀"));

// Source text.
assertEquals(new RegExp("/[/]\n").source, "\\/[/]\\n");
assertEquals(String(new RegExp("", "yg")), "/(?:)/gy");
assertEquals(RegExp.escape("1. a-b\n\ud800"), "\\x31\\.\\x20a\\x2db\\n\\ud800");
assertThrows(SyntaxError, () => new RegExp("("), "Invalid regular expression: /(/: Unterminated group");
assertThrows(SyntaxError, () => new RegExp("a", "gg"), "Invalid flags supplied to RegExp constructor 'gg'");
assertThrows(SyntaxError, () => eval("() => /+/"), "Invalid regular expression: /+/: Nothing to repeat");
