package dev.badak.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A function-valued property. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Method {
    /** The Java method's name unless given. {@code "@@iterator"} names a well-known symbol. */
    String name() default "";

    /** The number of {@code Object} arguments unless given. Required with an {@code Object[]}. */
    int length() default -1;

    int attributes() default Attributes.HIDDEN;
}
