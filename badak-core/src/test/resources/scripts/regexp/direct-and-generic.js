// An instance of a subclass takes the generic form of each method, which the direct form has to agree with.
class Generic extends RegExp {}

const operations = [
  (text, regexp) => text.match(regexp),
  (text, regexp) => text.search(regexp),
  (text, regexp) => text.split(regexp),
  (text, regexp) => text.split(regexp, 2),
  (text, regexp) => text.replace(regexp, "-"),
  (text, regexp) => text.replace(regexp, "[$`|$&|$'|$1|$01|$10|$<n>|$$|$]"),
  (text, regexp) => text.replace(regexp, (...parts) => JSON.stringify(parts)),
  (text, regexp) => [regexp.test(text), regexp.test(text)],
];

// The last text is a slice, with characters around it that must not be seen.
const texts = ["", "a", "abab", "b😀a\n", ("ab".repeat(200) + "😀").slice(1, -1)];
for (const source of ["", "a", "(a)|b", "(?<n>b)?", "^.", ".$", "a*?", "\\b", "(?<=a)b"]) {
  for (const flags of ["", "g", "y", "gy", "gu", "gm"]) {
    for (const text of texts) {
      for (const operation of operations) {
        const [direct, generic] = [RegExp, Generic].map((type) => {
          const regexp = new type(source, flags);
          regexp.lastIndex = 1;
          return JSON.stringify([operation(text, regexp), regexp.lastIndex]);
        });
        assertEquals(direct, generic);
      }
    }
  }
}

// A replacer may use the same regular expression.
const digit = /\d/g;
assertEquals("1a2".replace(digit, (found) => `${found}${found}`.replace(digit, "<$&>")), "<1><1>a<2><2>");

// A fraction in one lastIndex leaves the others alone.
digit.lastIndex = 1.5;
assertEquals(digit.exec("12").index, 1);
assertEquals(/a/g.lastIndex, 0);
assertThrows(TypeError, () => "a".replace(Object.freeze(/a/g), ""));

// A change to the prototype is noticed by objects that were plain before it.
const plain = /a/;
assertTrue(plain.test("a"));
RegExp.prototype.exec = () => null;
assertEquals(plain.test("a"), false);
assertEquals("a".replace(plain, "b"), "a");
