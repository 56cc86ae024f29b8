package dev.badak.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A static scope. One that has captured variables is <em>materialised</em>: entering it makes an {@code Object[]} of
 * {@link #slotCount} elements, whose element 0 is the array of the nearest materialised scope around it.
 *
 * <p>On entry, variables that {@link Variable#needsTdz need it} are set to the hole, those of kind
 * {@link Variable.Kind#VAR} to {@code undefined}, a {@link #dynamicObject} other than that of a {@code with} to a new
 * object with no prototype, and then the {@link #functions} are made.
 */
public final class Scope {
    public enum Kind {
        /** The top level of a script. What it declares is global, so it has hidden variables only. */
        SCRIPT,
        /** Always materialised. */
        MODULE,
        /** The top level of eval code. It has the lexical declarations, and in strict code all the others too. */
        EVAL,
        FUNCTION,
        /** A function's body where that is separate from its parameters, or a class's static block. */
        BODY,
        BLOCK,
        CATCH,
        WITH,
        CLASS,
        OBJECT_LITERAL
    }

    static final Scope[] NONE = {};
    private static final int LINEAR_SEARCH_LIMIT = 8;

    public final Kind kind;

    /** For direct eval code, the scope of the call. Null for other top levels. */
    public final @Nullable Scope parent;

    /** The function in whose frame the scope is entered. */
    public final FunctionNode function;

    boolean strict;
    boolean hasUsing;
    boolean hasAwaitUsing;

    /** Whether analysis is over. The analysis of eval code meets such scopes, and must not write to them. */
    boolean frozen;

    /** Whether a direct eval can see this scope. */
    boolean visibleToEval;

    /** Whether this is the scope of a {@code catch} whose parameter is a plain name, which a {@code var} may repeat. */
    boolean simpleCatch;

    /** Whether this is the scope of the block after a {@code catch}'s parameter. */
    boolean catchBody;

    /** How many loops of the same function are around the scope. */
    int loopDepth;

    int slotCount;
    int depth;

    @Nullable
    Variable dynamicObject;

    @Nullable
    Variable homeObject;

    @Nullable
    Variable staticHomeObject;

    @Nullable
    HashMap<String, PrivateName> privateNames;

    private final ArrayList<Variable> variables = new ArrayList<>();
    private @Nullable HashMap<String, Variable> byName;
    private @Nullable ArrayList<Stmt.FunctionDeclaration> functions;

    Scope(Kind kind, @Nullable Scope parent, FunctionNode function) {
        this.kind = kind;
        this.parent = parent;
        this.function = function;
    }

    /** All variables, the hidden ones included. Not to be changed. */
    public List<Variable> variables() {
        return variables;
    }

    /** The function declarations to instantiate on entry, in source order. Not to be changed. */
    public List<Stmt.FunctionDeclaration> functions() {
        return functions == null ? List.of() : functions;
    }

    public boolean isMaterialized() {
        return slotCount > 0;
    }

    /** The length of the run-time array, with the parent's slot; 0 if there is no array. */
    public int slotCount() {
        return slotCount;
    }

    /**
     * How many materialised scopes there are from the outermost one to this one, inclusive. From code in scope
     * {@code s}, a captured variable {@code v} is {@code s.depth() - v.scope.depth()} parent links away.
     */
    public int depth() {
        return depth;
    }

    /** Whether code directly in this scope is strict. */
    public boolean isStrict() {
        return strict;
    }

    /** Whether the scope has {@code using} or {@code await using} declarations, to dispose of when it is left. */
    public boolean hasUsing() {
        return hasUsing;
    }

    public boolean hasAwaitUsing() {
        return hasAwaitUsing;
    }

    /** Holds the object of a {@code with}, or else the object that receives the {@code var}s of a sloppy eval. */
    public @Nullable Variable dynamicObject() {
        return dynamicObject;
    }

    /** Holds the object literal, or the class's prototype, if a method needs it for {@code super}. */
    public @Nullable Variable homeObject() {
        return homeObject;
    }

    /** Holds the class's constructor, if a static member needs it for {@code super}. */
    public @Nullable Variable staticHomeObject() {
        return staticHomeObject;
    }

    /** Finds a name that this scope itself declares. */
    public @Nullable Variable find(String name) {
        if (byName != null) {
            return byName.get(name);
        }
        for (int i = 0, count = variables.size(); i < count; i++) {
            Variable variable = variables.get(i);
            if (variable.name.equals(name) && isFoundByName(variable)) {
                return variable;
            }
        }
        return null;
    }

    Variable add(String name, Variable.Kind variableKind) {
        Variable variable = new Variable(name, variableKind, this);
        variable.index = function.variableCount++;
        variables.add(variable);
        if (byName != null) {
            index(byName, variable);
        } else if (variables.size() > LINEAR_SEARCH_LIMIT) {
            byName = new HashMap<>();
            for (Variable each : variables) {
                index(byName, each);
            }
        }
        return variable;
    }

    void addFunction(Stmt.FunctionDeclaration declaration) {
        if (functions == null) {
            functions = new ArrayList<>();
        }
        functions.add(declaration);
    }

    /** The outermost scope of the function, or the top level, whose {@code this} code here uses. */
    Scope thisScope() {
        Scope result = function.scope;
        while (result.parent != null
                && (result.function.functionKind == FunctionKind.ARROW || result.kind == Kind.EVAL)) {
            result = result.parent.function.scope;
        }
        return result;
    }

    /** Whether {@code var} declarations stop here. */
    boolean isVarScope() {
        return kind.compareTo(Kind.BODY) <= 0;
    }

    Scope varScope() {
        Scope result = this;
        while (!result.isVarScope() && result.parent != null) {
            result = result.parent;
        }
        return result;
    }

    /** The scope that receives the {@code var}s of a sloppy direct eval here; null if they are global. */
    @Nullable
    Scope evalVarScope() {
        Scope result = this;
        while (result != null && result.kind != Kind.FUNCTION && result.kind != Kind.BODY) {
            result = result.parent;
        }
        return result;
    }

    /** Adds a variable that no identifier can name, and that is written once. */
    Variable addHidden(String name) {
        Variable variable = add(name, Variable.Kind.HIDDEN);
        variable.writes = 1;
        return variable;
    }

    private static void index(Map<String, Variable> map, Variable variable) {
        if (isFoundByName(variable)) {
            map.put(variable.name, variable);
        }
    }

    /** A function expression's name is not, because even the variables that eval adds to the function shadow it. */
    private static boolean isFoundByName(Variable variable) {
        return variable.kind != Variable.Kind.HIDDEN
                && variable.kind != Variable.Kind.PRIVATE_NAME
                && variable.kind != Variable.Kind.FUNCTION_NAME;
    }
}
