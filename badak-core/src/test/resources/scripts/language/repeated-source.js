// The same text, compiled again, gives new functions, variables, private names and template objects.
const globalEval = eval;
for (const make of [
  () => new Function("a", "return a"),
  () => globalEval("(function () {})"),
  () => globalEval("((strings) => strings)`a`"),
  () => new Function("return ((strings) => strings)`a`")(),
  () => new Function("a = ((strings) => strings)`a`", "return a")(),
]) {
  assertTrue(make() !== make());
}

const counters = [0, 1, 2].map(() => globalEval("let count = 0; () => ++count"));
for (let i = 0; i < 100; i++) counters[0]();
assertDeepEquals(
  [101, 1, 1],
  counters.map((counter) => counter()),
);

const [First, Second] = [0, 1].map(() => globalEval("(class { #x; static has(value) { return #x in value; } })"));
assertDeepEquals([true, false], [First.has(new First()), First.has(new Second())]);

for (let i = 0; i < 2; i++) {
  globalEval("var declaredAgain = 1");
  assertTrue(delete globalThis.declaredAgain);
}

const kinds = [function () {}, function* () {}, async function () {}, async function* () {}];
for (const { constructor } of [...kinds, ...kinds]) assertEquals(constructor, constructor("1").constructor);
assertEquals(1, globalEval("1"));
assertDeepEquals([1, 2], [Function("a", "b", "return a")(1, 2), Function("b", "a", "return a")(1, 2)]);
