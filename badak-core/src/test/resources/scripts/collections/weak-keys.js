// A key carries its own weak entries. No script may be able to tell.

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const dictionary = { a: 1, b: 2 };
delete dictionary.a;
const keys = [{}, Object.freeze({ a: 1 }), [], () => {}, revoked.proxy, dictionary, new Uint8Array(1), globalThis];
keys.push(Math, Object.prototype, new Error(), Symbol("own"), Symbol.iterator);

const maps = [new WeakMap(), new WeakMap(), new WeakMap()];
keys.forEach((key, k) => {
  maps.forEach((map, m) => assertTrue(!map.has(key) && map.set(key, m + k).get(key) === m + k));
  assertTrue(maps[0].delete(key) && !maps[0].delete(key));
  maps[2].set(key, "moved");
  assertTrue(maps[2].delete(key) && !maps[2].has(key) && maps[1].get(key) === 1 + k);
});

const key = { a: 1, b: 2 };
maps[0].set(key, "kept");
assertTrue(Reflect.ownKeys(key).join() === "a,b" && JSON.stringify(key) === '{"a":1,"b":2}'); // the entry is hidden
assertTrue(!maps[0].has({ ...key }) && !maps[0].has(Object.assign({}, key))); // a copy is no key
assertTrue(!maps[0].has(Object.create(key)) && !maps[0].has(new Proxy(key, {}))); // an heir or a proxy is no key
delete key.a;
assertTrue(Object.isFrozen(Object.freeze(key)) && maps[0].get(key) === "kept"); // the entry outlasts changes of layout
