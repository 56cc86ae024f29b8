package dev.badak.syntax;

import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** Declares the private names of one class, and the variables that go with its members. */
final class PrivateNames {
    private final ClassNode definition;
    private final Declarations declarations;
    private final HashMap<String, PrivateName> names = new HashMap<>();

    private PrivateNames(ClassNode definition, Declarations declarations) {
        this.definition = definition;
        this.declarations = declarations;
    }

    static void declare(ClassNode definition, Declarations declarations) {
        PrivateNames declarer = new PrivateNames(definition, declarations);
        Variable instanceBrand = declarer.declareBrand(definition.instanceInitializer);
        Variable staticBrand = declarer.declareBrand(definition.staticInitializer);
        for (ClassMember member : definition.members) {
            if (member.isPrivate) {
                declarer.declareMember(member, member.isStatic ? staticBrand : instanceBrand);
            }
        }
        definition.scope.privateNames = declarer.names.isEmpty() ? null : declarer.names;
    }

    static @Nullable PrivateName find(Scope from, String name) {
        for (Scope scope = from; scope != null; scope = scope.parent) {
            PrivateName found = scope.privateNames == null ? null : scope.privateNames.get(name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private @Nullable Variable declareBrand(@Nullable FunctionNode initializer) {
        if (initializer == null || !(initializer.body[0] instanceof Stmt.AddBrand statement)) {
            return null;
        }
        String className = definition.constructor.name;
        statement.brand = add(className.isEmpty() ? "anonymous" : className, Variable.Kind.PRIVATE_NAME);
        return statement.brand;
    }

    private void declareMember(ClassMember member, @Nullable Variable brand) {
        String text = ((Expr.StringLiteral) member.key).value;
        boolean isField = member.kind == ClassMember.Kind.FIELD;
        Variable variable = add(text, isField ? Variable.Kind.PRIVATE_NAME : Variable.Kind.HIDDEN);
        member.variable = variable;
        PrivateName name = names.get(text);
        if (name == null) {
            name = new PrivateName(text, isField, member.isStatic, isField || brand == null ? variable : brand);
            names.put(text, name);
        } else if (!completesAccessor(name, member)) {
            throw declarations.redeclared(member.key.start, text);
        }
        switch (member.kind) {
            case METHOD -> name.method = variable;
            case GETTER -> name.getter = variable;
            case SETTER -> name.setter = variable;
            case FIELD -> {}
        }
    }

    private static boolean completesAccessor(PrivateName name, ClassMember member) {
        boolean lacksGetter = name.getter == null && name.setter != null;
        boolean lacksSetter = name.setter == null && name.getter != null;
        return name.isStatic == member.isStatic
                && ((member.kind == ClassMember.Kind.GETTER && lacksGetter)
                        || (member.kind == ClassMember.Kind.SETTER && lacksSetter));
    }

    private Variable add(String name, Variable.Kind kind) {
        Variable variable = definition.scope.add(name, kind);
        variable.writes = 1;
        variable.captured = true;
        return variable;
    }
}
