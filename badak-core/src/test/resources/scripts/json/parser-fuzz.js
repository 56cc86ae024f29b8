// Compares JSON.parse with a parser written from the grammar, on seeded texts of which half are damaged.

let seed = 404;
function below(bound) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % bound;
}
const pick = (choices) => choices[below(choices.length)];
const some = (limit, make) => Array.from({ length: below(limit) }, make);

const KEYS = ["a", "b", "ab", "", "0", "7", "01", "__proto__", "length", "\\u0061", 'a\\"', "a\\\\", "\\n", 'a\\":1,\\"b'];
const PIECES = ["a", " ", "é", "€", "😀", "\ud800", "\\ud83d", "\\uDE00", "\\n", "\\/", "\\\\", '\\"', "\\b", "\\u001f"];
const NUMBERS = ["0", "-0", "-0.0", "2147483647", "-2147483648", "9007199254740993", "1e400", "5E-324", "0.1e+1"];
const space = () => pick(["", "", "", " ", "\n\t", "\r"]);
const digits = () => below(10) + some(10, () => below(10)).join("");

function text(depth) {
  switch (below(depth > 0 ? 9 : 5)) {
    case 0: return pick(["true", "false", "null"]);
    case 1: return pick(NUMBERS);
    case 2: return pick(["", "-"]) + (1 + below(9)) + digits() + pick(["", "." + digits()]);
    case 3: case 4: return `"${some(4, () => pick(PIECES)).join("")}"`;
    case 5: return `[${space()}${some(5, () => text(depth - 1) + space())}]`;
    case 6: return `{${some(30, (_, i) => `"k${i}":${text(0)}`)}}`;
    default: return `{${space()}${some(4, () => `"${pick(KEYS)}"${space()}:${space()}${text(depth - 1)}`)}}`;
  }
}

function damaged(source) {
  const at = below(source.length);
  return source.slice(0, at) + pick(["", ...'{}[],:"\\-+.0eEu \n\0\xa0']) + source.slice(at + below(2));
}

const TOKEN = /[ \t\n\r]*("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null|[{}[\],:]|$)/y;
const ESCAPES = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const unescaped = (_, c) => (c.length > 1 ? String.fromCharCode(parseInt(c.slice(1), 16)) : (ESCAPES[c] ?? c));

function reference(source) {
  const refuse = () => { throw new SyntaxError(); };
  const next = () => (TOKEN.exec(source) ?? refuse())[1];
  function members(closer, read) {
    for (let token = next(), first = true; token !== closer; token = next(), first = false) {
      read(first ? token : token === "," ? next() : refuse());
    }
  }
  function value(token) {
    if (token[0] === '"') return token.slice(1, -1).replace(/\\(u....|.)/g, unescaped);
    if (/^[-\d]/.test(token)) return Number(token);
    if (/^[tfn]/.test(token)) return token === "null" ? null : token === "true";
    const list = [];
    if (token === "[") {
      members("]", (first) => list.push(value(first)));
      return list;
    }
    if (token !== "{") refuse();
    members("}", (key) => list.push(key[0] === '"' && next() === ":" ? [value(key), value(next())] : refuse()));
    return Object.fromEntries(list);
  }
  TOKEN.lastIndex = 0;
  const result = value(next());
  return next() === "" ? result : refuse();
}

function show(value) {
  if (typeof value !== "object" || value === null) return typeof value + (Object.is(value, -0) ? "-0" : value);
  return `${Array.isArray(value)}(${Reflect.ownKeys(value).map((key) => key + "=" + show(value[key]))})`;
}
function outcome(parse, source) {
  try {
    return show(parse(source));
  } catch (error) {
    return error.name;
  }
}
const fromSource = (key, value, context) => ("source" in context ? reference(context.source) : value);
const roundTrip = (source) => JSON.parse(JSON.stringify(JSON.parse(source), rawIfLost, pick([0, 2, "\t"])));
const rawIfLost = (key, value) =>
  Object.is(value, -0) ? JSON.rawJSON("-0") : value === Infinity || value === -Infinity ? JSON.rawJSON(Math.sign(value) + "e999") : value;

let refused = 0;
for (let round = 0; round < 1500; round++) {
  const valid = text(3);
  // The valid text goes first, so that the parser expects its keys in the damaged one.
  for (const source of [valid, damaged(valid)]) {
    const expected = outcome(reference, source);
    if (expected === "SyntaxError") refused++;
    for (const parse of [JSON.parse, (again) => JSON.parse(again, fromSource), roundTrip]) {
      const actual = outcome(parse, source);
      if (actual !== expected) throw new Error(`${parse.name} of ${source}: ${actual}, not ${expected}`);
    }
  }
}
if (refused < 500 || refused > 1500) throw new Error(`${refused} texts were invalid`);
