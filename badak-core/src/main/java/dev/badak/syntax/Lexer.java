package dev.badak.syntax;

import dev.badak.values.NumberText;
import dev.badak.values.Work;

/**
 * Holds one token at a time. Nothing after it has been scanned, so the parser can have a slash scanned again as a
 * regular expression, or a closing brace as the rest of a template.
 */
abstract class Lexer extends LiteralScanner {
    private static final boolean[] ASCII_IDENTIFIER_PART = new boolean[128];

    /** The token that a character is by itself, if it cannot start a longer one. */
    private static final Token[] SINGLE_CHARACTER = new Token[128];

    static {
        for (int c = 0; c < 128; c++) {
            ASCII_IDENTIFIER_PART[c] = isIdentifierPart(c);
        }
        for (Token token : Token.values()) {
            if (token.text.length() == 1 && "()[]{};,:~".contains(token.text)) {
                SINGLE_CHARACTER[token.text.charAt(0)] = token;
            }
        }
    }

    final boolean isModule;

    Token token = Token.END;

    /** If the token is a word: the keyword that it spells, contextual or not, or else {@link Token#NAME}. */
    Token word = Token.NAME;

    /** If the token is a word: whether it contains an escape. */
    boolean escaped;

    boolean newlineBefore;
    int previousEnd;

    /** Whether a line ends before the token that {@link #peek} last returned, or before one that it passed. */
    boolean newlineBeforePeeked;

    private int tokenCount;

    Lexer(Source source, boolean isModule) {
        super(source);
        this.isModule = isModule;
    }

    /** Scans the first token. */
    final void begin() {
        position = source.contentStart();
        if (chars[position] == '#' && chars[position + 1] == '!') {
            position = endOfLine(position);
        }
        newlineBefore = true;
        token = scan();
    }

    final void next() {
        previousEnd = position;
        newlineBefore = false;
        token = scan();
        Work.build(++tokenCount);
    }

    /**
     * Returns the token that is {@code distance} after the current one, which must be a word. A contextual keyword is
     * returned as itself.
     */
    final Token peek(int distance) {
        int savedStart = start;
        int savedPosition = position;
        String savedValue = value;
        Token savedWord = word;
        boolean savedEscaped = escaped;
        boolean savedNewline = newlineBefore;
        newlineBefore = false;
        Token peeked = token;
        for (int i = 0; i < distance; i++) {
            peeked = scan();
        }
        if (peeked == Token.NAME && !escaped) {
            peeked = word;
        }
        newlineBeforePeeked = newlineBefore;
        start = savedStart;
        position = savedPosition;
        value = savedValue;
        word = savedWord;
        escaped = savedEscaped;
        newlineBefore = savedNewline;
        return peeked;
    }

    private Token scan() {
        char[] text = chars;
        int p = position;
        while (true) {
            char c = text[p];
            if (c == ' ') {
                p++;
            } else if (c == '\n') {
                newlineBefore = true;
                p++;
            } else if (c > ' ' && c < 128 && c != '/' && c != '<' && c != '-') {
                break;
            } else {
                int after = skipTrivia(p);
                if (after == p) {
                    break;
                }
                p = after;
            }
        }
        start = p;
        char c = text[p];
        if (c >= 128) {
            return scanGeneralWord(p);
        }
        if (ASCII_IDENTIFIER_PART[c]) {
            return c <= '9' && c >= '0' ? scanNumber() : scanWord(p);
        }
        position = p + 1;
        Token single = SINGLE_CHARACTER[c];
        return single != null ? single : scanOperator(c);
    }

    /** Returns the offset after the white space or the comment at {@code p}, or {@code p} if there is none. */
    private int skipTrivia(int p) {
        char c = chars[p];
        if (c == '/') {
            return chars[p + 1] == '/' ? endOfLine(p) : chars[p + 1] == '*' ? endOfBlockComment(p) : p;
        }
        if (c == '<' || c == '-') {
            boolean htmlComment = c == '<'
                    ? chars[p + 1] == '!' && chars[p + 2] == '-' && chars[p + 3] == '-'
                    : newlineBefore && chars[p + 1] == '-' && chars[p + 2] == '>';
            return htmlComment && !isModule ? endOfLine(p) : p;
        }
        if (Source.isLineTerminator(c)) {
            newlineBefore = true;
            return p + 1;
        }
        return NumberText.isWhiteSpace(c) ? p + 1 : p;
    }

    private int endOfLine(int from) {
        char[] text = chars;
        int p = from;
        while ((text[p] > '\r' && text[p] < 0x2028) || (p < length && !Source.isLineTerminator(text[p]))) {
            p++;
        }
        return p;
    }

    private int endOfBlockComment(int from) {
        int close = source.text().indexOf("*/", from + 2);
        if (close < 0) {
            throw error(from, INVALID_TOKEN);
        }
        for (int p = from + 2; p < close && !newlineBefore; p++) {
            newlineBefore = Source.isLineTerminator(chars[p]);
        }
        return close + 2;
    }

