package dev.badak.modules;

import dev.badak.bytecode.CompiledModule;
import dev.badak.bytecode.generator.Templates;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Message;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A realm's modules, by type and name. A module that failed to load is not kept, so it may be tried again. */
final class Loader {
    private static final String TYPE = "type";
    private static final String JAVASCRIPT = "javascript";

    private static final Realm.Slot<Loader> SLOT = new Realm.Slot<>() {
        @Override
        protected Loader create(Realm realm) {
            return new Loader(realm);
        }
    };

    private final Realm realm;
    private final Map<Map.Entry<String, String>, ModuleRecord> modules = new HashMap<>();
    private long asyncModules;

    private Loader(Realm realm) {
        this.realm = realm;
    }

    static Loader of(Realm realm) {
        return SLOT.in(realm);
    }

    long nextAsyncOrder() {
        return ++asyncModules;
    }

    /** Adds a module whose code the host brought itself. Later imports of its name get this one. */
    ModuleRecord define(CompiledModule code) {
        ModuleRecord module = new ModuleRecord(realm, code.body().source().name(), code);
        modules.put(Map.entry(JAVASCRIPT, module.name), module);
        return module;
    }

    static void checkAttributes(Map<String, String> attributes, Message unsupported) {
        for (String key : attributes.keySet()) {
            if (!key.equals(TYPE)) {
                throw unsupported.error(key);
            }
        }
    }

    /** HostLoadImportedModule. */
    ModuleRecord load(CompiledModule.Request request, String referrer) {
        String type = request.attributes().get(TYPE);
        if (type != null && !type.equals("json") && !type.equals("text")) {
            throw ModuleMessages.UNKNOWN_TYPE.error(type);
        }
        String name = realm.host.resolveModule(request.specifier(), referrer);
        if (name == null) {
            throw ModuleMessages.NOT_FOUND.error(request.specifier(), referrer);
        }
        Map.Entry<String, String> key = Map.entry(type == null ? JAVASCRIPT : type, name);
        ModuleRecord module = modules.get(key);
        if (module == null) {
            Source source = read(name);
            module = type == null
                    ? new ModuleRecord(realm, name, compile(source))
                    : new ModuleRecord(realm, name, type.equals("json") ? parseJson(source) : source.text());
            modules.put(key, module);
        }
        return module;
    }

    private Source read(String name) {
        try {
            return realm.host.loadModule(name);
        } catch (IOException failure) {
            throw ModuleMessages.UNREADABLE.error(name, failure.toString());
        }
    }

    private static CompiledModule compile(Source source) {
        try {
            return Templates.module(source);
        } catch (ParseException failure) {
            throw (failure.isRangeError() ? ModuleMessages.LIMIT : ModuleMessages.SYNTAX)
                    .error(String.valueOf(failure.getMessage()), ModuleMessages.location(source, failure.offset()));
        }
    }

    private Object parseJson(Source source) {
        JSObject parse = (JSObject) realm.original(Intrinsic.JSON, PropertyKey.of("parse"));
        return parse.call(Undefined.VALUE, source.text());
    }
}
