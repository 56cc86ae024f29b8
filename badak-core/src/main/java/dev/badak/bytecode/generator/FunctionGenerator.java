package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.Binding;
import dev.badak.syntax.Expr;
import dev.badak.syntax.FunctionKind;
import dev.badak.syntax.FunctionNode;
import dev.badak.syntax.Program;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Variable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Generates one function: its entry and exit here, and everything between them through its parts. */
final class FunctionGenerator {
    private static final Object[] NO_SCOPE = {};

    final FunctionNode function;
    final CodeBuilder code;

    final Scopes scopes;
    final Globals globals;
    final ControlFlow flow;
    final Statements statements;
    final Loops loops;
    final Switches switches;
    final Expressions expressions;
    final Operators operators;
    final Conditions conditions;
    final Names names;
    final Properties properties;
    final Assignments assignments;
    final Patterns patterns;
    final Calls calls;
    final Literals literals;
    final Classes classes;
    final Coroutines coroutines;
    final Resources resources;

    /** The register of the raw arguments, if the function needs them. */
    final int rawArguments;

    /** The register of the completion value, in scripts and eval code. */
    int completion = NO_REGISTER;

    private final FunctionTemplate template;

    FunctionGenerator(FunctionTemplate template, FunctionNode function, @Nullable Program program) {
        this.template = template;
        this.function = function;
        rawArguments = Bytecode.FIRST_PARAMETER + template.parameterCount;
        code = new CodeBuilder(function.source, function.start, rawArguments + (template.needsArguments ? 1 : 0));
        scopes = new Scopes(this);
        globals = new Globals(this, program);
        flow = new ControlFlow(this);
        statements = new Statements(this);
        loops = new Loops(this);
        switches = new Switches(this);
        expressions = new Expressions(this);
        operators = new Operators(this);
        conditions = new Conditions(this);
        names = new Names(this);
        properties = new Properties(this);
        assignments = new Assignments(this);
        patterns = new Patterns(this);
        calls = new Calls(this);
        literals = new Literals(this);
        classes = new Classes(this);
        coroutines = new Coroutines(this);
        resources = new Resources(this);
    }

    Bytecode generate() {
        if (function.functionKind == FunctionKind.SCRIPT || function.functionKind == FunctionKind.EVAL) {
            completion = code.newRegister();
        }
        scopes.allocateVars();
        int undefinedEnd = code.registerMark();
        allocateFixedVariables();
        scopes.allocateFunctionScope();
        coroutines.begin();
        enter();
        if (isDerivedConstructor() && function.isDefaultConstructor()) {
            classes.forwardToSuper();
        }
        statements.all(function.body());
        leave();
        coroutines.end();
        return code.build(undefinedEnd);
    }

    boolean isDerivedConstructor() {
        return template.kind == FunctionTemplate.Kind.DERIVED_CONSTRUCTOR;
    }

    boolean isStrict() {
        return function.isStrict() || classes.isInsideClass();
    }

    /** Whether the variable is an {@code arguments} that needs no object. */
    boolean isRawArguments(@Nullable Variable variable) {
        return variable != null
                && variable == function.argumentsVariable()
                && !variable.isCaptured()
                && !function.argumentsEscapes()
                && function.arguments() != FunctionNode.Arguments.MAPPED;
    }

    boolean isRawArguments(Expr expression) {
        return expression instanceof Expr.Identifier identifier
                && identifier.dynamicScopes().length == 0
                && isRawArguments(identifier.variable());
    }

    /** Leaves variables in the registers where the caller has put their values. */
    private void allocateFixedVariables() {
        scopes.place(
                isDerivedConstructor() ? function.newTargetVariable() : function.thisVariable(), Bytecode.RECEIVER);
        if (isRawArguments(function.argumentsVariable())) {
            scopes.place(function.argumentsVariable(), rawArguments);
        }
        for (Variable variable : function.scope().variables()) {
            if (variable.parameterIndex() >= 0 && !variable.needsTdz()) {
                scopes.place(variable, Bytecode.FIRST_PARAMETER + variable.parameterIndex());
            }
        }
    }

    private void enter() {
        int mark = code.registerMark();
        scopes.openFunctionScope();
        bindReceiver();
        bindCallee(function.activeFunctionVariable());
        bindCallee(function.nameVariable());
        Variable arguments = function.argumentsVariable();
        if (arguments != null && !isRawArguments(arguments)) {
            createArguments();
            scopes.store(arguments);
        }
        if (template.kind == FunctionTemplate.Kind.BASE_CONSTRUCTOR) {
            classes.initializeFields(function, Bytecode.RECEIVER);
        }
        bindParameters();
        globals.declare();
        code.release(mark);
        scopes.openBody();
        coroutines.suspendAtStart();
    }

