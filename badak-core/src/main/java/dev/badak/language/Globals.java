package dev.badak.language;

import dev.badak.bytecode.GlobalDeclarations;
import dev.badak.runtime.GlobalObject;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.OuterScope;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.List;
import java.util.Objects;

/**
 * <a href="https://tc39.es/ecma262/#sec-globaldeclarationinstantiation">GlobalDeclarationInstantiation</a>, and its
 * counterpart for eval. Nothing is declared unless everything can be.
 */
public final class Globals {
    private static final int PLAIN = Attributes.WRITABLE | Attributes.ENUMERABLE;

    private Globals() {}

    public static void begin(GlobalObject global, GlobalDeclarations declarations) {
        checkLexical(global, declarations.lets());
        checkLexical(global, declarations.constants());
        checkNotLexical(global, declarations.functions());
        checkNotLexical(global, declarations.vars());
        for (PropertyKey key : declarations.functions()) {
            if (!canDeclareFunction(global, key)) {
                throw Properties.refusedDefinition(global, key);
            }
        }
        for (PropertyKey key : declarations.vars()) {
            if (!global.isExtensible() && !global.hasOwnProperty(key)) {
                throw Properties.refusedDefinition(global, key);
            }
        }
        for (PropertyKey key : declarations.hoisted()) {
            if (global.lexical(key) == null) {
                declareVar(global, declarations, key);
            }
        }
        for (PropertyKey key : declarations.lets()) {
            global.declareLexical(key, false);
        }
        for (PropertyKey key : declarations.constants()) {
            global.declareLexical(key, true);
        }
    }

    public static void declareFunction(
            GlobalObject global, GlobalDeclarations declarations, PropertyKey key, Object function) {
        global.definePropertyOrThrow(
                key,
                isPermanent(global, key)
                        ? PropertyDescriptor.ofValueOnly(function)
                        : PropertyDescriptor.of(function, attributesFor(declarations)));
    }

    public static void declareVars(GlobalObject global, GlobalDeclarations declarations) {
        for (PropertyKey key : declarations.vars()) {
            declareVar(global, declarations, key);
        }
    }

    public static void initialize(GlobalObject global, PropertyKey key, Object value) {
        Objects.requireNonNull(global.lexical(key)).write(value);
    }

    public static void storeHoisted(GlobalObject global, PropertyKey key, Object function) {
        if (global.lexical(key) == null) {
            global.store(key, function, false);
        }
    }

    public static boolean has(GlobalObject global, PropertyKey key) {
        return global.lexical(key) != null || global.hasProperty(key);
    }

    public static boolean delete(GlobalObject global, PropertyKey key) {
        return global.lexical(key) == null && global.delete(key);
    }

    private static void declareVar(GlobalObject global, GlobalDeclarations declarations, PropertyKey key) {
        if (global.isExtensible() && !global.hasOwnProperty(key)) {
            Object inherited = global.prototype instanceof OuterScope outer ? outer.inherit(key.toString()) : null;
            global.defineDirectly(key, inherited != null ? inherited : Undefined.VALUE, attributesFor(declarations));
        }
    }

    private static int attributesFor(GlobalDeclarations declarations) {
        return declarations.deletable() ? Attributes.DEFAULT : PLAIN;
    }

    private static void checkLexical(GlobalObject global, List<PropertyKey> keys) {
        checkNotLexical(global, keys);
        for (PropertyKey key : keys) {
            if (isPermanent(global, key)) {
                throw Errors.REDECLARATION.error(key);
            }
        }
    }

    private static void checkNotLexical(GlobalObject global, List<PropertyKey> keys) {
        for (PropertyKey key : keys) {
            if (global.lexical(key) != null) {
                throw Errors.REDECLARATION.error(key);
            }
        }
    }

    private static boolean canDeclareFunction(GlobalObject global, PropertyKey key) {
        int attributes = global.ownAttributes(key);
        return attributes == JSObject.ABSENT
                ? global.isExtensible()
                : (attributes & Attributes.CONFIGURABLE) != 0 || attributes == PLAIN;
    }

    private static boolean isPermanent(GlobalObject global, PropertyKey key) {
        int attributes = global.ownAttributes(key);
        return attributes != JSObject.ABSENT && (attributes & Attributes.CONFIGURABLE) == 0;
    }
}
