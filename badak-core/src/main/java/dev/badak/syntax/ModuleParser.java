package dev.badak.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Parses a module, whose imports and exports become {@link ModuleEntries}. */
final class ModuleParser extends StatementParser {
    /** {@code local as exported}, before it is known whether {@code from} follows. */
    private record ExportSpecifier(Expr.StringLiteral local, Expr.StringLiteral exported) {}

    /** {@code imported as local}, before the request is known. */
    private record ImportSpecifier(@Nullable String imported, Expr.Identifier local) {}

    private final ModuleEntries entries = new ModuleEntries();
    private final Map<String, Integer> requestIndices = new HashMap<>();
    private final Set<String> exportNames = new HashSet<>();

    ModuleParser(Source source) {
        super(source, true);
    }

    Program parse() {
        Program program = parseProgram(FunctionKind.MODULE, 0);
        program.code.async = hasTopLevelAwait;
        program.module = entries;
        redirectExportedImports();
        return program;
    }

    @Override
    void parseBodyItem(FunctionNode function) {
        if (function.functionKind != FunctionKind.MODULE) {
            super.parseBodyItem(function);
        } else if (token == Token.EXPORT) {
            parseExport();
        } else if (token == Token.IMPORT && peek(1) != Token.LEFT_PAREN && peek(1) != Token.DOT) {
            parseImport();
        } else {
            push(parseItem(true));
        }
    }

    private void parseImport() {
        next();
        List<ImportSpecifier> specifiers = new ArrayList<>();
        boolean deferred = atWord(Token.DEFER) && peek(1) == Token.MULTIPLY;
        if (deferred) {
            next();
        }
        if (token != Token.STRING) {
            boolean hasDefault = token == Token.NAME;
            if (hasDefault) {
                specifiers.add(new ImportSpecifier("default", parseBindingIdentifier()));
            }
            if (!hasDefault || eat(Token.COMMA)) {
                parseImportSpecifiers(specifiers);
            }
            expectWord(Token.FROM);
        }
        int request = parseRequest(deferred);
        for (ImportSpecifier specifier : specifiers) {
            entries.imports.add(new ModuleEntries.Import(request, specifier.imported, specifier.local));
        }
    }

    private void parseImportSpecifiers(List<ImportSpecifier> specifiers) {
        if (eat(Token.MULTIPLY)) {
            expectWord(Token.AS);
            specifiers.add(new ImportSpecifier(null, parseBindingIdentifier()));
            return;
        }
        expect(Token.LEFT_BRACE);
        while (!eat(Token.RIGHT_BRACE)) {
            String imported = value;
            if (token == Token.STRING || (token.isWord() && peek(1) == Token.AS)) {
                parseExportName();
                expectWord(Token.AS);
            }
            specifiers.add(new ImportSpecifier(imported, parseBindingIdentifier()));
            expectCommaOr(Token.RIGHT_BRACE);
        }
    }

    /** Parses a specifier, its attributes and the semicolon, and returns the index of the request. */
    private int parseRequest(boolean deferred) {
        String specifier = parseString();
        Map<String, String> attributes = new TreeMap<>();
        if (eat(Token.WITH)) {
            expect(Token.LEFT_BRACE);
            while (!eat(Token.RIGHT_BRACE)) {
                int keyStart = start;
                String key = token.isWord() ? parseNameAsString().value : parseString();
                expect(Token.COLON);
                if (attributes.put(key, parseString()) != null) {
                    throw error(keyStart, "Import attributes has duplicate key '" + key + "'");
                }
                expectCommaOr(Token.RIGHT_BRACE);
            }
        }
        expectSemicolon();
        ModuleEntries.Request request =
                new ModuleEntries.Request(specifier, Collections.unmodifiableMap(attributes), deferred);
        Integer known = requestIndices.putIfAbsent(identity(request), entries.requests.size());
        if (known != null) {
            return known;
        }
        entries.requests.add(request);
        return entries.requests.size() - 1;
    }

    /** A text that equal requests share. The record's own hashCode would cost tens of milliseconds to link. */
    private static String identity(ModuleEntries.Request request) {
        StringBuilder text = new StringBuilder().append(request.deferred());
        for (Map.Entry<String, String> attribute : request.attributes().entrySet()) {
            text.append(attribute.getKey().length()).append(':').append(attribute.getKey());
            text.append(attribute.getValue().length()).append(':').append(attribute.getValue());
        }
        return text.append(';').append(request.specifier()).toString();
    }

    private String parseString() {
        if (token != Token.STRING) {
            throw unexpected();
        }
        return ((Expr.StringLiteral) parseLiteral()).value;
    }

