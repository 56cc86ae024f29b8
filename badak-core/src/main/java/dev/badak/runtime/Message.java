package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.OutOfLine;

/** The text of an error that the engine throws, with {@code {}} where values go. */
public final class Message {
    private final Intrinsic type;
    private final String template;

    /** {@code type} is the error's constructor. */
    public Message(Intrinsic type, String template) {
        this.type = type;
        this.template = template;
    }

    public static Message typeError(String template) {
        return new Message(Intrinsic.TYPE_ERROR, template);
    }

    public static Message rangeError(String template) {
        return new Message(Intrinsic.RANGE_ERROR, template);
    }

    public static Message referenceError(String template) {
        return new Message(Intrinsic.REFERENCE_ERROR, template);
    }

    public static Message syntaxError(String template) {
        return new Message(Intrinsic.SYNTAX_ERROR, template);
    }

    /** The exception to throw, with an error of the running realm. Showing the values runs no script. */
    @OutOfLine
    public JSException error(Object... values) {
        return errorIn(Agent.current().realm(), values);
    }

    public JSException errorIn(Realm realm, Object... values) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Object value : values) {
            int hole = template.indexOf("{}", copied);
            text.append(template, copied, hole).append(Describe.value(value));
            copied = hole + 2;
        }
        text.append(template, copied, template.length());
        return new JSException(
                new ErrorObject(realm, realm.intrinsic(type.instancePrototype()), text.toString(), null));
    }
}
