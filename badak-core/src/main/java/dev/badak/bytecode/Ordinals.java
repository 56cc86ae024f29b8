package dev.badak.bytecode;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Asks the annotation processor for a class of this name, beside the enum, with an {@code int} constant for each row. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface Ordinals {
    String value();
}