    private Token scanWord(int from) {
        char[] text = chars;
        int p = from;
        int hash = 0;
        char c = text[p];
        while (c < 128 && ASCII_IDENTIFIER_PART[c]) {
            hash = hash * 31 + c;
            c = text[++p];
        }
        if (c >= 128 || c == '\\') {
            return scanGeneralWord(from);
        }
        WordTable.Word found = words.intern(text, from, p, hash);
        position = p;
        value = found.text;
        word = found.keyword;
        escaped = false;
        return found.token;
    }

    /** Scans a word that may have escapes and any Unicode letters, and keeps what the token has before it. */
    private Token scanGeneralWord(int from) {
        StringBuilder text = new StringBuilder().append(chars, start, from - start);
        position = from;
        escaped = false;
        while (true) {
            boolean first = position == from;
            int c = Character.codePointAt(chars, position);
            boolean escape = c == '\\';
            if (escape) {
                escaped = true;
                c = scanIdentifierEscape();
            }
            if (!(first ? isIdentifierStart(c) : isIdentifierPart(c))) {
                if (first || escape) {
                    throw error(start, INVALID_TOKEN);
                }
                break;
            }
            position += escape ? 0 : Character.charCount(c);
            text.appendCodePoint(c);
        }
        WordTable.Word found = words.intern(text.toString());
        value = found.text;
        word = found.keyword;
        return escaped && found.token != Token.NAME ? Token.ESCAPED_KEYWORD : found.token;
    }

    private Token scanOperator(char c) {
        return switch (c) {
            case '.' -> scanDot();
            case '"', '\'' -> scanString(c);
            case '`' -> scanTemplate();
            case '=' ->
                skip('>') ? Token.ARROW : skip('=') ? orWithEquals(Token.EQUAL, Token.STRICT_EQUAL) : Token.ASSIGN;
            case '!' -> skip('=') ? orWithEquals(Token.NOT_EQUAL, Token.STRICT_NOT_EQUAL) : Token.NOT;
            case '+' -> skip('+') ? Token.INCREMENT : orWithEquals(Token.ADD, Token.ADD_ASSIGN);
            case '-' -> skip('-') ? Token.DECREMENT : orWithEquals(Token.SUBTRACT, Token.SUBTRACT_ASSIGN);
            case '*' ->
                skip('*')
                        ? orWithEquals(Token.EXPONENT, Token.EXPONENT_ASSIGN)
                        : orWithEquals(Token.MULTIPLY, Token.MULTIPLY_ASSIGN);
            case '/' -> orWithEquals(Token.DIVIDE, Token.DIVIDE_ASSIGN);
            case '%' -> orWithEquals(Token.REMAINDER, Token.REMAINDER_ASSIGN);
            case '^' -> orWithEquals(Token.BIT_XOR, Token.BIT_XOR_ASSIGN);
            case '&' ->
                skip('&')
                        ? orWithEquals(Token.AND, Token.AND_ASSIGN)
                        : orWithEquals(Token.BIT_AND, Token.BIT_AND_ASSIGN);
            case '|' ->
                skip('|') ? orWithEquals(Token.OR, Token.OR_ASSIGN) : orWithEquals(Token.BIT_OR, Token.BIT_OR_ASSIGN);
            case '<' ->
                skip('<')
                        ? orWithEquals(Token.SHIFT_LEFT, Token.SHIFT_LEFT_ASSIGN)
                        : orWithEquals(Token.LESS, Token.LESS_EQUAL);
            case '>' -> skip('>') ? scanRightShift() : orWithEquals(Token.GREATER, Token.GREATER_EQUAL);
            case '?' -> scanQuestionMark();
            case '\\' -> scanGeneralWord(start);
            case '#' -> {
                scanGeneralWord(position);
                yield Token.PRIVATE_NAME;
            }
            default -> {
                if (start < length) {
                    throw error(start, INVALID_TOKEN);
                }
                position = length;
                yield Token.END;
            }
        };
    }

    private Token orWithEquals(Token plain, Token withEquals) {
        return skip('=') ? withEquals : plain;
    }

    private Token scanDot() {
        if (isDigit(chars[position])) {
            return scanNumber();
        }
        if (chars[position] == '.' && chars[position + 1] == '.') {
            position += 2;
            return Token.ELLIPSIS;
        }
        return Token.DOT;
    }

    private Token scanRightShift() {
        return skip('>')
                ? orWithEquals(Token.SHIFT_RIGHT_UNSIGNED, Token.SHIFT_RIGHT_UNSIGNED_ASSIGN)
                : orWithEquals(Token.SHIFT_RIGHT, Token.SHIFT_RIGHT_ASSIGN);
    }

    private Token scanQuestionMark() {
        if (chars[position] == '.' && !isDigit(chars[position + 1])) {
            position++;
            return Token.QUESTION_DOT;
        }
        return skip('?') ? orWithEquals(Token.COALESCE, Token.COALESCE_ASSIGN) : Token.QUESTION;
    }
}
