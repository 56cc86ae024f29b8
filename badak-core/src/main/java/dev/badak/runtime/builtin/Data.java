package dev.badak.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A property whose value the method computes on first use, from {@code (Realm)}. An {@code Accessor} result needs
 * {@link Attributes#ACCESSOR} among the attributes.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Data {
    /** As in {@link Method#name}. */
    String name() default "";

    int attributes() default Attributes.HIDDEN;
}