    private Expr.StringLiteral parseExportName() {
        if (token.isWord()) {
            return parseNameAsString();
        }
        Expr.StringLiteral name = new Expr.StringLiteral(start, parseString());
        for (int i = 0; i < name.value.length(); ) {
            int codePoint = name.value.codePointAt(i);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                throw error(name.start, "Invalid module export name: contains unpaired surrogate");
            }
            i += Character.charCount(codePoint);
        }
        return name;
    }

    private void parseExport() {
        next();
        if (token == Token.MULTIPLY) {
            parseStarExport();
        } else if (token == Token.LEFT_BRACE) {
            parseExportList();
        } else if (token == Token.DEFAULT) {
            parseDefaultExport();
        } else {
            parseExportedDeclaration();
        }
    }

    private void parseStarExport() {
        next();
        Expr.StringLiteral name = eatWord(Token.AS) ? parseExportName() : null;
        expectWord(Token.FROM);
        int request = parseRequest(false);
        if (name == null) {
            entries.starExports.add(request);
        } else {
            exportIndirectly(name, request, null);
        }
    }

    private void parseExportList() {
        next();
        List<ExportSpecifier> specifiers = new ArrayList<>();
        ParseException unlessFrom = null;
        while (!eat(Token.RIGHT_BRACE)) {
            if (unlessFrom == null && token != Token.NAME) {
                unlessFrom = token == Token.STRING
                        ? error(start, "Invalid module export name without 'from' clause")
                        : unexpected();
            }
            Expr.StringLiteral local = parseExportName();
            specifiers.add(new ExportSpecifier(local, eatWord(Token.AS) ? parseExportName() : local));
            expectCommaOr(Token.RIGHT_BRACE);
        }
        if (eatWord(Token.FROM)) {
            int request = parseRequest(false);
            for (ExportSpecifier specifier : specifiers) {
                exportIndirectly(specifier.exported, request, specifier.local.value);
            }
            return;
        }
        if (unlessFrom != null) {
            throw unlessFrom;
        }
        expectSemicolon();
        for (ExportSpecifier specifier : specifiers) {
            export(specifier.exported.value, new Expr.Identifier(specifier.local.start, specifier.local.value));
        }
    }

    private void parseDefaultExport() {
        int from = start;
        next();
        if (token == Token.FUNCTION || atAsyncFunction()) {
            Stmt.FunctionDeclaration declaration = parseFunctionDeclaration(true);
            push(declaration);
            export("default", declaration.id);
        } else if (token == Token.CLASS) {
            Stmt.ClassDeclaration declaration = parseClassDeclaration(true);
            push(declaration);
            export("default", declaration.id);
        } else {
            Expr exported = parseAssignment();
            Expr.Identifier id = defaultExportName(from, exported);
            Binding[] declarators = {new Binding(from, previousEnd, null, id, exported)};
            expectSemicolon();
            push(new Stmt.VariableDeclaration(from, Variable.Kind.CONST, declarators));
            export("default", id);
        }
    }

    private void parseExportedDeclaration() {
        Variable.Kind kind = declarationKind(false);
        if (kind != null ? isUsing(kind) : token != Token.FUNCTION && token != Token.CLASS && !atAsyncFunction()) {
            throw unexpected();
        }
        Stmt declaration = parseItem(false);
        push(declaration);
        if (declaration instanceof Stmt.FunctionDeclaration function) {
            export(function.id.name, function.id);
        } else if (declaration instanceof Stmt.ClassDeclaration definition) {
            export(definition.id.name, definition.id);
        } else {
            for (Binding declarator : ((Stmt.VariableDeclaration) declaration).declarators) {
                for (Expr.Identifier id : BoundNames.of(declarator.target)) {
                    export(id.name, id);
                }
            }
        }
    }

    private void export(String name, Expr.Identifier local) {
        claimExportName(name, local.start);
        entries.localExports.add(new ModuleEntries.LocalExport(name, local));
    }

    private void exportIndirectly(Expr.StringLiteral name, int request, @Nullable String imported) {
        claimExportName(name.value, name.start);
        entries.indirectExports.add(new ModuleEntries.IndirectExport(name.value, request, imported, name.start));
    }

    private void claimExportName(String name, int offset) {
        if (!exportNames.add(name)) {
            throw error(offset, "Duplicate export of '" + name + "'");
        }
    }

    /** A deferred namespace stays a local export, because an indirect one would resolve to the eager namespace. */
    private void redirectExportedImports() {
        Map<String, ModuleEntries.Import> imports = new HashMap<>();
        for (ModuleEntries.Import entry : entries.imports) {
            imports.put(entry.local().name, entry);
        }
        List<ModuleEntries.LocalExport> exports = new ArrayList<>(entries.localExports);
        entries.localExports.clear();
        for (ModuleEntries.LocalExport export : exports) {
            ModuleEntries.Import imported = imports.get(export.local().name);
            if (imported == null || entries.requests.get(imported.request()).deferred()) {
                entries.localExports.add(export);
            } else {
                entries.indirectExports.add(new ModuleEntries.IndirectExport(
                        export.exportName(), imported.request(), imported.importName(), export.local().start));
            }
        }
    }
}
