package dev.badak.builtins.json;

import static dev.badak.runtime.Message.syntaxError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of JSON, in V8's words, which npm code takes apart to show a position. */
final class JsonMessages {
    static final Message UNEXPECTED_END = syntaxError("Unexpected end of JSON input");
    static final Message UNEXPECTED_TOKEN = syntaxError("Unexpected token '{}', {}\"{}\"{} is not valid JSON");
    static final Message NOT_JSON = syntaxError("\"{}\" is not valid JSON");
    static final Message UNEXPECTED_NUMBER = positioned("Unexpected number in");
    static final Message UNEXPECTED_STRING = positioned("Unexpected string in");
    static final Message TRAILING_TEXT = positioned("Unexpected non-whitespace character after");
    static final Message EXPECTED_FIRST_KEY = positioned("Expected property name or '}' in");
    static final Message EXPECTED_KEY = positioned("Expected double-quoted property name in");
    static final Message EXPECTED_COLON = positioned("Expected ':' after property name in");
    static final Message AFTER_PROPERTY = positioned("Expected ',' or '}' after property value in");
    static final Message AFTER_ELEMENT = positioned("Expected ',' or ']' after array element in");
    static final Message UNTERMINATED_STRING = positioned("Unterminated string in");
    static final Message CONTROL_CHARACTER = positioned("Bad control character in string literal in");
    static final Message BAD_ESCAPE = positioned("Bad escaped character in");
    static final Message BAD_UNICODE_ESCAPE = positioned("Bad Unicode escape in");
    static final Message LONE_MINUS = positioned("No number after minus sign in");
    static final Message EMPTY_FRACTION = positioned("Unterminated fractional number in");
    static final Message EMPTY_EXPONENT = positioned("Exponent part is missing a number in");
    static final Message INVALID_RAW = syntaxError("Invalid value for JSON.rawJSON");
    static final Message BIG_INT = typeError("Do not know how to serialize a BigInt");
    static final Message CIRCULAR = typeError("Converting circular structure to JSON{}");

    private JsonMessages() {}

    private static Message positioned(String what) {
        return syntaxError(what.concat(" JSON at position {} (line {} column {})"));
    }
}
