package dev.badak.syntax;

/** Interns the names and strings of one parse, and knows the keywords. Finding a known word allocates nothing. */
final class WordTable {
    /** A text, and the token that it is when written as an identifier. */
    static final class Word {
        final String text;

        /** The keyword, contextual or not, or else {@link Token#NAME}. */
        final Token keyword;

        final Token token;
        private final char[] chars;
        private final int offset;
        private final int length;
        private final int hash;

        private Word(String text, Token keyword, char[] chars, int offset, int hash) {
            this.text = text;
            this.keyword = keyword;
            this.token = keyword.isContextual() ? Token.NAME : keyword;
            this.chars = chars;
            this.offset = offset;
            this.length = text.length();
            this.hash = hash;
        }
    }

    /** Words that collide more often than this stay out of the table, so that crafted names cannot slow it down. */
    private static final int MAX_PROBES = 24;

    private static final Word[] KEYWORDS = keywords();

    private Word[] table = KEYWORDS.clone();
    private int count = KEYWORDS.length / 4;

    /** Interns {@code chars[start, end)}, whose {@link String#hashCode} is {@code hash}. The array is kept. */
    Word intern(char[] chars, int start, int end, int hash) {
        Word[] words = table;
        int mask = words.length - 1;
        int length = end - start;
        int index = spread(hash);
        for (int probe = 0; probe < MAX_PROBES; probe++) {
            Word word = words[(index + probe) & mask];
            if (word == null) {
                break;
            }
            if (word.hash == hash && word.length == length) {
                char[] known = word.chars;
                int i = 0;
                while (i < length && known[word.offset + i] == chars[start + i]) {
                    i++;
                }
                if (i == length) {
                    return word;
                }
            }
        }
        return add(new Word(new String(chars, start, length), Token.NAME, chars, start, hash));
    }

    Word intern(String text) {
        return intern(text.toCharArray(), 0, text.length(), text.hashCode());
    }

    private Word add(Word word) {
        if (++count * 2 > table.length) {
            Word[] larger = new Word[table.length * 4];
            // Keywords go in first, because they must never be left out.
            for (Word keyword : KEYWORDS) {
                if (keyword != null) {
                    insert(larger, keyword);
                }
            }
            for (Word known : table) {
                if (known != null && known.keyword == Token.NAME) {
                    insert(larger, known);
                }
            }
            table = larger;
        }
        insert(table, word);
        return word;
    }

    private static void insert(Word[] words, Word word) {
        int index = spread(word.hash);
        for (int probe = 0; probe < MAX_PROBES; probe++) {
            int slot = (index + probe) & (words.length - 1);
            if (words[slot] == null) {
                words[slot] = word;
                return;
            }
        }
    }

    private static int spread(int hash) {
        int mixed = hash * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }

    private static Word[] keywords() {
        Word[] words = new Word[256];
        for (Token token : Token.values()) {
            if (token.isWord() && !token.text.isEmpty()) {
                insert(words, new Word(token.text, token, token.text.toCharArray(), 0, token.text.hashCode()));
            }
        }
        return words;
    }
}
