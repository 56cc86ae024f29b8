package dev.badak.syntax;

/** An early error. It becomes a SyntaxError, or a RangeError if the source is nested too deeply. */
public final class ParseException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int EXCERPT_WIDTH = 120;
    private static final String ELLIPSIS = "...";

    private final transient Source source;
    private final String reason;
    private final int offset;
    private final boolean rangeError;

    ParseException(Source source, int offset, String reason) {
        this(source, offset, reason, false);
    }

    private ParseException(Source source, int offset, String reason, boolean rangeError) {
        super(reason, null, false, false);
        this.source = source;
        this.reason = reason;
        this.offset = Math.min(offset, source.text().length());
        this.rangeError = rangeError;
    }

    static ParseException tooDeep(Source source, int offset) {
        return new ParseException(source, offset, "Maximum call stack size exceeded", true);
    }

    /** The message of the JavaScript error, with no position. */
    @Override
    public String getMessage() {
        return reason;
    }

    public boolean isRangeError() {
        return rangeError;
    }

    /** Whether the error is at the end of the text, so that more input could mend it. */
    public boolean isAtEnd() {
        return offset == source.text().length();
    }

    public Source source() {
        return source;
    }

    public int offset() {
        return offset;
    }

    public int line() {
        return source.line(offset);
    }

    public int column() {
        return source.column(offset);
    }

    /** Three lines: {@code file:line:column}, the source line (clipped if long), and a caret under the error. */
    public String excerpt() {
        String line = source.lineText(line());
        int caret = Math.min(column() - 1, line.length());
        int from = Math.max(0, Math.min(caret - EXCERPT_WIDTH / 2, line.length() - EXCERPT_WIDTH));
        int to = Math.min(line.length(), from + EXCERPT_WIDTH);
        String before = (from > 0 ? ELLIPSIS : "") + line.substring(from, caret);
        StringBuilder out = new StringBuilder(source.name());
        out.append(':').append(line()).append(':').append(column()).append('\n');
        out.append(before)
                .append(line, caret, to)
                .append(to < line.length() ? ELLIPSIS : "")
                .append('\n');
        for (int i = 0; i < before.length(); i++) {
            out.append(before.charAt(i) == '\t' ? '\t' : ' ');
        }
        return out.append('^').toString();
    }

    /** The {@link #excerpt}, then the error's name and message. */
    public String render() {
        return excerpt() + (rangeError ? "\nRangeError: " : "\nSyntaxError: ") + reason;
    }
}
