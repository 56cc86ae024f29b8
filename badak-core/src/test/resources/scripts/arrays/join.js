function same(a, b) {
  if (a !== b) throw new Error(`${a} is not ${b}`);
}

function failure(action) {
  try {
    action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

const cycle = [1];
cycle.push([2, cycle], 3);
same(cycle.join("-"), "1-2,-3");
same(cycle.toLocaleString(), "1,2,,3");

const twice = [1, 2];
same([twice, twice].join(";"), "1,2;1,2");

// An array that failed to join is not mistaken for part of a cycle afterwards.
const failing = [1, Symbol()];
same(failure(() => failing.join()), "TypeError: Cannot convert a Symbol value to a string");
failing.pop();
same(failing.join(), "1");

let deep = [];
for (let i = 0; i < 100000; i++) deep = [deep];
same(failure(() => deep.join()), "RangeError: Maximum call stack size exceeded");
deep[0] = 1;
same(deep.join(), "1");

same(new Array(4).join("ab"), "ababab");
same(failure(() => new Array(2 ** 32 - 1).join()), "RangeError: Invalid string length");
same(failure(() => new Array(1000).fill("x".repeat(1e6)).join("")), "RangeError: Invalid string length");
