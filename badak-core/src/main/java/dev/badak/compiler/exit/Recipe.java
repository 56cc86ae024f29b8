package dev.badak.compiler.exit;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.ir.VirtualObject;
import dev.badak.values.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How to get one value of an interpreter frame from what compiled code hands over. */
abstract class Recipe {
    /** {@code built} holds the virtual objects made so far, so that two references get the same object. */
    abstract @Nullable Object produce(@Nullable Object[] leaves, Map<Recipe, Object> built);

    static Recipe of(Node value, Map<Node, Integer> leaves, Map<Node, Recipe> known) {
        Node node = FrameState.unwrap(value);
        if (node.isConstant()) {
            return new Constant(node.detail instanceof Double number ? Numbers.box(number) : node.detail);
        }
        if (!node.is(Operation.VIRTUAL)) {
            boolean inFrame = FrameState.isRegister(node);
            int position = Objects.requireNonNull(leaves.get(inFrame ? node.input(0) : node));
            return new Leaf(position, inFrame ? node.slot().index() : Leaf.ITSELF);
        }
        Recipe recipe = known.get(node);
        if (recipe == null) {
            Recipe[] parts = new Recipe[node.inputs.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = of(node.inputs[i], leaves, known);
            }
            recipe = new Virtual((VirtualObject) node.detail(), parts);
            known.put(node, recipe);
        }
        return recipe;
    }

    private static final class Constant extends Recipe {
        private final @Nullable Object value;

        Constant(@Nullable Object value) {
            this.value = value;
        }

        @Override
        @Nullable
        Object produce(@Nullable Object[] leaves, Map<Recipe, Object> built) {
            return value;
        }
    }

    /** A value that compiled code hands over, or a register of a frame that it does. */
    static final class Leaf extends Recipe {
        static final int ITSELF = -1;

        final int position;
        final int register;

        Leaf(int position, int register) {
            this.position = position;
            this.register = register;
        }

        @Override
        @Nullable
        Object produce(@Nullable Object[] leaves, Map<Recipe, Object> built) {
            Object leaf = leaves[position];
            return register == ITSELF ? leaf : ((Object[]) Objects.requireNonNull(leaf))[register];
        }
    }

    private static final class Virtual extends Recipe {
        private final VirtualObject description;
        private final Recipe[] parts;

        Virtual(VirtualObject description, Recipe[] parts) {
            this.description = description;
            this.parts = parts;
        }

        @Override
        Object produce(@Nullable Object[] leaves, Map<Recipe, Object> built) {
            Object object = built.get(this);
            if (object == null) {
                @Nullable Object[] values = new Object[parts.length];
                for (int i = 0; i < values.length; i++) {
                    values[i] = parts[i].produce(leaves, built);
                }
                object = build(values);
                built.put(this, object);
            }
            return object;
        }

        private Object build(@Nullable Object[] values) {
            List<Slot> slots = description.slots();
            int initial = values.length - slots.size();
            try {
                Object object = allocate(Arrays.copyOf(values, initial));
                for (int i = 0; i < slots.size(); i++) {
                    java.lang.reflect.Field field = slots.get(i).field();
                    if (field != null) {
                        field.set(object, values[initial + i]);
                    } else {
                        ((Object[]) object)[slots.get(i).index()] = values[initial + i];
                    }
                }
                return object;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        private Object allocate(@Nullable Object[] arguments) throws ReflectiveOperationException {
            if (description.kind() instanceof Allocation allocation) {
                return allocation.constructor().newInstance(arguments);
            }
            Class<?> element = ((ArrayKind) description.kind()).arrayClass.getComponentType();
            Object array = java.lang.reflect.Array.newInstance(element, arguments.length);
            for (int i = 0; i < arguments.length; i++) {
                java.lang.reflect.Array.set(array, i, arguments[i]);
            }
            return array;
        }
    }
}
