// An error names the expression, as V8 does.
const user = { list: [], get() { return {}; } };
const index = 0;
assertThrows(TypeError, () => user.save(), "user.save is not a function");
assertThrows(TypeError, () => user /* the object */ .save(), "user.save is not a function");
assertThrows(TypeError, () => user.list[index](), "user.list[index] is not a function");
assertThrows(TypeError, () => user["save"](), "user.save is not a function");
assertThrows(TypeError, () => user.get().save(), "user.get(...).save is not a function");
assertThrows(TypeError, () => user?.save(), "user?.save is not a function");
assertThrows(TypeError, () => (0, user.save)(), "(0 , user.save) is not a function");
assertThrows(TypeError, () => user.save(...user.list), "user.save is not a function");
assertThrows(TypeError, () => (() => {}).save(), "(intermediate value).save is not a function");
assertThrows(TypeError, () => new user.get(), "user.get is not a constructor");
assertThrows(TypeError, () => { for (const each of user); }, "user is not iterable");
assertThrows(TypeError, () => { const [first] = user; }, "user is not iterable");
assertThrows(ReferenceError, () => missing, "missing is not defined");

// A position in eval code is not one in the calling file.
assertTrue(eval("\n  new Error().stack").includes("<anonymous>:2:3"));
