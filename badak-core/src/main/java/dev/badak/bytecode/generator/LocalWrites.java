package dev.badak.bytecode.generator;

import dev.badak.syntax.Expr;
import dev.badak.syntax.Property;
import dev.badak.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a variable's register still holds the same value after other operands have been evaluated. Only an
 * assignment in those operands can change it, since no closure sees it. The search gives up early, to stay linear.
 */
final class LocalWrites {
    private static final int NODE_BUDGET = 64;

    private final Variable variable;
    private int budget = NODE_BUDGET;

    private LocalWrites(Variable variable) {
        this.variable = variable;
    }

    static boolean survives(Expr operand, @Nullable Expr later) {
        Variable variable = assignedLocal(operand);
        return variable == null || !new LocalWrites(variable).mayWrite(later);
    }

    static boolean survives(Expr operand, Expr[] later, int from) {
        Variable variable = assignedLocal(operand);
        return variable == null || !new LocalWrites(variable).mayWrite(later, from);
    }

    /** The variable that holds the expression's value once it has been evaluated, as for x, x = y and ++x. */
    static @Nullable Variable variableOf(Expr expression) {
        if (expression instanceof Expr.Identifier name) {
            return name.dynamicScopes().length == 0 ? name.variable() : null;
        }
        Expr target = expression instanceof Expr.Assign assignment
                ? assignment.target
                : expression instanceof Expr.Update update && update.prefix ? update.target : null;
        return target instanceof Expr.Identifier name && Names.isPlainlyAssignable(name) ? name.variable() : null;
    }

    private static @Nullable Variable assignedLocal(Expr operand) {
        Variable variable = variableOf(operand);
        return variable != null && variable.isAssigned() && !variable.isCaptured() ? variable : null;
    }

    private boolean mayWrite(Expr[] expressions, int from) {
        for (int i = from; i < expressions.length; i++) {
            if (mayWrite(expressions[i])) {
                return true;
            }
        }
        return false;
    }

    private boolean mayWrite(@Nullable Expr e) {
        if (e == null) {
            return false;
        }
        if (--budget < 0) {
            return true;
        }
        return switch (e.kind) {
            case NULL, TRUE, FALSE, HOLE, NUMBER, STRING, BIGINT, REGEXP, IDENTIFIER, THIS, FUNCTION -> false;
            case MEMBER -> mayWrite(((Expr.Member) e).object);
            case PRIVATE_MEMBER -> mayWrite(((Expr.PrivateMember) e).object);
            case INDEX -> mayWrite(((Expr.Index) e).object) || mayWrite(((Expr.Index) e).key);
            case UNARY -> mayWrite(((Expr.Unary) e).operand);
            case BINARY, LOGICAL -> mayWrite(((Expr.Binary) e).right) || mayWrite(((Expr.Binary) e).left);
            case UPDATE -> mayWriteAsTarget(((Expr.Update) e).target);
            case ASSIGN -> mayWriteAsTarget(((Expr.Assign) e).target) || mayWrite(((Expr.Assign) e).value);
            case CALL, NEW -> mayWrite(((Expr.Call) e).callee) || mayWrite(((Expr.Call) e).arguments, 0);
            case ARRAY -> mayWrite(((Expr.ArrayLiteral) e).elements, 0);
            case OBJECT -> mayWriteIn(((Expr.ObjectLiteral) e).properties);
            case TEMPLATE -> mayWrite(((Expr.Template) e).substitutions, 0);
            case OPTIONAL_CHAIN -> mayWrite(((Expr.OptionalChain) e).chain);
            case CONDITIONAL -> {
                Expr.Conditional choice = (Expr.Conditional) e;
                yield mayWrite(choice.test) || mayWrite(choice.consequent) || mayWrite(choice.alternate);
            }
            default -> true;
        };
    }

    private boolean mayWriteIn(Property[] properties) {
        for (Property property : properties) {
            if (mayWrite(property.key) || mayWrite(property.value)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayWriteAsTarget(Expr target) {
        return target instanceof Expr.Identifier identifier ? identifier.variable() == variable : mayWrite(target);
    }
}
