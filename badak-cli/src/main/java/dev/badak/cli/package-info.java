/**
 * The command line. {@link dev.badak.cli.Option} declares each option once, for the parser and for the help. No library
 * does that here, because a short script would spend more time in it than in the engine.
 *
 * <p>The exit status is 0 after a clean run, 1 after an error in the program, and 2 after one in the command.
 */
@NullMarked
package dev.badak.cli;

import org.jspecify.annotations.NullMarked;
