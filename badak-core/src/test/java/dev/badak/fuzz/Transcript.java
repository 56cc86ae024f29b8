package dev.badak.fuzz;

import dev.badak.runtime.Accessor;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSObject;
import dev.badak.values.Keys;
import dev.badak.values.NumberText;
import dev.badak.values.PropertyKey;
import java.math.BigInteger;
import java.util.Objects;

/** What a program logged. It shows every difference between values, and runs no script to do so. */
final class Transcript {
    private static final int MAX_DEPTH = 3;

    private final StringBuilder text = new StringBuilder();

    void add(String label, Object... values) {
        text.append(label);
        for (Object value : values) {
            text.append(' ');
            show(value, 0);
        }
        text.append('\n');
    }

    private void show(Object value, int depth) {
        if (value instanceof ErrorObject error) {
            text.append(Describe.storedValue(error, Keys.STACK));
        } else if (value instanceof JSObject object) {
            showObject(object, depth);
        } else if (value instanceof Double number) {
            text.append(number.equals(-0.0) ? "-0" : NumberText.toString(number));
        } else if (value instanceof CharSequence) {
            text.append('"').append(value).append('"');
        } else if (value instanceof Boolean truth) {
            // The engine compares booleans by identity.
            text.append(truth).append(Convert.toBoolean(truth) == truth ? "" : " (a copy)");
        } else {
            boolean isValue = value instanceof Integer || value instanceof BigInteger || Convert.isNullish(value);
            text.append(value instanceof Accessor ? "accessor" : isValue ? value : "a Java " + value.getClass());
        }
    }

    private void showObject(JSObject object, int depth) {
        if (object.isCallable() || object.shape.intercepts(Keys.NAME) || depth == MAX_DEPTH) {
            text.append(object.isCallable() ? "function" : "object");
            return;
        }
        text.append('{');
        for (PropertyKey key : object.ownKeys()) {
            if (!key.isSymbol()) {
                text.append(key).append(':');
                show(Objects.requireNonNull(object.getOwnProperty(key)).content(), depth + 1);
                text.append(',');
            }
        }
        text.append('}');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
