package dev.badak.syntax;

import static dev.badak.syntax.Trees.script;
import static dev.badak.syntax.Trees.source;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RobustnessTest {
    private static final int MUTANTS = 30_000;

    /** Valid programs, with a space between tokens. */
    private static final String[] SEEDS = {
        "class A extends B { #a = 1 ; static { var b } get #c ( ) { return #a in this } constructor ( ) { super ( ) } }",
        "async function * f ( a , { b = 1 , ... c } , ... [ d ] ) { for await ( const e of yield * a ) await e }",
        "a : for ( let i = 0 ; i < 1_0n ; i ++ ) { switch ( i ) { case 0x1 : continue a ; default : break } }",
        "( { a = 1 , b : [ c , , ... d ] } = { get e ( ) { return super . e } , [ f ] : `a${ b }\\n` } )",
        "x = async ( a , b = /[/]/g ) => a ?. [ b ] ?. ( ) ?? new c . d ( ... e ) ** - 1.5e3",
        "function f ( a ) { with ( a ) try { eval ( arguments ) } catch ( e ) { function g ( ) { } } finally { } }",
        "import a , * as b from 'm' with { c : \"d\" } ; export default class { } export { a as 'e' } ; import . meta",
        "{ using a = b ; if ( a ) do throw t`x` ; while ( typeof a ) ; else for ( var k in o ) delete o [ k ] }"
    };

    private static final String NOISE = "\\u{}`$'\"/*#.0<!-\r\n\0\u2028\uD835";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(",
                "[",
                "{",
                "!",
                "a=",
                "a=>",
                "a?b:",
                "a**",
                "new ",
                "`${",
                "f(",
                "({a:",
                "if(a)",
                "function f(){",
                "class a extends ",
                "while(a)",
                "class a{static{"
            })
    void deepNestingIsARangeError(String opening) {
        String text = opening.repeat(100_000);
        assertTrue(assertThrows(ParseException.class, () -> script(text)).isRangeError());
    }

    @Test
    void theNestingLimitIsExact() throws InterruptedException, ExecutionException {
        FutureTask<Integer> task = new FutureTask<>(() -> {
            assertTrue(assertThrows(ParseException.class, () -> nestedBlocks(ParserBase.MAX_DEPTH + 1))
                    .isRangeError());
            return nestedBlocks(ParserBase.MAX_DEPTH).code.body().length;
        });
        new Thread(null, task, "large stack", 64L << 20).start();
        assertEquals(1, task.get());
    }

    private static Program nestedBlocks(int depth) {
        return script("{".repeat(depth) + "}".repeat(depth));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a+", "a&&", "a,", "a;", "a.", "a().", "a[0].", "if(a);else "})
    void flatChainsHaveNoLimit(String link) {
        assertTrue(AstPrinter.print(script(link.repeat(50_000) + "z")).lines().count() > 50_000);
    }

    @Test
    void mutatedProgramsParseOrFailCleanly() {
        Random random = new Random(262);
        Scope callSite = Trees.lastEval(Trees.function("a", "let b; eval()"));
        int accepted = 0;
        for (int i = 0; i < MUTANTS; i++) {
            Source mutant = source(mutate(random));
            try {
                AstPrinter.print(
                        switch (random.nextInt(3)) {
                            case 0 -> Syntax.parseScript(mutant);
                            case 1 -> Syntax.parseModule(mutant);
                            default -> Syntax.parseDirectEval(mutant, callSite);
                        });
                accepted++;
            } catch (ParseException e) {
                assertTrue(e.render().contains("^\nSyntaxError: "), mutant.text());
            } catch (RuntimeException e) {
                throw new AssertionError(mutant.text(), e);
            }
        }
        assertTrue(accepted > MUTANTS / 100, "too few mutants reach scope analysis");
    }

    private static List<String> randomSeed(Random random) {
        return List.of(SEEDS[random.nextInt(SEEDS.length)].split(" ", -1));
    }

    private static String mutate(Random random) {
        List<String> tokens = new ArrayList<>(randomSeed(random));
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(tokens.size());
            List<String> donor = randomSeed(random);
            String other = donor.get(random.nextInt(donor.size()));
            switch (random.nextInt(4)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.add(at, other);
                case 2 -> tokens.set(at, other);
                default -> tokens.set(at, tokens.get(at) + NOISE.charAt(random.nextInt(NOISE.length())));
            }
        }
        String text = String.join(" ", tokens);
        return random.nextInt(8) == 0 ? text.substring(0, random.nextInt(text.length())) : text;
    }
}
