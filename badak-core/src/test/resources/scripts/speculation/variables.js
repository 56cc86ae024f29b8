// Globals and captured variables that were taken for constants.
var declared = 1;
let lexical = 1;
globalThis.removable = 1;
globalThis.counter = 0;

const sum = (between) => { const old = declared + lexical; between(); return `${old} ${declared + lexical}`; };
warm(() => sum(() => {}));
assertEquals(sum(() => (declared = 10)), "2 11");
warm(() => sum(() => {}));
assertEquals(sum(() => (lexical = 20)), "11 30");

const readRemovable = () => removable;
warm(readRemovable);
delete globalThis.removable;
assertThrows(ReferenceError, readRemovable, "removable is not defined");
Object.defineProperty(globalThis, "removable", { get: () => "got", configurable: true });
assertEquals(readRemovable(), "got");

const count = () => { counter++; return counter; };
assertEquals(warm(count), 10);
Object.defineProperty(globalThis, "counter", { writable: false });
assertEquals(count(), 10);

const typeOfLate = () => typeof late;
warm(typeOfLate);
globalThis.late = 1;
assertEquals(typeOfLate(), "number");

// A store through the global object reaches the variable, also in a loop.
var aliased = 0;
const bump = (times) => { let seen = 0; for (let i = 0; i < times; i++) { globalThis.aliased++; seen = aliased; } return seen; };
assertEquals(warm(() => bump(3)), 30);

const floor = (value) => Math.floor(value);
warm(() => floor(1.5));
Math.floor = () => "patched";
assertEquals(floor(1.5), "patched");

{
  // The scope of a function's only closure is a constant, until there is a second one.
  const make = (value) => () => value;
  const first = make("first");
  warm(first);
  assertDeepEquals([make("second")(), first()], ["second", "first"]);
}
{
  // The same for a function further out, and with the second closure made under compiled code.
  const make = (outer) => (inner) => () => outer + inner;
  const first = make("a")("b");
  const use = (choose) => first() + choose()();
  warm(() => use(() => first));
  assertEquals(use(() => make("c")("d")), "abcd");
}
{
  // A variable with one assignment can still change, if that is in a loop or comes late.
  const seen = [];
  (function () {
    const read = () => value;
    for (let i = 1; i <= 3; i++) {
      var value = i;
      seen.push(warm(read));
    }
  })();
  (function (parameter) {
    const read = () => parameter;
    warm(read);
    arguments[0] = 4;
    seen.push(read());
  })(0);
  (function () {
    const read = () => typeof twice;
    function twice() {}
    warm(read);
    var twice = 1;
    seen.push(read());
  })();
  (function (byEval) {
    const read = () => byEval;
    warm(read);
    eval("byEval = 5");
    seen.push(read());
  })(0);
  assertDeepEquals(seen, [1, 2, 3, 4, "number", 5]);
}
{
  const early = (soon) => { const read = () => value; if (soon) return read(); let value = 1; return read(); };
  warm(() => early(false));
  warm(() => assertThrows(ReferenceError, () => early(true), "value"));
}
{
  const capture = () => { const readers = []; for (let i = 0; i < 3; i++) readers.push(() => i); return readers.map((read) => read()); };
  assertDeepEquals(warm(capture), [0, 1, 2]);
}
