package dev.badak.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The body of an intrinsic that is a constructor. In place of {@code self} it receives new.target, which is undefined
 * in a call. The {@code length}, {@code name} and {@code prototype} properties come with it.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Constructor {
    int length();
}
