package dev.badak.syntax;

import dev.badak.values.Work;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The half of scope analysis that walks expressions. The order of the walk does not matter, because what is initialised
 * where is judged by source offsets. So each node's longest child is left for last, and visited by a loop.
 */
abstract class ExpressionAnalyzer {
    final Declarations declarations;
    final Resolver resolver = new Resolver();

    Scope scope;

    /** How many loops of the current function are around the current node. */
    int loopDepth;

    /** The names that the current function has assigned as {@code this.name}. */
    @Nullable
    Set<String> assignedProperties;

    private int steps;

    ExpressionAnalyzer(Program program, Scope top) {
        declarations = new Declarations(program);
        scope = top;
    }

    abstract void visitFunction(FunctionNode function);

    final Scope open(Scope.Kind kind) {
        return open(kind, scope.function);
    }

    final Scope open(Scope.Kind kind, FunctionNode function) {
        Scope opened = new Scope(kind, scope, function);
        opened.strict = scope.strict || function.strict || kind == Scope.Kind.CLASS;
        opened.loopDepth = loopDepth;
        resolver.addScope(opened);
        scope = opened;
        return opened;
    }

    final void close(@Nullable Scope opened) {
        if (opened != null) {
            scope = Objects.requireNonNull(opened.parent);
        }
    }

    final void visit(@Nullable Expr root) {
        Expr node = root;
        while (node != null) {
            Work.poll(steps++);
            node = step(node);
        }
    }

    private void visitAll(Expr[] nodes) {
        for (Expr node : nodes) {
            visit(node);
        }
    }

    /** Visits a node and all its children but one, which it returns. */
    private @Nullable Expr step(Expr node) {
        switch (node.kind) {
            case IDENTIFIER -> resolver.addReference((Expr.Identifier) node, scope, Resolver.READ, loopDepth);
            case MEMBER -> {
                Expr.Member member = (Expr.Member) node;
                return !member.optional && member.name.equals("length") ? inspect(member.object) : member.object;
            }
            case INDEX -> {
                Expr.Index index = (Expr.Index) node;
                visit(index.key);
                return index.optional ? index.object : inspect(index.object);
            }
            case CALL, NEW -> {
                return stepCall((Expr.Call) node);
            }
            case BINARY, LOGICAL -> {
                visit(((Expr.Binary) node).right);
                return ((Expr.Binary) node).left;
            }
            case ASSIGN -> {
                visitTarget(((Expr.Assign) node).target);
                return ((Expr.Assign) node).value;
            }
            case UNARY -> {
                Expr.Unary unary = (Expr.Unary) node;
                return unary.operator == Operator.DELETE ? stepReference(unary.operand) : unary.operand;
            }
            case CONDITIONAL -> {
                Expr.Conditional conditional = (Expr.Conditional) node;
                visit(conditional.test);
                visit(conditional.consequent);
                return conditional.alternate;
            }
            case UPDATE -> visitTarget(((Expr.Update) node).target);
            case THIS -> visitThis((Expr.This) node);
            case FUNCTION -> visitFunction((FunctionNode) node);
            case ARRAY -> visitAll(((Expr.ArrayLiteral) node).elements);
            case OBJECT -> visitObject((Expr.ObjectLiteral) node);
            case SEQUENCE -> visitAll(((Expr.Sequence) node).expressions);
            case TEMPLATE -> visitAll(((Expr.Template) node).substitutions);
            case NULL, TRUE, FALSE, HOLE, NUMBER, STRING, BIGINT, REGEXP, TEMPLATE_OBJECT, IMPORT_META -> {}
            default -> {
                return stepRare(node);
            }
        }
        return null;
    }

    private @Nullable Expr stepRare(Expr node) {
        return switch (node.kind) {
            case OPTIONAL_CHAIN -> ((Expr.OptionalChain) node).chain;
            case SPREAD -> ((Expr.Spread) node).operand;
            case YIELD -> ((Expr.Yield) node).operand;
            case AWAIT -> ((Expr.Await) node).operand;
            case PRIVATE_MEMBER, PRIVATE_IN -> stepPrivate((Expr.PrivateMember) node);
            case SUPER_MEMBER -> {
                Expr.SuperMember member = (Expr.SuperMember) node;
                visitThis(member.receiver);
                member.homeObject = HiddenVariables.homeObjectOf(thisOwner());
                yield member.key;
            }
            case IMPORT_CALL -> {
                visit(((Expr.ImportCall) node).options);
                yield ((Expr.ImportCall) node).specifier;
            }
            case NEW_TARGET -> {
                ((Expr.NewTarget) node).variable =
                        HiddenVariables.newTargetOf(thisOwner()).reachFrom(scope.function);
                yield null;
            }
            case SUPER_CALL -> {
                visitSuperCall((Expr.SuperCall) node);
                yield null;
            }
            case CLASS -> {
                visitClass((ClassNode) node);
                yield null;
            }
            default -> throw new IllegalStateException("Not a value: " + node.kind);
        };
    }

