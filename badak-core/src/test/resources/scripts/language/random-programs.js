// Runs seeded random programs twice: with their variables in registers, and with a direct eval that moves them all
// into scopes, where no operand is used in place. Both runs must take the same steps.
let state = 20240229;
const below = (limit) => ((state = (Math.imul(state, 1103515245) + 12345) >>> 0), (state >>> 8) % limit);
const pick = (...choices) => choices[below(choices.length)];
const variable = () => pick("a", "b", "c", "d");
const target = (depth) => (below(4) > 0 ? variable() : pick("o.p", `o[${expression(depth)} & 1]`));

function expression(depth) {
  if (depth <= 0) return below(3) > 0 ? variable() : pick("0", "1", "-2", "0.5", "'s'", "null", "undefined", "true");
  const e = () => expression(depth - 1 - below(2));
  return pick(
    () => `(${e()} ${pick("+", "-", "*", "&", "|", ">>", "<", ">=", "==", "!=", "===", "!==")} ${e()})`,
    () => `(${e()} ${pick("&&", "||", "??")} ${e()})`,
    () => `(${e()} && ${e()} || ${e()})`,
    () => `(${target(depth - 1)} ${pick("=", "=", "+=", "-=", "||=", "??=")} ${e()})`,
    () => pick(`(${target(depth - 1)}++)`, `(--${target(depth - 1)})`),
    () => `(${pick("!", "- ", "void ", "typeof ")}${e()})`,
    () => `(typeof ${e()} ${pick("===", "!=")} '${pick("number", "string", "undefined")}')`,
    () => `(${e()} ? ${e()} : ${e()})`,
    () => `(${e()}, ${e()})`,
    () => `log(${e()}, ${e()}, ${e()})`,
    () => `[${e()}, ...[${e()}], ${e()}][${below(3)}]`,
    () => `({ x: ${e()}, y: ${e()} }).${pick("x", "y")}`,
    () => `([${target(0)} = ${e()}, ${target(0)}] = items(${e()}), ${e()})`,
    () => `(({ x: ${target(0)} = ${e()} } = { x: ${e()} }).x)`,
    () => `(${e()}?.length)`,
    () => `(yield ${e()})`,
  )();
}

function statement(depth, loops) {
  const e = () => expression(below(4));
  if (depth <= 0) {
    const jump = loops === 0 ? "" : `${pick("break", "continue")} l${below(loops)};`;
    return pick(`${e()};`, `log(${e()});`, `if (${e()}) ${pick(jump || ";", jump || ";", `return ${e()};`, `throw ${e()};`)}`);
  }
  const s = (inLoops = loops) => `{ ${statement(depth - 1, inLoops)} ${statement(below(depth), inLoops)} }`;
  return pick(
    () => `if (${e()}) ${s()} else ${s()}`,
    () => `l${loops}: for (let i = 0; i < 2; i++) { ${pick("", "later.push(() => i);")} ${s(loops + 1)} }`,
    () => `l${loops}: for (${pick("", "let ")}${variable()} of items(1)) ${s(loops + 1)}`,
    () => `l${loops}: do ${s(loops + 1)} while (fuel-- > 0 && ${e()});`,
    () => `try ${s()} catch (${variable()}) ${s()}`,
    () => `try ${s()} finally ${s()}`,
    () => `switch (${e()}) { case 0: ${s()} case 1: ${s()} break; default: ${s()} case ${pick("2", e())}: ${s()} }`,
    () => `{ let ${variable()} = ${below(3)}; ${pick("", `later.push(() => ${variable()});`)} ${s()} }`,
  )();
}

function run(body) {
  const steps = [];
  const log = (...values) => (steps.push(values), values[0]);
  const items = (first) => {
    const rest = [first, undefined, 3].values();
    return { [Symbol.iterator]: () => ({ next: () => rest.next(), return: () => (log("closed"), {}) }) };
  };
  const later = [];
  const program = Function("log", "items", "later", `return function* (a, b) {
    var c = 2, fuel = 5, o = { p: 1 }; let d;
    try { ${body} } finally { log(a, b, c, d, o); }
  }`)(log, items, later)(0, 1);
  try {
    for (let turn = 0; !log(program[turn < 6 ? "next" : "return"](turn)).done; turn++);
  } catch (error) {
    if (error instanceof Error) throw error;
    log("threw", error);
  }
  return [steps, later.map((closure) => closure())];
}

for (let i = 0; i < 300; i++) {
  const body = statement(3, 0) + statement(2, 0);
  assertDeepEquals(run(body), run(`eval(""); ${body}`), body);
}
