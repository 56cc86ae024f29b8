package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.generator.ControlFlow.Cleanup;
import dev.badak.bytecode.generator.ControlFlow.Route;
import dev.badak.syntax.Binding;
import dev.badak.syntax.Expr;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Destructuring, and the opening and closing of iterators. */
final class Patterns extends Part {
    Patterns(FunctionGenerator generator) {
        super(generator);
    }

    /**
     * Takes apart the accumulator, and keeps it unless the pattern initializes.
     *
     * @param subject where the value came from, for messages
     */
    void destructure(Expr.Pattern pattern, @Nullable Expr subject, boolean initializes) {
        int mark = code.registerMark();
        boolean isArray = pattern.kind == Expr.Kind.ARRAY_PATTERN;
        int source = isArray && initializes ? NO_REGISTER : code.spill();
        code.at(pattern.start);
        if (isArray) {
            array(pattern, openIterator(subject), initializes);
        } else {
            object(pattern, source, initializes);
        }
        if (!initializes) {
            code.load(source);
        }
        code.release(mark);
    }

    /** Replaces an undefined accumulator by the default value, if there is one. */
    void applyDefault(@Nullable Expr initializer) {
        if (initializer != null) {
            Label present = new Label();
            code.jumpIfSame(Undefined.VALUE, false, present);
            generator.expressions.value(initializer);
            code.bind(present);
        }
    }

    /** Gives the register of an iterator over the accumulator. */
    int openIterator(@Nullable Expr subject) {
        code.emit(Opcode.ITERATOR_OPEN);
        if (subject != null) {
            code.nameSubject(subject);
        }
        return code.spill();
    }

    /** Closes the iterator on each way out of the code that used it: by falling through, by a jump, or by a throw. */
    void closeIterator(int iterator, Cleanup cleanup, Label handler, Label end) {
        code.discard();
        code.emit(Opcode.ITERATOR_CLOSE, iterator);
        code.jump(end);
        for (Route route : cleanup.routes) {
            code.bind(route.label());
            code.emit(Opcode.ITERATOR_CLOSE, iterator);
            generator.flow.jump(route.target());
        }
        code.bind(handler);
        int exception = code.spill();
        code.runtime(RuntimeCall.ITERATOR_ABANDON, iterator);
        code.load(exception);
        code.emit(Opcode.THROW);
        code.release(exception);
        code.bind(end);
    }

    private void array(Expr.Pattern pattern, int iterator, boolean initializes) {
        Cleanup cleanup = generator.flow.openCleanup();
        int start = code.boundary();
        int mark = code.registerMark();
        boolean mayThrow = false;
        for (Binding element : pattern.elements) {
            Expr target = element.target;
            if (target.kind == Expr.Kind.HOLE) {
                code.runtime(RuntimeCall.ITERATOR_SKIP, iterator);
                continue;
            }
            mayThrow |= element.initializer != null || !isPlain(target, initializes);
            Reference reference = generator.assignments.prepare(target, element.initializer, initializes);
            Label stepped = new Label();
            code.jumpWith(Opcode.ITERATOR_STEP, iterator, stepped);
            code.bind(stepped);
            applyDefault(element.initializer);
            generator.assignments.finish(target, reference, initializes);
            code.release(mark);
        }
        if (pattern.rest != null) {
            mayThrow |= !isPlain(pattern.rest, initializes);
            Reference reference = generator.assignments.prepare(pattern.rest, null, initializes);
            int rest = generator.literals.emptyArray();
            code.runtime(RuntimeCall.ARRAY_APPEND_REST, rest, iterator);
            code.load(rest);
            generator.assignments.finish(pattern.rest, reference, initializes);
            code.release(mark);
        }
        // An iterator that throws is done, so only the targets and the defaults need a handler.
        Label handler = mayThrow ? code.endRange(start) : new Label();
        generator.flow.closeCleanup();
        closeIterator(iterator, cleanup, handler, new Label());
    }

    private static boolean isPlain(Expr target, boolean initializes) {
        return target instanceof Expr.Identifier name && (initializes || Names.isPlainlyAssignable(name));
    }

    private void object(Expr.Pattern pattern, int source, boolean initializes) {
        Binding[] elements = pattern.elements;
        if (!startsByReading(elements, initializes)) {
            Label usable = new Label();
            code.load(source);
            code.jumpIf(Opcode.JUMP_IF_NULLISH, false, usable);
            code.runtime(RuntimeCall.CHECK_DESTRUCTURABLE, source);
            code.bind(usable);
        }
        int taken = pattern.rest == null ? NO_REGISTER : generator.literals.emptyArray();
        int mark = code.registerMark();
        for (Binding element : elements) {
            Expr keyExpression = Objects.requireNonNull(element.key);
            PropertyKey name = Properties.nameOf(keyExpression);
            int key = name == null || taken != NO_REGISTER
                    ? generator.expressions.propertyKey(keyExpression)
                    : NO_REGISTER;
            if (taken != NO_REGISTER) {
                code.runtime(RuntimeCall.ARRAY_APPEND, taken, key);
            }
            Reference reference = generator.assignments.prepare(element.target, element.initializer, initializes);
            code.at(element.start);
            if (name == null) {
                code.load(key);
            }
            generator.properties.get(source, name);
            applyDefault(element.initializer);
            generator.assignments.finish(element.target, reference, initializes);
            code.release(mark);
        }
        if (pattern.rest != null) {
            Reference reference = generator.assignments.prepare(pattern.rest, null, initializes);
            code.runtime(RuntimeCall.COPY_REST, source, taken);
            generator.assignments.finish(pattern.rest, reference, initializes);
        }
    }

    /** Whether the first thing that a pattern does is to read a property, which refuses a nullish value by itself. */
    private static boolean startsByReading(Binding[] elements, boolean initializes) {
        return elements.length > 0
                && elements[0].key instanceof Expr.StringLiteral
                && !Assignments.needsPreparing(elements[0].target, initializes);
    }
}
