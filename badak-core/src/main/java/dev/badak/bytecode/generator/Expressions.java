package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.ClassNode;
import dev.badak.syntax.Expr;
import dev.badak.syntax.FunctionNode;
import dev.badak.syntax.Operator;
import dev.badak.syntax.Variable;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Sends each expression to the part that knows it, and puts operands in registers. */
final class Expressions extends Part {
    static final Expr[] NONE = {};

    /** The links of chains that are waiting for their first operand. */
    private final ArrayList<Expr> links = new ArrayList<>();

    /** The link whose value is in the accumulator already, and which the next link is about to ask for. */
    private @Nullable Expr evaluated;

    Expressions(FunctionGenerator generator) {
        super(generator);
    }

    /** Leaves the value in the accumulator. */
    void value(Expr expression) {
        if (expression == evaluated) {
            evaluated = null;
            return;
        }
        // A chain like a + b + c or a.b().c() can be of any length, so it is taken from the inside out by a loop.
        int base = links.size();
        Expr link = expression;
        for (Expr first = firstLinkOf(link); first != null; first = firstLinkOf(link)) {
            links.add(link);
            link = first;
        }
        evaluate(link);
        while (links.size() > base) {
            evaluated = link;
            link = links.remove(links.size() - 1);
            evaluate(link);
        }
    }

    void effect(Expr expression) {
        int mark = code.registerMark();
        switch (expression.kind) {
            case UPDATE -> generator.assignments.update((Expr.Update) expression, false);
            case LOGICAL -> generator.conditions.logicalEffect((Expr.Binary) expression);
            case CONDITIONAL -> generator.conditions.conditional((Expr.Conditional) expression, false);
            case SEQUENCE -> effect(allButLast((Expr.Sequence) expression));
            case FUNCTION -> {}
            default -> {
                if (expression instanceof Expr.Unary unary
                        && (unary.operator == Operator.NOT || unary.operator == Operator.VOID)) {
                    effect(unary.operand);
                } else if (Constants.of(expression) == null) {
                    value(expression);
                }
            }
        }
        code.discard();
        code.release(mark);
    }

    /** Evaluates a sequence up to its last expression, and gives that. */
    Expr allButLast(Expr.Sequence sequence) {
        Expr[] parts = sequence.expressions;
        for (int i = 0; i < parts.length - 1; i++) {
            effect(parts[i]);
        }
        return parts[parts.length - 1];
    }

    /** A register with the value, for an instruction that comes before any other expression. */
    int operand(Expr expression) {
        return operand(expression, true);
    }

    /** @param survives whether what is evaluated before the register is read leaves the expression's variable alone */
    int operand(Expr expression, boolean survives) {
        value(expression);
        return hold(expression, survives);
    }

    /** Registers with the values, in order. An elision gives the hole. */
    int[] operands(Expr[] expressions) {
        int[] registers = new int[expressions.length];
        for (int i = 0; i < expressions.length; i++) {
            registers[i] = operand(expressions[i], LocalWrites.survives(expressions[i], expressions, i + 1));
        }
        return registers;
    }

    /** As {@link #operand}, for an expression that has just been evaluated. */
    int hold(Expr expression, boolean survives) {
        int register = survives ? registerOf(expression) : NO_REGISTER;
        if (register == NO_REGISTER) {
            return code.spill();
        }
        code.discard();
        return register;
    }

    /** The register that holds the value once the expression has been evaluated, if there is one. */
    private int registerOf(Expr expression) {
        if (expression instanceof Expr.This self) {
            return generator.scopes.registerOf(self.variable());
        }
        Variable variable = LocalWrites.variableOf(expression);
        if (variable != null) {
            return generator.isRawArguments(variable) ? NO_REGISTER : generator.scopes.registerOf(variable);
        }
        return Constants.of(expression) instanceof Undefined ? Bytecode.UNDEFINED : NO_REGISTER;
    }

