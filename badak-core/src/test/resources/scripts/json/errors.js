// The wording of errors, which libraries match, and the limits.

const fails = (run, expected) => assertEquals(String(assertThrows(globalThis[expected.split(":")[0]], run)), expected);

for (const [source, message] of [
  ["", "Unexpected end of JSON input"],
  ["{a", "Expected property name or '}' in JSON at position 1 (line 1 column 2)"],
  ['{"a" 1', "Expected ':' after property name in JSON at position 5 (line 1 column 6)"],
  ['{"a":1,}', "Expected double-quoted property name in JSON at position 7 (line 1 column 8)"],
  ['{"a":1 2', "Expected ',' or '}' after property value in JSON at position 7 (line 1 column 8)"],
  ["\r\n\n [1 2]", "Expected ',' or ']' after array element in JSON at position 7 (line 3 column 5)"],
  ['"a', "Unterminated string in JSON at position 2 (line 1 column 3)"],
  ['"\\x"', "Bad escaped character in JSON at position 2 (line 1 column 3)"],
  ['"\\u12g4"', "Bad Unicode escape in JSON at position 5 (line 1 column 6)"],
  ['"\n"', "Bad control character in string literal in JSON at position 1 (line 1 column 2)"],
  ["-a", "No number after minus sign in JSON at position 1 (line 1 column 2)"],
  ["01", "Unexpected number in JSON at position 1 (line 1 column 2)"],
  ["1.e", "Unterminated fractional number in JSON at position 2 (line 1 column 3)"],
  ["1e+x", "Exponent part is missing a number in JSON at position 3 (line 1 column 4)"],
  ["1 2", "Unexpected non-whitespace character after JSON at position 2 (line 1 column 3)"],
  [undefined, '"undefined" is not valid JSON'],
  ["[1,]", `Unexpected token ']', "[1,]" is not valid JSON`],
  ["<!DOCTYPE html><html></html>", `Unexpected token '<', "<!DOCTYPE "... is not valid JSON`],
  ["[1,2,3,4,5,6,7,8,9,x,1,2,3,4,5,6]", `Unexpected token 'x', ..."5,6,7,8,9,x,1,2,3,4,"... is not valid JSON`],
  ["[1,2,3,4,5,6,7,8,9,x]", `Unexpected token 'x', ..."5,6,7,8,9,x]" is not valid JSON`],
]) {
  fails(() => JSON.parse(source), "SyntaxError: " + message);
}

const ring = { b: { c: [[{}]] } };
ring.b.c[0][0].x = ring;
let buried = ring;
for (let depth = 0; depth < 40; depth++, buried = [buried]) {
  fails(() => JSON.stringify(buried), `TypeError: Converting circular structure to JSON
    --> starting at object with constructor 'Object'
    |     property 'b' -> object with constructor 'Object'
    |     property 'c' -> object with constructor 'Array'
    |     ...
    |     index 0 -> object with constructor 'Object'
    --- property 'x' closes the circle`);
}

const nested = (depth, core = "") => "[".repeat(depth) + core + "]".repeat(depth);
let twice = [ring.b.c, ring.b.c];
delete ring.b.c[0][0].x;
for (let depth = 0; depth < 200; depth++) twice = [twice];
assertEquals(JSON.stringify(twice), nested(201, "[[{}]],[[{}]]"));

const deep = JSON.parse(nested(100_000));
const OVERFLOW = "RangeError: Maximum call stack size exceeded";
fails(() => JSON.stringify(deep), OVERFLOW);
fails(() => JSON.parse(nested(100_000), (key, value) => value), OVERFLOW);
fails(() => JSON.stringify(1, () => ({ again: 1 })), OVERFLOW);
fails(() => JSON.stringify(new Array(2 ** 32 - 1)), "RangeError: Invalid string length");
