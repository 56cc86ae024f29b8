const cycle = [1];
cycle.push([2, cycle], 3);
assertEquals(cycle.join("-"), "1-2,-3");
assertEquals(cycle.toLocaleString(), "1,2,,3");

const twice = [1, 2];
assertEquals([twice, twice].join(";"), "1,2;1,2");

// An array that failed to join is not mistaken for part of a cycle afterwards.
const failing = [1, Symbol()];
assertThrows(TypeError, () => failing.join(), "Cannot convert a Symbol value to a string");
failing.pop();
assertEquals(failing.join(), "1");

let deep = [];
for (let i = 0; i < 100000; i++) deep = [deep];
assertThrows(RangeError, () => deep.join(), "Maximum call stack size exceeded");
deep[0] = 1;
assertEquals(deep.join(), "1");

assertEquals(new Array(4).join("ab"), "ababab");
assertThrows(RangeError, () => new Array(2 ** 32 - 1).join(), "Invalid string length");
assertThrows(RangeError, () => new Array(1000).fill("x".repeat(1e6)).join(""), "Invalid string length");
