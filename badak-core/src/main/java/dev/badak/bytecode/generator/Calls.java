package dev.badak.bytecode.generator;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Scope;
import dev.badak.values.Undefined;

/** Calls and {@code new}. */
final class Calls extends Part {
    Calls(FunctionGenerator generator) {
        super(generator);
    }

    void call(Expr.Call call) {
        int receiver = loadCallee(call.callee, call.arguments);
        if (call.optional) {
            generator.properties.leaveChainIfNullish();
        }
        int callee = generator.expressions.hold(call.callee, LocalWrites.survives(call.callee, call.arguments, 0));
        if (forwardsArguments(call)) {
            int self = generator.expressions.operand(call.arguments[0]);
            code.at(call.position);
            code.emit(Opcode.CALL_APPLY, callee, receiver, self, generator.rawArguments);
            code.nameSubject(call.callee);
            return;
        }
        boolean spreads = hasSpread(call.arguments);
        int[] arguments = arguments(call.arguments, spreads);
        code.at(call.position);
        Label end = new Label();
        Scope evalScope = call.evalScope();
        if (evalScope != null) {
            directEval(evalScope, callee, arguments, spreads, end);
        }
        if (spreads) {
            code.runtime(RuntimeCall.CALL_SPREAD, callee, receiver, arguments[0], textOf(call.callee));
        } else {
            invoke(callee, receiver, arguments);
            code.nameSubject(call.callee);
        }
        code.bind(end);
    }

    void invoke(int callee, int receiver, int... arguments) {
        Opcode opcode = switch (arguments.length) {
            case 0 -> Opcode.CALL_0;
            case 1 -> Opcode.CALL_1;
            case 2 -> Opcode.CALL_2;
            case 3 -> Opcode.CALL_3;
            default -> Opcode.CALL;
        };
        code.emit(opcode, callee, receiver);
        code.registerList(arguments);
    }

    void construct(Expr.Call call) {
        int constructor =
                generator.expressions.operand(call.callee, LocalWrites.survives(call.callee, call.arguments, 0));
        construct(constructor, constructor, call.arguments, call.callee, call.position);
    }

    void construct(int constructor, int newTarget, Expr[] expressions, Expr subject, int position) {
        boolean spreads = hasSpread(expressions);
        int[] arguments = arguments(expressions, spreads);
        code.at(position);
        if (spreads) {
            code.runtime(RuntimeCall.CONSTRUCT_SPREAD, constructor, newTarget, arguments[0], textOf(subject));
        } else {
            code.emit(Opcode.CONSTRUCT, constructor, newTarget);
            code.registerList(arguments);
            code.nameSubject(subject);
        }
    }

    void importCall(Expr.ImportCall call) {
        int specifier =
                generator.expressions.operand(call.specifier, LocalWrites.survives(call.specifier, call.options));
        int options = call.options == null ? Bytecode.UNDEFINED : generator.expressions.operand(call.options);
        code.at(call.start);
        code.runtime(RuntimeCall.IMPORT, specifier, options, code.registerWith(call.deferred));
    }

    /** Leaves the function in the accumulator, and gives the register of the receiver. */
    private int loadCallee(Expr callee, Expr[] arguments) {
        if (Properties.isAccess(callee)) {
            int receiver = generator.properties.object(callee, arguments);
            generator.properties.loadFrom(receiver, callee);
            code.markMethodLoad();
            return receiver;
        }
        if (callee instanceof Expr.OptionalChain optional && Properties.isAccess(optional.chain)) {
            // The parentheses in (a?.b)() end the chain, but keep the receiver.
            code.loadUndefined();
            int receiver = code.spill();
            Label outer = generator.properties.openChain();
            int object = generator.properties.object(optional.chain, Expressions.NONE);
            code.move(object, receiver);
            generator.properties.loadFrom(object, optional.chain);
            code.markMethodLoad();
            generator.properties.closeChain(outer, Undefined.VALUE);
            return receiver;
        }
        if (callee instanceof Expr.Identifier name && name.dynamicScopes().length > 0) {
            return generator.names.loadCallee(name);
        }
        generator.expressions.value(callee);
        return Bytecode.UNDEFINED;
    }

    /** The registers of the arguments or, if they spread, the one register of an array of them. */
    private int[] arguments(Expr[] expressions, boolean spreads) {
        if (!spreads) {
            return generator.expressions.operands(expressions);
        }
        int mark = code.registerMark();
        generator.literals.array(expressions);
        code.release(mark);
        return new int[] {code.spill()};
    }

    private void directEval(Scope scope, int callee, int[] arguments, boolean spreads, Label end) {
        Label ordinary = new Label();
        code.runtime(RuntimeCall.IS_EVAL, callee);
        code.jumpIf(Opcode.JUMP_IF_TRUTHY, false, ordinary);
        int text = arguments.length == 0 ? Bytecode.UNDEFINED : arguments[0];
        if (spreads) {
            code.loadConstant(0);
            code.emit(Opcode.GET_KEYED, text);
            text = code.spill();
        }
        code.runtime(RuntimeCall.DIRECT_EVAL, code.registerWith(new EvalSite(scope)), Bytecode.SCOPE, text);
        code.jump(end);
        code.bind(ordinary);
    }

    private boolean forwardsArguments(Expr.Call call) {
        return call.arguments.length == 2
                && generator.isRawArguments(call.arguments[1])
                && call.arguments[0].kind != Expr.Kind.SPREAD
                && call.callee instanceof Expr.Member member
                && member.name.equals("apply");
    }

    private int textOf(Expr subject) {
        return code.registerWith(Subjects.spell(subject));
    }

    private static boolean hasSpread(Expr[] arguments) {
        for (Expr argument : arguments) {
            if (argument.kind == Expr.Kind.SPREAD) {
                return true;
            }
        }
        return false;
    }
}
