// The dead zone starts anew on each entry.
assertThrows(ReferenceError, () => {
  for (let turn = 0; turn < 2; turn++) { if (turn === 1) x; let x = 1; }
}, "Cannot access 'x' before initialization");
assertThrows(ReferenceError, (a = b, b) => {}, "Cannot access 'b' before initialization");
assertThrows(ReferenceError, () => { for (const x of [x]); }, "Cannot access 'x' before initialization");
assertThrows(TypeError, () => { const c = 1; c++; }, "Assignment to constant variable.");
assertDeepEquals((function name() { name = 1; return typeof name; })(), "function");

// A body's var starts as the parameter, which the parameters' closures go on seeing.
assertDeepEquals((function (a, get = () => a) { var a; const before = a; a = 2; return [before, a, get()]; })(1), [1, 2, 1]);

// arguments.
assertDeepEquals((function (a, b) { a = 3; arguments[1] = 4; return [arguments[0], b, arguments.length]; })(1, 2), [3, 4, 2]);
assertDeepEquals((function (a) { "use strict"; a = 3; return arguments[0]; })(1), 1);
assertDeepEquals((function (a, a) { arguments[0] = 5; return a; })(1, 2), 2);
assertDeepEquals((function f() { return [arguments[2], arguments["length"], arguments["callee"] === f]; })(1), [undefined, 1, true]);
assertDeepEquals((function () { return Math.max.apply(null, arguments); })(1, 3, 2), 3);
assertDeepEquals((function () { return { apply: (self, list) => list.length }.apply(null, arguments); })(1, 2), 2);

// with.
(function () {
  var a = "local", b = "local";
  const object = { a: "property", b: "hidden", self() { return this; }, [Symbol.unscopables]: { b: true } };
  with (object) {
    assertDeepEquals([a, b, self() === object, typeof missing], ["property", "local", true, "undefined"]);
    a = (delete object.a, "stored");
  }
  assertDeepEquals([a, object.a], ["local", "stored"]);
})();

// eval.
(function () {
  let seen = 1;
  eval("var added = ++seen; function made() { return added; } let own;");
  assertDeepEquals([seen, added, made(), typeof own, delete added, typeof added], [2, 2, 2, "undefined", true, "undefined"]);
  assertDeepEquals((0, eval)("typeof seen"), "undefined");
  assertDeepEquals([1, 2].map((n) => eval("() => n")).map((f) => f()), [1, 2]);
  assertThrows(SyntaxError, () => { let clash; eval("var clash"); }, "Identifier 'clash' has already been declared");
})();

// A function in a block is also a var, from the moment its declaration runs.
assertDeepEquals((function () { const before = typeof f; { function f() {} } return [before, typeof f]; })(), ["undefined", "function"]);

assertDeepEquals(new Function("a", "b = 2", "return a + b")(1), 3);
assertThrows(SyntaxError, () => Function("/*", "*/){"));

// Strict code resolves a global before it evaluates the value.
(function () {
  "use strict";
  assertThrows(ReferenceError, () => (late = globalThis.late = 1), "late is not defined");
  assertEquals((late = 2), globalThis.late);
})();
