// The quick test for the default species notices each way of changing it.

class Other extends Array {}
const derive = (array) => Object.getPrototypeOf(array.slice()).constructor;

assertEquals(derive([1]), Array);
assertEquals(derive(Other.of(1)), Other);
assertEquals(derive(Object.assign([1], { constructor: Other })), Other);

const original = Object.getOwnPropertyDescriptor(Array, Symbol.species);
Object.defineProperty(Array, Symbol.species, { value: Other });
assertEquals(derive([1]), Other);
Object.defineProperty(Array, Symbol.species, original);
assertEquals(derive([1]), Array);

Array.prototype.constructor = Other;
assertEquals([1].map(String) instanceof Other, true);
Array.prototype.constructor = Array;

Array.prototype[Symbol.isConcatSpreadable] = false;
assertEquals([1, 2].concat([3, 4]).length, 2);
