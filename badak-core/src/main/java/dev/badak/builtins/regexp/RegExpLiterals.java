package dev.badak.builtins.regexp;

import dev.badak.bytecode.RegExpSite;
import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Realm;

/** Evaluates regular-expression literals. */
public final class RegExpLiterals {
    private RegExpLiterals() {}

    /** A new object, which shares its program with all others from the same place. */
    public static RegExpObject create(Realm realm, RegExpSite site) {
        RegExpProgram program = (RegExpProgram) site.program;
        if (program == null) {
            program = RegExpConstructor.compile(site.pattern, site.flags);
            site.program = program;
        }
        return new RegExpObject(RegExpState.of(realm), program);
    }
}