    /** As {@link #value}, but names an anonymous function or class after the key in the register. */
    void namedValue(Expr expression, int key, String prefix) {
        if (!expression.isAnonymousDefinition()) {
            value(expression);
        } else if (expression instanceof ClassNode definition) {
            generator.classes.define(definition, key);
        } else {
            code.runtime(RuntimeCall.SET_FUNCTION_NAME, operand(expression), key, code.registerWith(prefix));
        }
    }

    /** If the expression starts by evaluating another link of a chain into the accumulator, that link. */
    private static @Nullable Expr firstLinkOf(Expr expression) {
        Expr first = switch (expression.kind) {
            case BINARY -> ((Expr.Binary) expression).left;
            case CALL -> {
                Expr callee = ((Expr.Call) expression).callee;
                Expr receiver = Properties.objectOf(callee);
                yield receiver != null ? receiver : callee;
            }
            default -> Properties.objectOf(expression);
        };
        if (first == null) {
            return null;
        }
        return switch (first.kind) {
            case MEMBER, INDEX, PRIVATE_MEMBER, CALL -> first;
            case BINARY -> Constants.of(first) == null ? first : null;
            default -> null;
        };
    }

    private void evaluate(Expr e) {
        Object constant = Constants.of(e);
        if (constant != null) {
            code.loadConstant(constant);
            return;
        }
        int mark = code.registerMark();
        switch (e.kind) {
            case HOLE -> code.loadConstant(null);
            case IDENTIFIER -> generator.names.load((Expr.Identifier) e, false);
            case THIS -> generator.names.loadThis((Expr.This) e);
            case NEW_TARGET -> generator.scopes.load(((Expr.NewTarget) e).variable());
            case REGEXP -> generator.literals.regExp((Expr.RegExpLiteral) e);
            case TEMPLATE -> generator.literals.template((Expr.Template) e);
            case TEMPLATE_OBJECT -> generator.literals.templateObject((Expr.TemplateObject) e);
            case ARRAY -> generator.literals.array(((Expr.ArrayLiteral) e).elements);
            case OBJECT -> generator.literals.object((Expr.ObjectLiteral) e);
            case FUNCTION -> generator.literals.closure((FunctionNode) e);
            case CLASS -> generator.classes.define((ClassNode) e, NO_REGISTER);
            case UNARY -> generator.operators.unary((Expr.Unary) e);
            case BINARY -> generator.operators.binary((Expr.Binary) e);
            case LOGICAL -> generator.conditions.logicalValue((Expr.Binary) e);
            case CONDITIONAL -> generator.conditions.conditional((Expr.Conditional) e, true);
            case UPDATE -> generator.assignments.update((Expr.Update) e, true);
            case ASSIGN -> generator.assignments.assignment((Expr.Assign) e);
            case SEQUENCE -> value(allButLast((Expr.Sequence) e));
            case MEMBER, INDEX, PRIVATE_MEMBER, SUPER_MEMBER -> generator.properties.load(e);
            case PRIVATE_IN -> generator.properties.privateIn((Expr.PrivateMember) e);
            case OPTIONAL_CHAIN -> generator.properties.optionalChain((Expr.OptionalChain) e);
            case CALL -> generator.calls.call((Expr.Call) e);
            case NEW -> generator.calls.construct((Expr.Call) e);
            case SUPER_CALL -> generator.classes.superCall((Expr.SuperCall) e);
            case IMPORT_CALL -> generator.calls.importCall((Expr.ImportCall) e);
            case IMPORT_META -> code.runtime(RuntimeCall.IMPORT_META);
            case YIELD -> generator.coroutines.yieldExpression((Expr.Yield) e);
            case AWAIT -> {
                value(((Expr.Await) e).operand);
                code.at(e.start);
                generator.coroutines.await();
            }
            default -> throw new IllegalArgumentException(e.kind + " has no value");
        }
        code.release(mark);
    }

    /** A register with a computed key, on which any user code of the conversion has run. */
    int propertyKey(Expr key) {
        value(key);
        if (!Operators.isPrimitive(key)) {
            code.emit(Opcode.TO_KEY);
        }
        return code.spill();
    }
}
