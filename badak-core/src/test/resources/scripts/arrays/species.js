// The quick test for the default species notices each way of changing it.

function same(a, b) {
  if (a !== b) throw new Error(`${a} is not ${b}`);
}

class Other extends Array {}
const derive = (array) => Object.getPrototypeOf(array.slice()).constructor;

same(derive([1]), Array);
same(derive(Other.of(1)), Other);
same(derive(Object.assign([1], { constructor: Other })), Other);

const original = Object.getOwnPropertyDescriptor(Array, Symbol.species);
Object.defineProperty(Array, Symbol.species, { value: Other });
same(derive([1]), Other);
Object.defineProperty(Array, Symbol.species, original);
same(derive([1]), Array);

Array.prototype.constructor = Other;
same([1].map(String) instanceof Other, true);
Array.prototype.constructor = Array;

Array.prototype[Symbol.isConcatSpreadable] = false;
same([1, 2].concat([3, 4]).length, 2);
