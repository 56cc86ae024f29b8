package dev.badak.runtime.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a class whose annotated static methods are properties of an intrinsic object. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface MembersOf {
    Intrinsic value();
}
