// The time that a method takes on a sparse array follows its elements, and not its length.

function same(a, b) {
  if (a !== b) throw new Error(`${a} is not ${b}`);
}
const show = (array) => `${Object.entries(array).join(" ")} /${array.length}`;

function sparse() {
  const array = ["b"];
  array[2e9] = "c";
  array[4e9] = "a";
  return array;
}

same(sparse().indexOf("a"), 4e9);
same(sparse().lastIndexOf("b"), 0);
same(sparse().includes("z"), false);
same(sparse().includes(undefined), true);
same(sparse().join(""), "bca");
same(sparse().reduceRight((a, b) => a + b), "acb");
same(show(sparse().map((x) => x + x)), "0,bb 2000000000,cc 4000000000,aa /4000000001");
same(show(sparse().filter(Boolean)), "0,b 1,c 2,a /3");
same(show([sparse()].flat()), "0,b 1,c 2,a /3");
same(show(sparse().slice(1)), "1999999999,c 3999999999,a /4000000000");
same(show([0].concat(sparse())), "0,0 1,b 2000000001,c 4000000001,a /4000000002");
same(show(sparse().reverse()), "0,a 2000000000,c 4000000000,b /4000000001");
same(show(sparse().sort()), "0,a 1,b 2,c /4000000001");
same(show(sparse().copyWithin(0, 2e9)), "0,c 2000000000,a 4000000000,a /4000000001");

let array = sparse();
same(array.shift(), "b");
same(show(array), "1999999999,c 3999999999,a /4000000000");
array.unshift(1, 2);
same(show(array), "0,1 1,2 2000000001,c 4000000001,a /4000000002");
same(show(array.splice(1, 3e9)), "0,2 2000000000,c /3000000000");
same(show(array), "0,1 1000000001,a /1000000002");

// Elements that appear on the way, or are inherited, are visited.
array = Object.setPrototypeOf(sparse(), { 1e9: "inherited" });
const seen = [];
Array.prototype.forEach.call(array, (x) => {
  seen.push(x);
  if (x === "c") array[3e9] = "added";
});
same(seen.join(), "b,inherited,c,added,a");