    /** Steps over a value that is only looked into. */
    private @Nullable Expr inspect(Expr node) {
        if (node instanceof Expr.Identifier id) {
            resolver.addReference(id, scope, Resolver.INSPECT, loopDepth);
            return null;
        }
        return node;
    }

    /** Steps over something that is called, deleted or assigned, so that its object is more than looked into. */
    private Expr stepReference(Expr node) {
        if (node instanceof Expr.Index index) {
            visit(index.key);
            return index.object;
        }
        return node instanceof Expr.Member member ? member.object : node;
    }

    private Expr stepCall(Expr.Call call) {
        Expr[] arguments = call.arguments;
        if (arguments.length == 2
                && call.kind == Expr.Kind.CALL
                && arguments[0].kind != Expr.Kind.SPREAD
                && call.callee instanceof Expr.Member member
                && member.name.equals("apply")) {
            visit(arguments[0]);
            visit(inspect(arguments[1]));
        } else {
            visitAll(arguments);
        }
        if (call.callee instanceof Expr.Identifier callee
                && callee.name.equals("eval")
                && call.kind == Expr.Kind.CALL
                && !call.optional
                && !call.isTaggedTemplate()) {
            call.evalScope = scope;
            resolver.addEval(scope);
        }
        return stepReference(call.callee);
    }

    private Expr stepPrivate(Expr.PrivateMember member) {
        PrivateName name = PrivateNames.find(scope, member.name);
        if (name == null) {
            throw declarations.error(
                    member.kind == Expr.Kind.PRIVATE_IN ? member.start : member.position,
                    "Private field '" + member.name + "' must be declared in an enclosing class");
        }
        member.privateName = name;
        return member.object;
    }

    final void visitTarget(Expr target) {
        if (target instanceof Expr.Identifier id) {
            resolver.addReference(id, scope, Resolver.ASSIGN, loopDepth);
        } else if (target instanceof Expr.Pattern pattern) {
            for (Binding element : pattern.elements) {
                visit(element.key);
                visit(element.initializer);
                visitTarget(element.target);
            }
            if (pattern.rest != null) {
                visitTarget(pattern.rest);
            }
        } else {
            if (target instanceof Expr.Member member && member.object.kind == Expr.Kind.THIS) {
                if (assignedProperties == null) {
                    assignedProperties = new HashSet<>();
                }
                assignedProperties.add(member.name);
            }
            visit(stepReference(target));
        }
    }

    private FunctionNode thisOwner() {
        return scope.thisScope().function;
    }

    private void visitThis(Expr.This node) {
        Variable variable = HiddenVariables.thisOf(thisOwner()).reachFrom(scope.function);
        node.variable = variable;
        node.needsTdzCheck = variable.needsTdz && (variable.scope.frozen || node.start < variable.initializedFrom);
    }

    private void visitSuperCall(Expr.SuperCall call) {
        FunctionNode constructor = thisOwner();
        call.constructor = constructor;
        HiddenVariables.thisOf(constructor).reachFrom(scope.function);
        HiddenVariables.newTargetOf(constructor).reachFrom(scope.function);
        Objects.requireNonNull(constructor.activeFunctionVariable).reachFrom(scope.function);
        visitAll(call.arguments);
    }

    private void visitObject(Expr.ObjectLiteral literal) {
        for (Property property : literal.properties) {
            if (property.kind == Property.Kind.METHOD
                    || property.kind == Property.Kind.GETTER
                    || property.kind == Property.Kind.SETTER) {
                literal.scope = open(Scope.Kind.OBJECT_LITERAL);
                break;
            }
        }
        for (Property property : literal.properties) {
            if (property.computed) {
                visit(property.key);
            }
            visit(property.value);
        }
        close(literal.scope);
    }

    private void visitClass(ClassNode definition) {
        Scope classScope = open(Scope.Kind.CLASS);
        definition.scope = classScope;
        if (definition.ownName != null) {
            definition.nameVariable = classScope.add(definition.ownName, Variable.Kind.CONST);
            definition.nameVariable.initializedFrom = definition.end;
        }
        // The heritage cannot see the class's own private names.
        visit(definition.heritage);
        PrivateNames.declare(definition, declarations);
        FunctionNode constructor = definition.constructor;
        for (ClassMember member : definition.members) {
            visit(member.key);
            if (member.kind != ClassMember.Kind.FIELD) {
                visit(member.value);
            } else if (member.computed) {
                member.variable = classScope.addHidden("<key>").reachFrom(constructor);
            }
        }
        if (definition.instanceInitializer != null) {
            constructor.fieldInitializer = classScope.addHidden("<fields>").reachFrom(constructor);
            constructor.instanceSizeHint = definition.instanceInitializer.body.length;
        }
        visit(constructor);
        visit(definition.instanceInitializer);
        visit(definition.staticInitializer);
        close(classScope);
    }
}
