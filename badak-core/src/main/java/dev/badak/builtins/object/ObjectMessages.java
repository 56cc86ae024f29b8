package dev.badak.builtins.object;

import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of Object and Symbol. */
final class ObjectMessages {
    static final Message NON_OBJECT = typeError("{} called on non-object");
    static final Message BAD_PROTOTYPE = typeError("Object prototype may only be an Object or null: {}");
    static final Message CYCLIC_PROTOTYPE = typeError("Cyclic __proto__ value");
    static final Message NOT_EXTENSIBLE = typeError("{} is not extensible");
    static final Message PROTOTYPE_REFUSED = typeError("Cannot set the prototype of {}");
    static final Message REFUSED = typeError("Cannot {}");
    static final Message BAD_DESCRIPTOR = typeError("Property description must be an object: {}");
    static final Message BAD_ACCESSOR = typeError("{} must be a function: {}");
    static final Message MIXED_DESCRIPTOR =
            typeError("Invalid property descriptor. Cannot both specify accessors and a value or writable attribute");
    static final Message BAD_ENTRY = typeError("Iterator value {} is not an entry object");
    static final Message NOT_A_SYMBOL = typeError("{} is not a symbol");

    private ObjectMessages() {}
}
