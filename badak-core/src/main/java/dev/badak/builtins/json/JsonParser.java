package dev.badak.builtins.json;

import dev.badak.runtime.Field;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Message;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the value of a JSON text. Members wait on a stack until their container closes and its size is known. */
final class JsonParser extends JsonScanner {
    /** A larger object is most likely a map, whose keys no other object will share. */
    private static final int MAX_SHAPED_KEYS = 64;

    private static final Field[] NO_FIELDS = {};
    private static final int INITIAL_STACK = 16;

    private final Realm realm;
    private final JsonMemory memory;

    private Object[] values = new Object[INITIAL_STACK];
    private PropertyKey[] keys = new PropertyKey[INITIAL_STACK];
    private int top;

    /** The records of the values on the stack, if they are wanted. */
    private @Nullable List<ParseRecord> records;

    /** A key that needs escapes does not look like its source, so no shape that may have one is remembered. */
    private boolean sawEscapedKey;

    /** An open object or array. */
    private static final class Container {
        final @Nullable Container parent;
        final boolean isArray;
        final int start;
        final int depth;

        /** Where {@link JsonMemory#shapes} has the shape of the last object under the same key. */
        final int place;

        @Nullable
        Shape expected;

        Field[] expectedFields = NO_FIELDS;

        /** The key of the member that is being read. An array keeps the one that it stands under. */
        PropertyKey key;

        Container(@Nullable Container parent, boolean isArray, int start) {
            this.parent = parent;
            this.isArray = isArray;
            this.start = start;
            this.depth = parent == null ? 0 : parent.depth + 1;
            this.key = parent == null ? Keys.VALUE : parent.key;
            this.place = key.hash & JsonMemory.MASK;
        }
    }

    JsonParser(Realm realm, String text) {
        super(text);
        this.realm = realm;
        this.memory = JsonMemory.SLOT.in(realm);
    }

    ParseRecord parseWithRecords() {
        List<ParseRecord> stack = new ArrayList<>();
        records = stack;
        parse();
        return stack.get(0);
    }

    Object parse() {
        Container open = null;
        for (int turn = 0; ; turn++) {
            realm.agent.poll();
            Work.grow(this, turn);
            int first = peek();
            Object value;
            if (first == '{' || first == '[') {
                position++;
                open = new Container(open, first == '[', top);
                Work.grow(open, open.depth);
                if (!skip(open.isArray ? ']' : '}')) {
                    begin(open);
                    continue;
                }
                value = close(open);
                open = open.parent;
            } else {
                int start = position;
                value = primitive(first);
                if (records != null) {
                    records.add(new ParseRecord(value, text.substring(start, position), Map.of()));
                }
            }
            while (open != null && !addMember(open, value)) {
                value = close(open);
                open = open.parent;
            }
            if (open == null) {
                expectEnd();
                return Work.track(value, (long) turn * Work.OBJECT_BYTES);
            }
        }
    }

    private void begin(Container open) {
        if (!open.isArray) {
            Shape expected = memory.shapes[open.place];
            if (expected != null) {
                open.expected = expected;
                open.expectedFields = expected.fields();
            }
            readKey(open, JsonMessages.EXPECTED_FIRST_KEY);
        }
    }

    /** Reads on to the start of the next member, and returns false if the container ends instead. */
    private boolean addMember(Container open, Object value) {
        if (top == values.length) {
            values = Arrays.copyOf(values, top * 2);
            keys = Arrays.copyOf(keys, top * 2);
        }
        if (!open.isArray) {
            keys[top] = open.key;
        }
        values[top++] = value;
        if (!skip(',')) {
            expect(open.isArray ? ']' : '}', open.isArray ? JsonMessages.AFTER_ELEMENT : JsonMessages.AFTER_PROPERTY);
            return false;
        }
        if (!open.isArray) {
            readKey(open, JsonMessages.EXPECTED_KEY);
        }
        return true;
    }

    private void readKey(Container open, Message ifMissing) {
        expect('"', ifMissing);
        int index = top - open.start;
        Field[] expected = open.expectedFields;
        open.key = index < expected.length && skipKey(expected[index].key) ? expected[index].key : unexpectedKey();
        expect(':', JsonMessages.EXPECTED_COLON);
    }

    /** Passes over a key that needs no escapes, and its closing quote, if they come next. */
    private boolean skipKey(PropertyKey key) {
        String name = key.toString();
        int end = position + name.length();
        if (charAt(end) != '"' || !text.startsWith(name, position)) {
            return false;
        }
        position = end + 1;
        return true;
    }

    private PropertyKey unexpectedKey() {
        int end = endOfPlainText(position);
        boolean plain = charAt(end) == '"';
        if (!plain || end - position > JsonMemory.MAX_KEY_LENGTH) {
            sawEscapedKey |= !plain;
            return PropertyKey.of(string());
        }
        int hash = 0;
        for (int i = position; i < end; i++) {
            hash = hash * 31 + text.charAt(i);
        }
        PropertyKey key = memory.parsedKeys[hash & JsonMemory.MASK];
        if (key == null || !skipKey(key)) {
            key = PropertyKey.of(string());
            memory.parsedKeys[hash & JsonMemory.MASK] = key.isIndex() ? null : key;
        }
        return key;
    }

    private JSObject close(Container open) {
        JSObject result;
        if (top == open.start) {
            result = open.isArray ? JSArray.empty(realm) : realm.newObject();
        } else if (open.isArray) {
            result = JSArray.of(realm, Arrays.copyOfRange(values, open.start, top));
        } else {
            Shape shape = open.expected;
            result = shape != null && fits(shape, open) ? objectOfShape(shape, open.start) : objectKeyByKey(open);
        }
        if (records != null) {
            recordContainer(records, open, result);
        }
        top = open.start;
        return result;
    }

    private boolean fits(Shape shape, Container open) {
        Field[] fields = open.expectedFields;
        if (fields.length != top - open.start || shape.stale) {
            return false;
        }
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].key != keys[open.start + i] || !fields[i].accepts(values[open.start + i])) {
                return false;
            }
        }
        return true;
    }

    private JSObject objectOfShape(Shape shape, int start) {
        JSObject object = InlineFields.allocate(shape, realm.objectPrototype);
        if (shape.fieldCount > shape.inlineCapacity) {
            object.overflow = new Object[shape.fieldCount - shape.inlineCapacity];
        }
        for (Field field : shape.fields()) {
            field.initialize(object, values[start + field.index]);
        }
        return object;
    }

    private JSObject objectKeyByKey(Container open) {
        int count = top - open.start;
        boolean shaped = count <= MAX_SHAPED_KEYS;
        JSObject object = InlineFields.allocate(InlineFields.rootFor(shaped ? count : 0), realm.objectPrototype);
        for (int i = open.start; i < top; i++) {
            if (shaped) {
                object.defineDirectly(keys[i], values[i], Attributes.DEFAULT);
            } else {
                realm.agent.poll();
                object.createDataProperty(keys[i], values[i]);
            }
        }
        if (object.shape.fieldCount == count && !sawEscapedKey) {
            memory.shapes[open.place] = object.shape;
        }
        return object;
    }

    /** Replaces the records of the members with that of their container. */
    private void recordContainer(List<ParseRecord> stack, Container open, JSObject container) {
        Map<PropertyKey, ParseRecord> children = new HashMap<>();
        for (int i = open.start; i < top; i++) {
            children.put(open.isArray ? PropertyKey.of(i - open.start) : keys[i], stack.get(i));
        }
        stack.subList(open.start, top).clear();
        stack.add(new ParseRecord(container, null, children));
    }
}
