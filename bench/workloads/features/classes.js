import { onSmallAndLarge, repeat } from "../operations.js";
import { times } from "../support.js";

class Shape {
  sides = 0;
  constructor(size) {
    this.size = size;
  }
  get area() {
    return this.size;
  }
  scaled(factor) {
    return this.size * factor;
  }
}

class Square extends Shape {
  sides = 4;
  scaled(factor) {
    return super.scaled(factor) + 1;
  }
}

class Counter {
  #count = 0;
  #add(step) {
    return (this.#count += step);
  }
  add(step) {
    return this.#add(step);
  }
  static is(value) {
    return #count in value;
  }
}

export const operations = {
  construct: (n) => () => times(n, (i) => new Square(i)).length,
  methods(n) {
    const a = times(n, (i) => new (i & 1 ? Shape : Square)(i));
    return repeat(n, (i) => a[i].scaled(2) + a[i].area + (a[i] instanceof Square));
  },
  privateMembers: (n) =>
    repeat(n, (i) => {
      const c = new Counter();
      return c.add(i) + Counter.is(c);
    }),
  define: (n) =>
    repeat(n / 10, (i) =>
      new (class extends Shape {
        twice() {
          return 2 * this.size;
        }
      })(i).twice(),
    ),
  bind(n) {
    const s = new Shape(2);
    return repeat(n, (i) => s.scaled.bind(s)(i));
  },
};
export const run = onSmallAndLarge(operations);
