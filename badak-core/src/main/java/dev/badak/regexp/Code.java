package dev.badak.regexp;

/**
 * The instructions of a pattern, with their constants. Nothing changes the arrays.
 *
 * @param registerCount two registers for each group, and then those of loops and lookarounds
 * @param headroom the most ints that the code can push between two {@link Op#LOOP}s
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and the matchers need the arrays as they are.
record Code(int[] instructions, CharClass[] classes, String[] texts, int groupCount, int registerCount, int headroom) {}
