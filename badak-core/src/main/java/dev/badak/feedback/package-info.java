/**
 * What the interpreter learns as it runs: inline caches, which make it quick, and records of types, branches and call
 * targets, from which the compiler speculates.
 *
 * <p>Feedback belongs to the engine, and threads share it without locks. A cache entry is immutable and is checked in
 * full on each use, so a race loses an update at worst. Entries name shapes and code, which belong to no realm, and hold
 * a realm's objects only weakly.
 *
 * <p>A property site caches up to {@link dev.badak.feedback.Access#MAX_ENTRIES} shapes. After that it tests
 * only the slot that they shared, or else is megamorphic, and probes the hash table that each shape keeps.
 */
@NullMarked
package dev.badak.feedback;

import org.jspecify.annotations.NullMarked;