    private void bindReceiver() {
        Variable newTarget = function.newTargetVariable();
        if (newTarget != null) {
            if (template.takesConstruction) {
                code.emit(Opcode.LOAD_NEW_TARGET);
            } else {
                code.load(isDerivedConstructor() ? Bytecode.RECEIVER : Bytecode.UNDEFINED);
            }
            scopes.store(newTarget);
        }
        if (template.takesConstruction) {
            code.emit(Opcode.UNWRAP_THIS);
        }
        Variable receiver = function.thisVariable();
        if (receiver != null && !isDerivedConstructor()) {
            if (function.isStrict() || template.kind == FunctionTemplate.Kind.TOP_LEVEL) {
                code.load(Bytecode.RECEIVER);
            } else {
                code.emit(Opcode.COERCE_THIS);
            }
            scopes.store(receiver);
        }
        code.discard();
    }

    private void bindCallee(@Nullable Variable variable) {
        if (variable != null) {
            code.emit(Opcode.LOAD_CALLEE);
            scopes.store(variable);
        }
    }

    void createArguments() {
        if (function.arguments() == FunctionNode.Arguments.UNMAPPED) {
            code.runtime(RuntimeCall.CREATE_UNMAPPED_ARGUMENTS, rawArguments);
            return;
        }
        boolean mapped = function.arguments() == FunctionNode.Arguments.MAPPED;
        int[] slots = new int[mapped ? template.parameterCount : 0];
        for (Variable variable : function.scope().variables()) {
            if (mapped && variable.parameterIndex() >= 0) {
                slots[variable.parameterIndex()] = variable.slot();
            }
        }
        int scope = mapped ? Bytecode.SCOPE : code.registerWith(NO_SCOPE);
        code.runtime(RuntimeCall.CREATE_MAPPED_ARGUMENTS, rawArguments, scope, code.registerWith(slots));
    }

    private void bindParameters() {
        Binding[] parameters = function.parameters();
        for (int i = 0; i < parameters.length; i++) {
            Binding parameter = parameters[i];
            if (!isOverridden(parameter, i)) {
                code.at(parameter.start);
                code.load(Bytecode.FIRST_PARAMETER + i);
                patterns.applyDefault(parameter.initializer);
                assignments.assign(parameter.target, true);
                code.discard();
            }
        }
        Expr rest = function.rest();
        if (rest != null) {
            code.emit(Opcode.CREATE_REST, rawArguments, parameters.length);
            assignments.assign(rest, true);
        }
    }

    /** Whether a later parameter has the same name. */
    private static boolean isOverridden(Binding parameter, int index) {
        return parameter.target instanceof Expr.Identifier name
                && Objects.requireNonNull(name.variable()).parameterIndex() > index;
    }

    private void leave() {
        Scope body = function.bodyScope();
        if (body.hasUsing()) {
            scopes.closeBody();
        }
        code.at(Math.max(function.start, function.end() - 1));
        if (isDerivedConstructor()) {
            leaveDerivedConstructor();
        } else {
            code.load(completion == NO_REGISTER ? Bytecode.UNDEFINED : completion);
            emitReturn();
        }
    }

    /** Explicit returns come here, so that no {@code try} of the constructor catches what their check throws. */
    private void leaveDerivedConstructor() {
        Variable receiver = Objects.requireNonNull(function.thisVariable());
        Label unbound = new Label();
        scopes.load(receiver);
        code.jumpIfSame(null, true, unbound);
        code.emit(Opcode.RETURN);
        code.bind(unbound);
        code.load(Bytecode.UNDEFINED);
        flow.returnAccumulator();
        scopes.resumeInFunctionScope();
        code.bind(flow.returnLabel());
        if (code.isReachable()) {
            int result = code.spill();
            code.runtime(RuntimeCall.CHECK_CONSTRUCTOR_RESULT, result, scopes.inRegister(receiver));
            code.emit(Opcode.RETURN);
        }
    }

    /** Returns the accumulator, once there is nothing left to clean up. */
    void emitReturn() {
        coroutines.settle();
        code.emit(Opcode.RETURN);
    }
}
