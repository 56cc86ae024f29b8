// The expected text is what Node prints.
class Point {
  x = 1;
}
const cycle = { list: [] };
cycle.list.push(cycle);
const sparse = [1, , , 4];
sparse[4e9] = 5;
const range = (length) => Array.from({ length }, (_, i) => i);
const withoutStack = (error) => Object.assign(error, { stack: "" + error });

function shows(values, ...lines) {
  console.log(...values);
  assertEquals(takeOutput(), lines.join("\n") + "\n");
}

shows(["a", 1, -0, 2n, null, undefined, Symbol("s")], "a 1 -0 2n null undefined Symbol(s)");
shows(
  [["it's", "a\n\x01"], { "a-b": 1, [Symbol("k")]: {} }],
  "[ \"it's\", 'a\\n\\x01' ] { 'a-b': 1, [Symbol(k)]: {} }",
);
shows(
  ["%s is %d%%, %i %f %j%c %O %x", "a", "4", 1.9, "2.5x", { a: [1] }, "bold", "s", "more"],
  "a is 4%, 1 2.5 {\"a\":[1]} 's' %x more",
);
shows(["%s %s", { a: { b: 1 } }], "{ a: [Object] } %s");
shows(["100%%"], "100%%");
shows([{ a: { b: { c: { d: 1 }, e: [1], f: {} } } }], "{ a: { b: { c: [Object], e: [Array], f: {} } } }");
shows([cycle], "<ref *1> { list: [ [Circular *1] ] }");
shows([sparse], "[ 1, <2 empty items>, 4, <3999999996 empty items>, 5 ]");
shows(
  [new Point(), Point, class extends Point {}, async () => {}, Math.max],
  "Point { x: 1 } [class Point] [class (anonymous) extends Point] [AsyncFunction (anonymous)] [Function: max]",
);
shows([Object.create(null), { get a() {}, set b(_) {} }], "[Object: null prototype] {} { a: [Getter], b: [Setter] }");
shows(
  [new Map([[1, { a: 1 }]]), new Set("ab"), new WeakSet()],
  "Map(1) { 1 => { a: 1 } } Set(2) { 'a', 'b' } WeakSet { <items unknown> }",
);
shows([new Uint8Array(2), Object.assign([1], { extra: true })], "Uint8Array(2) [ 0, 0 ] [ 1, extra: true ]");
shows(
  [new Date(0), /a/g, new String("ab"), Promise.resolve(1), new Promise(() => {})],
  "1970-01-01T00:00:00.000Z /a/g [String: 'ab'] Promise { 1 } Promise { <pending> }",
);
shows([(function* () {})()], "Object [Generator] {}");
shows([withoutStack(new RangeError("outer", { cause: 1 }))], "[RangeError: outer] { [cause]: 1 }");
shows(
  [range(30)],
  "[",
  "   0,  1,  2,  3,  4,  5,  6,  7,  8,",
  "   9, 10, 11, 12, 13, 14, 15, 16, 17,",
  "  18, 19, 20, 21, 22, 23, 24, 25, 26,",
  "  27, 28, 29",
  "]",
);
shows(
  [range(7).map((i) => "item" + i)],
  "[",
  "  'item0', 'item1',",
  "  'item2', 'item3',",
  "  'item4', 'item5',",
  "  'item6'",
  "]",
);
shows(
  [{ first: "x".repeat(30), second: "y".repeat(30), third: [1] }],
  "{",
  "  first: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx',",
  "  second: 'yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy',",
  "  third: [ 1 ]",
  "}",
);

console.error(new Float64Array(1e6));
assertTrue(takeOutput().endsWith("0,\n  ... 999900 more items\n]\n"));

// Showing a value runs no script.
const trap = () => assertTrue(false);
shows([new Proxy({ a: 1 }, { get: trap, ownKeys: trap, getOwnPropertyDescriptor: trap })], "{ a: 1 }");
