package dev.badak.values;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps HotSpot from inlining a method: the build pads it beyond the size limit. HotSpot inlines only 8,000 bytes into
 * one method, in the order in which it meets them, so a slow path that is inlined starves the fast paths after it.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OutOfLine {}
