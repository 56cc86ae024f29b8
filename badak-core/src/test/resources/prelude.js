// What the scripts under scripts/ may use. The runner adds takeOutput(), which gives what console has printed since
// the last call. The value of this file is the check that the runner calls once a script's jobs have run.
(() => {
  "use strict";
  // Scripts may replace the built-ins.
  const { is, getPrototypeOf } = Object;
  const { apply, ownKeys } = Reflect;
  const { Error, Function, String } = globalThis;
  let unfinished = 0;

  const isObject = (value) => typeof value === "object" && value !== null;

  function show(value) {
    if (typeof value === "string") return `"${value}"`;
    if (typeof value === "bigint") return `${value}n`;
    try {
      return is(value, -0) ? "-0" : String(value);
    } catch {
      return "an object";
    }
  }

  function fail(problem, note) {
    throw new Error(note === undefined ? problem : `${note}: ${problem}`);
  }

  globalThis.assertTrue = (value, note) => {
    if (value !== true) fail(`expected true, got ${show(value)}`, note);
  };

  /** By SameValue. */
  globalThis.assertEquals = (actual, expected, note) => {
    if (!is(actual, expected)) fail(`expected ${show(expected)}, got ${show(actual)}`, note);
  };

  /** Objects are equal if their prototypes are the same and their own properties are equal, in the same order. */
  globalThis.assertDeepEquals = (actual, expected, note = "value") => {
    if (actual === expected || !isObject(actual) || !isObject(expected)) return assertEquals(actual, expected, note);
    if (getPrototypeOf(actual) !== getPrototypeOf(expected)) fail("the prototypes differ", note);
    const actualKeys = ownKeys(actual);
    const keys = ownKeys(expected);
    for (let i = 0; i < keys.length || i < actualKeys.length; i++) {
      assertEquals(actualKeys[i], keys[i], `key ${i} of ${note}`);
      assertDeepEquals(actual[keys[i]], expected[keys[i]], `${note}[${show(keys[i])}]`);
    }
  };

  /** Returns the error. */
  globalThis.assertThrows = (type, action, messagePart) => {
    try {
      action();
    } catch (error) {
      if (error?.constructor !== type) fail(`expected a ${type.name}, got ${show(error)}`);
      if (messagePart !== undefined && !error.message.includes(messagePart)) {
        fail(`expected a message with ${show(messagePart)}, got ${show(error.message)}`);
      }
      return error;
    }
    fail(`expected a ${type.name}, but nothing was thrown`);
  };

  /** Runs an async function, which must have finished by the time the jobs run out. */
  globalThis.asyncTest = async (test) => {
    unfinished++;
    await test();
    unfinished--;
  };

  /** Repeats an action until the stress modes have compiled what it calls. Returns the last result. */
  globalThis.warm = (action) => {
    let result;
    for (let turn = 0; turn < 10; turn++) result = action(turn);
    return result;
  };

  /** A copy of a function that has seen only these arguments. It is made from the source, so it captures nothing. */
  globalThis.warmed = (original, ...usual) => {
    const copy = Function(`return ${original}`)();
    warm(() => apply(copy, undefined, usual));
    return copy;
  };

  return () => assertEquals(unfinished, 0, "async tests that never finished");
})();
