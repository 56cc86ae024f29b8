package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.MethodKind;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RegExpSite;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.TemplateSite;
import dev.badak.syntax.Expr;
import dev.badak.syntax.FunctionNode;
import dev.badak.syntax.Property;
import dev.badak.syntax.Scope;
import dev.badak.values.PropertyKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Literals that make objects, and templates. */
final class Literals extends Part {
    /** How many values CREATE_OBJECT and CREATE_ARRAY take. */
    private static final int MAX_VALUES = 64;

    Literals(FunctionGenerator generator) {
        super(generator);
    }

    void closure(FunctionNode function) {
        if (code.isReachable()) {
            code.emit(Opcode.CREATE_CLOSURE, code.function(new LazyTemplate(function)));
        }
    }

    void regExp(Expr.RegExpLiteral literal) {
        code.at(literal.start);
        code.runtime(RuntimeCall.CREATE_REGEXP, code.registerWith(new RegExpSite(literal.pattern, literal.flags)));
    }

    void templateObject(Expr.TemplateObject literal) {
        code.runtime(RuntimeCall.TEMPLATE_OBJECT, code.registerWith(new TemplateSite(literal.cooked, literal.raw)));
    }

    void template(Expr.Template template) {
        int text = template.strings[0].isEmpty() ? NO_REGISTER : code.registerWith(template.strings[0]);
        for (int i = 0; i < template.substitutions.length; i++) {
            if (i > 0) {
                code.store(text);
            }
            generator.expressions.value(template.substitutions[i]);
            code.at(template.substitutions[i].start);
            code.emit(Opcode.TO_STRING);
            if (text == NO_REGISTER) {
                text = code.newRegister();
            } else {
                code.emit(Opcode.ADD, text);
            }
            if (!template.strings[i + 1].isEmpty()) {
                code.store(text);
                code.loadConstant(template.strings[i + 1]);
                code.emit(Opcode.ADD, text);
            }
        }
    }

    // Arrays.

    /** Gives the register of a new empty array. */
    int emptyArray() {
        array(Expressions.NONE);
        return code.spill();
    }

    void array(Expr[] elements) {
        @Nullable Object[] constants = constantsOf(elements);
        if (constants != null) {
            code.emit(Opcode.CREATE_CONSTANT_ARRAY, code.constant(constants));
            return;
        }
        int next = createRun(elements, 0);
        if (next == elements.length) {
            return;
        }
        int array = code.spill();
        int mark = code.registerMark();
        while (next < elements.length) {
            next = append(array, elements, next);
            code.release(mark);
        }
        code.load(array);
    }

    /** Appends one or more elements, and gives the index of the next. */
    private int append(int array, Expr[] elements, int from) {
        if (elements[from] instanceof Expr.Spread spread) {
            generator.expressions.value(spread.operand);
            code.at(spread.operand.start);
            code.runtime(RuntimeCall.ARRAY_APPEND_REST, array, generator.patterns.openIterator(spread.operand));
            return from + 1;
        }
        if (endOfRun(elements, from) == from + 1) {
            code.runtime(RuntimeCall.ARRAY_APPEND, array, generator.expressions.operand(elements[from]));
            return from + 1;
        }
        int next = createRun(elements, from);
        code.runtime(RuntimeCall.ARRAY_APPEND_ALL, array, code.spill());
        return next;
    }

    /** Makes an array of as many elements as one instruction can take, and gives the index of the next. */
    private int createRun(Expr[] elements, int from) {
        int mark = code.registerMark();
        int end = endOfRun(elements, from);
        int[] values = generator.expressions.operands(Arrays.copyOfRange(elements, from, end));
        code.emit(Opcode.CREATE_ARRAY);
        code.registerList(values);
        code.release(mark);
        return end;
    }

    private static int endOfRun(Expr[] elements, int from) {
        int end = from;
        while (end < elements.length && end - from < MAX_VALUES && elements[end].kind != Expr.Kind.SPREAD) {
            end++;
        }
        return end;
    }

