package dev.badak.values;

/** The names that the language itself looks up. A name that one built-in uses is a constant beside that built-in. */
public final class Keys {
    public static final PropertyKey ARGUMENTS = PropertyKey.of("arguments");
    public static final PropertyKey CALLEE = PropertyKey.of("callee");
    public static final PropertyKey CALLER = PropertyKey.of("caller");
    public static final PropertyKey CAUSE = PropertyKey.of("cause");
    public static final PropertyKey CONFIGURABLE = PropertyKey.of("configurable");
    public static final PropertyKey CONSTRUCTOR = PropertyKey.of("constructor");
    public static final PropertyKey DONE = PropertyKey.of("done");
    public static final PropertyKey ENUMERABLE = PropertyKey.of("enumerable");
    public static final PropertyKey GET = PropertyKey.of("get");
    public static final PropertyKey LENGTH = PropertyKey.of("length");
    public static final PropertyKey MESSAGE = PropertyKey.of("message");
    public static final PropertyKey NAME = PropertyKey.of("name");
    public static final PropertyKey NEXT = PropertyKey.of("next");
    public static final PropertyKey PROTOTYPE = PropertyKey.of("prototype");
    public static final PropertyKey RETURN = PropertyKey.of("return");
    public static final PropertyKey SET = PropertyKey.of("set");
    public static final PropertyKey STACK = PropertyKey.of("stack");
    public static final PropertyKey THEN = PropertyKey.of("then");
    public static final PropertyKey THROW = PropertyKey.of("throw");
    public static final PropertyKey TO_STRING = PropertyKey.of("toString");
    public static final PropertyKey VALUE = PropertyKey.of("value");
    public static final PropertyKey VALUES = PropertyKey.of("values");
    public static final PropertyKey VALUE_OF = PropertyKey.of("valueOf");
    public static final PropertyKey WRITABLE = PropertyKey.of("writable");

    private Keys() {}
}
