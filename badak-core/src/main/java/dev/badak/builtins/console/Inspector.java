package dev.badak.builtins.console;

import dev.badak.builtins.collection.JSMap;
import dev.badak.builtins.collection.JSWeakMap;
import dev.badak.builtins.collection.JSWeakSet;
import dev.badak.builtins.collection.OrderedTable;
import dev.badak.builtins.reflect.ProxyObject;
import dev.badak.runtime.Accessor;
import dev.badak.runtime.Agent;
import dev.badak.runtime.ArgumentsObject;
import dev.badak.runtime.Elements;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.StringObject;
import dev.badak.runtime.Strings;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Shows a value to a person. */
public final class Inspector {
    private static final int DEFAULT_DEPTH = 2;
    private static final int MAX_ITEMS = 100;

    private final Agent agent = Agent.current();
    private final int maxDepth;

    /** The objects that are being shown, outermost first. */
    private final List<JSObject> path = new ArrayList<>();

    /** The objects found inside themselves. Each is labelled with its position here, from 1. */
    private final List<JSObject> cyclic = new ArrayList<>();

    /** The least that the result can be, since shared parts make it far longer than the value is large. */
    private long shown;

    private Inspector(int maxDepth) {
        this.maxDepth = maxDepth;
    }

    public static String inspect(Object value) {
        return inspect(value, DEFAULT_DEPTH);
    }

    static String inspect(Object value, int maxDepth) {
        return new Inspector(maxDepth).show(value);
    }

    private String show(Object value) {
        agent.poll();
        while (value instanceof ProxyObject proxy) {
            value = proxy.target;
        }
        if (!(value instanceof JSObject object)) {
            return counted(Literals.primitive(value));
        }
        String text = object.inspectionText();
        if (text != null) {
            return text;
        }
        if (path.contains(object)) {
            if (!cyclic.contains(object)) {
                cyclic.add(object);
            }
            return "[Circular *" + (cyclic.indexOf(object) + 1) + ']';
        }
        int indentation = 2 * path.size();
        Listing listing = new Listing();
        listing.value = counted(Headings.value(object)).replace("\n", '\n' + " ".repeat(indentation));
        listing.isList = object.isArray() || object instanceof TypedArray || object instanceof ArgumentsObject;
        long size = size(object);
        listing.prefix = object instanceof ArgumentsObject
                ? "[Arguments] "
                : Headings.prefix(object, size < 0 ? "" : "(" + size + ')');
        List<PropertyKey> keys = keys(object, listing.isList);
        if (path.size() > maxDepth && (size > 0 || !keys.isEmpty() || object instanceof Promise)) {
            return Headings.abbreviation(object);
        }
        path.add(object);
        addContents(object, size, listing);
        for (PropertyKey key : keys) {
            String name = Properties.isEnumerable(object, key) ? Literals.key(key) : "[" + key + ']';
            listing.entries.add(counted(name) + ": "
                    + showContent(
                            Objects.requireNonNull(object.getOwnProperty(key)).content()));
        }
        path.remove(path.size() - 1);
        int label = cyclic.indexOf(object) + 1;
        return (label == 0 ? "" : "<ref *" + label + "> ") + listing.render(indentation);
    }

    private String counted(String part) {
        shown = Strings.checkLength(shown + part.length() + 2);
        return part;
    }

    /** The number of elements, or -1 for an object that has none. */
    private static long size(JSObject object) {
        if (object.isArray()) {
            return object.iterationLength();
        }
        if (object instanceof ArgumentsObject) {
            return object.ownContent(Keys.LENGTH) instanceof Integer length ? length : 0;
        }
        return object instanceof TypedArray array
                ? array.length()
                : object instanceof OrderedTable table ? table.size() : -1;
    }

    private static List<PropertyKey> keys(JSObject object, boolean isList) {
        List<PropertyKey> keys = new ArrayList<>();
        for (PropertyKey key : isList || object instanceof StringObject ? object.namedKeys() : object.ownKeys()) {
            boolean explainsError =
                    object instanceof ErrorObject && (key == Keys.CAUSE || key == PropertyKey.of("errors"));
            if (explainsError || Properties.isEnumerable(object, key)) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** Adds what the object holds apart from its named properties. */
    private void addContents(JSObject object, long size, Listing listing) {
        if (listing.isList) {
            listing.cutOff(size - addElements(object, size, listing));
        } else if (object instanceof OrderedTable table) {
            OrderedTable.Cursor cursor = table.cursor();
            for (Object key; listing.entries.size() < MAX_ITEMS && (key = cursor.nextKey()) != null; ) {
                listing.entries.add(table instanceof JSMap ? show(key) + " => " + show(cursor.value()) : show(key));
            }
            listing.cutOff(size - listing.entries.size());
        } else if (object instanceof Promise promise) {
            listing.entries.add(
                    switch (promise.state()) {
                        case PENDING -> "<pending>";
                        case FULFILLED -> show(promise.result());
                        case REJECTED -> "<rejected> " + show(promise.result());
                    });
        } else if (object instanceof ArrayBuffer buffer) {
            listing.entries.add(buffer.isDetached() ? "(detached)" : "byteLength: " + buffer.byteLength());
        } else if (object instanceof JSWeakMap || object instanceof JSWeakSet) {
            listing.entries.add("<items unknown>");
        }
    }

    /** Returns the index at which the listing stops. A run of holes is one entry. */
    private long addElements(JSObject list, long length, Listing listing) {
        long[] present = null;
        long index = 0;
        while (index < length && listing.entries.size() < MAX_ITEMS) {
            PropertyDescriptor element = list.getOwnProperty(PropertyKey.of(index));
            long next = index + 1;
            if (element != null) {
                listing.entries.add(showContent(element.content()));
            } else {
                present = present == null ? Elements.indices(list) : present;
                int following = -Arrays.binarySearch(present, index) - 1;
                next = following < present.length ? Math.min(present[following], length) : length;
                listing.entries.add('<' + Literals.count(next - index, "empty item") + '>');
            }
            listing.isNumeric &= element != null && element.value instanceof Number;
            index = next;
        }
        return index;
    }

    private String showContent(Object content) {
        if (!(content instanceof Accessor accessor)) {
            return show(content);
        }
        if (accessor.getter() == null) {
            return accessor.setter() == null ? "undefined" : "[Setter]";
        }
        return accessor.setter() == null ? "[Getter]" : "[Getter/Setter]";
    }
}
