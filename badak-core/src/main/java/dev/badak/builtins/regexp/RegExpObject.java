package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpFlags;
import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** An instance of RegExp. */
public final class RegExpObject extends JSObject {
    static final PropertyKey LAST_INDEX = PropertyKey.of("lastIndex");

    /** With this shape, {@code lastIndex} is writable and is the first overflow field. */
    private static final Shape SHAPE = Shape.root(0, 0).withGeneral(LAST_INDEX, Attributes.WRITABLE);

    RegExpProgram program;

    /** The state of the realm that made it. */
    final RegExpState home;

    /** Whether a subclass made it. */
    final boolean derived;

    RegExpObject(RegExpState home, JSObject prototype, RegExpProgram program, boolean derived) {
        super(SHAPE, prototype);
        this.home = home;
        this.program = program;
        this.derived = derived;
        overflow = new Object[] {0};
    }

    RegExpObject(RegExpState home, RegExpProgram program) {
        this(home, home.prototype, program, false);
    }

    /** The value, if it is a regular expression of this realm whose behaviour no script has changed. */
    public static @Nullable RegExpObject asPlain(Realm realm, Object value) {
        return value instanceof RegExpObject regexp
                        && regexp.shape == SHAPE
                        && regexp.prototype == regexp.home.prototype
                        && regexp.home.isPristineIn(realm)
                ? regexp
                : null;
    }

    static RegExpObject require(Object value, String method) {
        if (value instanceof RegExpObject regexp) {
            return regexp;
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error(method, value);
    }

    public RegExpProgram program() {
        return program;
    }

    Object lastIndex() {
        return shape == SHAPE ? overflow[0] : get(LAST_INDEX);
    }

    void setLastIndex(int index) {
        if (shape == SHAPE) {
            overflow[0] = index;
        } else {
            put(LAST_INDEX, index);
        }
    }

    @Override
    public String builtinTag() {
        return "RegExp";
    }

    /** The literal that would make it. This runs no script. */
    @Override
    public String toString() {
        return "/" + PatternText.forLiteral(program.source()) + "/" + RegExpFlags.format(program.flags());
    }
}
