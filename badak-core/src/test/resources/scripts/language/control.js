function trace(body) {
  const log = [];
  try {
    log.push(body((step) => log.push(step)));
  } catch (error) {
    log.push("threw " + error);
  }
  return log;
}

function iterable(log, name) {
  return {
    [Symbol.iterator]() { return this; },
    next: () => ({ value: 1, done: false }),
    return() { log("close " + name); return {}; },
  };
}

// Jumps pass through each finally block and iterator on their way, innermost first.
assertDeepEquals(trace((log) => {
  outer: for (const a of iterable(log, "a")) {
    try {
      for (const b of iterable(log, "b")) {
        try { break outer; } finally { log("inner"); }
      }
    } finally { log("outer"); }
  }
  for (const c of iterable(log, "c")) return "done";
}), ["inner", "close b", "outer", "close a", "close c", "done"]);

assertDeepEquals(trace((log) => {
  for (let i = 0; ; i++) {
    try {
      if (i === 0) continue;
      if (i === 1) throw "lost";
      return i;
    } finally {
      log(i);
      if (i === 1) continue;
    }
  }
}), [0, 1, 2, 2]);

// What closing throws is not for a try inside the loop, and loses to what the body threw.
const stubborn = { ...iterable(), return() { throw "closing"; } };
assertDeepEquals(trace((log) => { for (const a of stubborn) try { return 1; } catch { log("caught"); } }), ["threw closing"]);
assertDeepEquals(trace(() => { for (const a of stubborn) throw "body"; }), ["threw body"]);

// A handler runs in its own scope, however many were open at the throw.
assertDeepEquals(trace(() => {
  let outer = "outer";
  const keep = [() => outer];
  try {
    let one = 1;
    { let two = 2; keep.push(() => one + two); throw 0; }
  } catch { return outer; }
}), ["outer"]);

// Each turn of a loop has its own variables.
assertDeepEquals(trace(() => {
  const closures = [];
  for (let i = 0; i < 3; i++) { if (i === 1) continue; closures.push(() => i); }
  for (const key in { a: 1, b: 2 }) closures.push(() => key);
  return closures.map((f) => f());
}), [[0, 2, "a", "b"]]);

function dense(x) {
  let path = "";
  switch (x) { case 0: path += 0; case 1: path += 1; break; default: path += "d"; case 3: path += 3; break; case 1: path += "x"; }
  return path;
}
assertDeepEquals([0, -0, 1, 0.5 + 0.5, 2, 3, "1", 1n, NaN, 2 ** 32].map(dense), ["01", "01", "1", "1", "d3", "3", "d3", "d3", "d3", "d3"]);

// Completion values.
assertDeepEquals([
  "1; var a;", "1; if (false) 2;", "1; try { 2; } finally { 3; }", "1; do { try { 2; } finally { break; } } while (0)",
  "1; try { 2; throw 0; } catch { }", "l: { 3; break l; }", "for (var i = 0; i < 2; i++) i;",
].map((text) => eval(text)), [1, undefined, 2, undefined, undefined, 3, 1]);
