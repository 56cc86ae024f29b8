package dev.badak.builtins.json;

import dev.badak.runtime.Agent;
import dev.badak.runtime.Describe;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Nesting;
import dev.badak.values.PropertyKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The objects that the writer is inside. It finds cycles, and says where they run. */
final class Ancestors {
    /** The outermost ones are searched one by one, which for ordinary depths is quicker than hashing. */
    private static final int SCANNED = 32;

    private final Nesting nesting;
    private JSObject[] objects = new JSObject[8];

    /** The key or index that led to each object. */
    private Object[] steps = new Object[8];

    private @Nullable Map<JSObject, Integer> deeper;

    Ancestors(Agent agent) {
        nesting = new Nesting(agent);
    }

    int depth() {
        return nesting.depth();
    }

    void enter(JSObject object, Object step) {
        int depth = depth();
        for (int i = Math.min(depth, SCANNED) - 1; i >= 0; i--) {
            if (objects[i] == object) {
                throw cycle(i, step);
            }
        }
        if (depth >= SCANNED) {
            enterDeep(object, step);
        }
        if (depth == objects.length) {
            objects = Arrays.copyOf(objects, depth * 2);
            steps = Arrays.copyOf(steps, depth * 2);
        }
        objects[depth] = object;
        steps[depth] = step;
        nesting.enter();
    }

    private void enterDeep(JSObject object, Object step) {
        if (deeper == null) {
            deeper = new HashMap<>();
        }
        Integer earlier = deeper.put(object, depth());
        if (earlier != null) {
            throw cycle(earlier, step);
        }
    }

    void leave() {
        nesting.leave();
        if (deeper != null) {
            deeper.remove(objects[depth()]);
        }
    }

    private JSException cycle(int start, Object closingStep) {
        StringBuilder path = new StringBuilder("\n    --> starting at ").append(describeObject(start));
        int last = depth() - 1;
        for (int i = start + 1; i <= last; i++) {
            if (i <= start + 2 || i == last) {
                path.append("\n    |     ")
                        .append(describeStep(steps[i]))
                        .append(" -> ")
                        .append(describeObject(i));
            } else if (i == start + 3) {
                path.append("\n    |     ...");
            }
        }
        return JsonMessages.CIRCULAR.error(path + "\n    --- " + describeStep(closingStep) + " closes the circle");
    }

    private String describeObject(int level) {
        return "object with constructor '" + Describe.className(objects[level]) + "'";
    }

    private static String describeStep(Object step) {
        return step instanceof PropertyKey ? "property '" + step + "'" : "index " + step;
    }
}
