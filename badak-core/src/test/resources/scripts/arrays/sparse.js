// The time that a method takes on a sparse array follows its elements, and not its length.

const show = (array) => `${Object.entries(array).join(" ")} /${array.length}`;

function sparse() {
  const array = ["b"];
  array[2e9] = "c";
  array[4e9] = "a";
  return array;
}

assertEquals(sparse().indexOf("a"), 4e9);
assertEquals(sparse().lastIndexOf("b"), 0);
assertEquals(sparse().includes("z"), false);
assertEquals(sparse().includes(undefined), true);
assertEquals(sparse().join(""), "bca");
assertEquals(sparse().reduceRight((a, b) => a + b), "acb");
assertEquals(show(sparse().map((x) => x + x)), "0,bb 2000000000,cc 4000000000,aa /4000000001");
assertEquals(show(sparse().filter(Boolean)), "0,b 1,c 2,a /3");
assertEquals(show([sparse()].flat()), "0,b 1,c 2,a /3");
assertEquals(show(sparse().slice(1)), "1999999999,c 3999999999,a /4000000000");
assertEquals(show([0].concat(sparse())), "0,0 1,b 2000000001,c 4000000001,a /4000000002");
assertEquals(show(sparse().reverse()), "0,a 2000000000,c 4000000000,b /4000000001");
assertEquals(show(sparse().sort()), "0,a 1,b 2,c /4000000001");
assertEquals(show(sparse().copyWithin(0, 2e9)), "0,c 2000000000,a 4000000000,a /4000000001");

let array = sparse();
assertEquals(array.shift(), "b");
assertEquals(show(array), "1999999999,c 3999999999,a /4000000000");
array.unshift(1, 2);
assertEquals(show(array), "0,1 1,2 2000000001,c 4000000001,a /4000000002");
assertEquals(show(array.splice(1, 3e9)), "0,2 2000000000,c /3000000000");
assertEquals(show(array), "0,1 1000000001,a /1000000002");

// Elements that appear on the way, or are inherited, are visited.
array = Object.setPrototypeOf(sparse(), { 1e9: "inherited" });
const seen = [];
Array.prototype.forEach.call(array, (x) => {
  seen.push(x);
  if (x === "c") array[3e9] = "added";
});
assertEquals(seen.join(), "b,inherited,c,added,a");
