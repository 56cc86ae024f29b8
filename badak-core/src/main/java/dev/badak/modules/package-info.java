/**
 * ECMAScript modules. {@link dev.badak.modules.Modules} is the way in.
 *
 * <p>A realm's {@link dev.badak.modules.Loader} asks the host for sources, and keeps one {@link
 * dev.badak.modules.ModuleRecord} for each name and type. The {@link dev.badak.modules.Linker} loads a whole graph and
 * points each import at the scope slot that holds its value, so reading an import later looks nothing up. {@link
 * dev.badak.modules.Evaluation} runs the bodies in order, and {@link dev.badak.modules.AsyncEvaluation} takes over where
 * one of them awaits.
 *
 * <p>The specification walks the graph by recursion. Every walk here has a stack of its own, so a chain of imports may
 * be as long as memory allows.
 */
@NullMarked
package dev.badak.modules;

import org.jspecify.annotations.NullMarked;
