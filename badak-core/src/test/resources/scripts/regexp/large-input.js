// Copying the rest of the input for each token would move a terabyte.
let rest = "word, ".repeat(400000);
let tokens = 0;
while (rest) {
  const word = /^\w+/.exec(rest);
  rest = word ? rest.slice(word[0].length) : rest.replace(/^, /, "");
  tokens += rest.startsWith(",") || rest.split(" ", 1)[0] === "word," ? 1 : 0;
}
assertEquals(tokens, 799999);

assertTrue(/^(?:a|bc)*$/.test("abc".repeat(3500000)));
assertThrows(SyntaxError, () => new RegExp("(".repeat(100000)));