    private static @Nullable Object @Nullable [] constantsOf(Expr[] elements) {
        if (elements.length == 0) {
            return null;
        }
        @Nullable Object[] constants = new Object[elements.length];
        for (int i = 0; i < elements.length; i++) {
            constants[i] = Constants.of(elements[i]);
            if (constants[i] == null && elements[i].kind != Expr.Kind.HOLE) {
                return null;
            }
        }
        return constants;
    }

    // Objects.

    void object(Expr.ObjectLiteral literal) {
        Scope scope = literal.scope();
        generator.scopes.enter(scope);
        Property[] properties = literal.properties;
        int next = createObject(properties);
        if (scope != null) {
            // No method can be called before the literal is complete, so this is early enough.
            generator.scopes.store(scope.homeObject());
        }
        if (next < properties.length) {
            int object = code.spill();
            int mark = code.registerMark();
            for (; next < properties.length; next++) {
                define(object, properties[next]);
                code.release(mark);
            }
            code.load(object);
        }
        generator.scopes.exit(scope);
    }

    /** Makes the object with its leading plain properties, and gives their number. */
    private int createObject(Property[] properties) {
        List<PropertyKey> names = new ArrayList<>();
        while (names.size() < Math.min(properties.length, MAX_VALUES)) {
            PropertyKey name = plainName(properties[names.size()]);
            if (name == null || names.contains(name)) {
                break;
            }
            names.add(name);
        }
        Expr[] expressions = new Expr[names.size()];
        for (int i = 0; i < expressions.length; i++) {
            expressions[i] = properties[i].value;
        }
        int mark = code.registerMark();
        int[] values = generator.expressions.operands(expressions);
        code.emit(Opcode.CREATE_OBJECT, code.constant(names.toArray(new PropertyKey[0])));
        code.registerList(values);
        code.release(mark);
        return expressions.length;
    }

    private static @Nullable PropertyKey plainName(Property property) {
        boolean isData = property.kind == Property.Kind.VALUE || property.kind == Property.Kind.METHOD;
        return isData && !property.computed ? Properties.nameOf(property.key) : null;
    }

    private void define(int object, Property property) {
        code.at(property.start);
        switch (property.kind) {
            case VALUE, METHOD -> {
                PropertyKey name = plainName(property);
                if (name != null) {
                    defineNamed(object, name, property.value);
                } else {
                    defineKeyed(
                            object, generator.expressions.propertyKey(property.key), property.value, property.computed);
                }
            }
            case GETTER ->
                defineMethod(object, property.key, property.computed, property.value, MethodKind.LITERAL_GETTER);
            case SETTER ->
                defineMethod(object, property.key, property.computed, property.value, MethodKind.LITERAL_SETTER);
            case PROTOTYPE ->
                code.runtime(RuntimeCall.SET_LITERAL_PROTOTYPE, object, generator.expressions.operand(property.value));
            case SPREAD ->
                code.runtime(RuntimeCall.COPY_PROPERTIES, object, generator.expressions.operand(property.value));
        }
    }

    /** A null value is undefined. */
    void defineNamed(int object, PropertyKey name, @Nullable Expr value) {
        valueOrUndefined(value);
        code.emit(Opcode.DEFINE_NAMED, code.key(name), object);
    }

    void defineKeyed(int object, int key, @Nullable Expr value, boolean computed) {
        if (computed && value != null) {
            generator.expressions.namedValue(value, key, "");
        } else {
            valueOrUndefined(value);
        }
        code.runtime(RuntimeCall.DEFINE_KEYED, object, key, code.spill());
    }

    void defineMethod(int object, Expr keyExpression, boolean computed, Expr function, MethodKind kind) {
        int key;
        if (computed) {
            key = generator.expressions.propertyKey(keyExpression);
            generator.expressions.namedValue(function, key, kind.prefix);
        } else {
            key = code.registerWith(PropertyKey.of(((Expr.StringLiteral) keyExpression).value));
            generator.expressions.value(function);
        }
        code.runtime(RuntimeCall.DEFINE_METHOD, object, key, code.spill(), code.registerWith(kind));
    }

    void valueOrUndefined(@Nullable Expr value) {
        if (value == null) {
            code.loadUndefined();
        } else {
            generator.expressions.value(value);
        }
    }
}
