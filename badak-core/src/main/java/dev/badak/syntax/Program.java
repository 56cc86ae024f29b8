package dev.badak.syntax;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An analysed script, module or piece of eval code.
 *
 * <p>The names listed here are those that a script or sloppy eval code declares outside itself: on {@link #varObject}
 * if there is one, and otherwise globally. Their identifiers have no variable. Where eval code repeats a name that the
 * calling function already has, it uses that variable, and the name is not listed. No collection is to be changed.
 */
public final class Program {
    /** The top level. Its function declarations are the {@link Scope#functions} of its scope. */
    public final FunctionNode code;

    final LinkedHashSet<String> varNames = new LinkedHashSet<>();
    final LinkedHashSet<String> functionNames = new LinkedHashSet<>();
    final LinkedHashSet<String> hoistedNames = new LinkedHashSet<>();
    final LinkedHashMap<String, Variable.Kind> lexicalNames = new LinkedHashMap<>();

    @Nullable
    Variable varObject;

    @Nullable
    ModuleEntries module;

    Program(FunctionNode code) {
        this.code = code;
    }

    boolean declaresOutside(String name) {
        return varNames.contains(name) || functionNames.contains(name) || lexicalNames.containsKey(name);
    }

    /** The names declared by {@code var} and not by a top-level function. */
    public Collection<String> varNames() {
        return varNames;
    }

    /** The names of top-level functions, in the order of their last declarations. */
    public Collection<String> functionNames() {
        return functionNames;
    }

    /**
     * The names that only functions in blocks declare (Annex B.3.2). A global one is declared, and later assigned, only
     * if no global lexical declaration has the name and the global object can take it.
     */
    public Collection<String> hoistedNames() {
        return hoistedNames;
    }

    /** A script's top-level {@code LET}, {@code CONST} and {@code CLASS} names. */
    public Map<String, Variable.Kind> lexicalNames() {
        return lexicalNames;
    }

    /** For sloppy direct eval code in a function, the {@link Scope#dynamicObject} that receives its names. */
    public @Nullable Variable varObject() {
        return varObject;
    }

    /** The imports and exports, if this is a module. */
    public @Nullable ModuleEntries module() {
        return module;
    }
}
