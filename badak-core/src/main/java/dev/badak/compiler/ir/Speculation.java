package dev.badak.compiler.ir;

/**
 * Why a node may fail.
 *
 * @param veto the {@link Seen} bit which, once set at the origin, keeps the compiler from making it again; or 0 where
 *     leaving is no sign of a wrong guess
 */
public record Speculation(Origin origin, String reason, int veto) {
    public static final String TOO_LARGE = "the function is compiled in parts";
    public static final String STRESS = "forced";

    /** Whether the code merely ends here, with the rest of the function left to another region. */
    public boolean isBorder() {
        return reason.equals(TOO_LARGE);
    }
}
