package dev.badak.syntax;

import java.util.ArrayList;
import java.util.List;

/** Finds the names that binding patterns declare. */
final class BoundNames {
    private BoundNames() {}

    static List<Expr.Identifier> of(Expr target) {
        List<Expr.Identifier> names = new ArrayList<>();
        collect(target, names);
        return names;
    }

    private static void collect(Expr target, List<Expr.Identifier> names) {
        if (target instanceof Expr.Identifier identifier) {
            names.add(identifier);
        } else if (target instanceof Expr.Pattern pattern) {
            for (Binding element : pattern.elements) {
                collect(element.target, names);
            }
            if (pattern.rest != null) {
                collect(pattern.rest, names);
            }
        }
    }
}
