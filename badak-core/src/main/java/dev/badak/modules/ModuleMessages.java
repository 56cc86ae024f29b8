package dev.badak.modules;

import static dev.badak.runtime.Message.rangeError;
import static dev.badak.runtime.Message.syntaxError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;
import dev.badak.syntax.Source;

/** The errors of loading and linking. */
final class ModuleMessages {
    static final Message NOT_FOUND = typeError("Cannot find module '{}' imported from {}");
    static final Message UNREADABLE = typeError("Cannot load module {}: {}");
    static final Message SYNTAX = syntaxError("{} ({})");
    static final Message LIMIT = rangeError("{} ({})");
    static final Message NO_EXPORT =
            syntaxError("The requested module '{}' does not provide an export named '{}' ({})");
    static final Message AMBIGUOUS_EXPORT =
            syntaxError("The requested module '{}' contains conflicting star exports for name '{}' ({})");
    static final Message STATIC_ATTRIBUTE = syntaxError("Import attribute '{}' is not supported");
    static final Message DYNAMIC_ATTRIBUTE = typeError("Import attribute '{}' is not supported");
    static final Message UNKNOWN_TYPE = typeError("Module type '{}' is not supported");
    static final Message OPTIONS = typeError("The second argument of import() must be an object");
    static final Message ATTRIBUTES = typeError("The 'with' option must be an object");
    static final Message ATTRIBUTE_VALUE = typeError("Import attribute '{}' must be a string");
    static final Message NOT_READY =
            typeError("Cannot evaluate deferred module {} now: it or one of its dependencies is still being evaluated");

    private ModuleMessages() {}

    static String location(Source source, int offset) {
        return source.name() + ":" + source.line(offset) + ":" + source.column(offset);
    }
}
