package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.runtime.GlobalCell;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Messages;

/** Captured and global variables. */
@SuppressWarnings("NullAway") // Every scope that the bytecode names exists.
public final class Scopes {
    private Scopes() {}

    static Object[] outer(Object[] frame, int level) {
        Object[] scope = (Object[]) frame[Bytecode.SCOPE];
        for (int remaining = level; remaining > 0; remaining--) {
            scope = (Object[]) scope[0];
        }
        return scope;
    }

    public static Object loadGlobal(Linkage linkage, int keyIndex, boolean unboundIsUndefined) {
        GlobalCell cell = keyIndex < linkage.globals.length ? linkage.globals[keyIndex] : null;
        Object value = cell == null ? null : cell.value;
        return value != null ? value : linkage.loadGlobal(keyIndex, unboundIsUndefined);
    }

    static void storeGlobal(Linkage linkage, int keyIndex, Object value, int pc) {
        GlobalCell cell = keyIndex < linkage.globals.length ? linkage.globals[keyIndex] : null;
        if (cell != null && cell.value != null && cell.isWritable()) {
            cell.write(value);
        } else {
            linkage.storeGlobal(keyIndex, value, linkage.code.template.isStrictAt(pc));
        }
    }

    public static JSException uninitialized(Object name) {
        return name.equals("this") ? Messages.THIS_BEFORE_SUPER.error() : Messages.UNINITIALIZED.error(name);
    }
}
