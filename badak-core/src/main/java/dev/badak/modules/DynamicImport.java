package dev.badak.modules;

import dev.badak.bytecode.CompiledModule;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.OwnProperties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Reaction;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One {@code import()} or {@code import.defer()}. It loads in a job, so that no module starts inside another. */
final class DynamicImport extends Reaction {
    private static final PropertyKey WITH = PropertyKey.of("with");

    private final String referrer;
    private final CompiledModule.Request request;
    private final Promise promise;

    /** The evaluations still to be fulfilled. Negative once one has been rejected. */
    private int remaining;

    private DynamicImport(Realm realm, String referrer, CompiledModule.Request request) {
        super(realm);
        this.referrer = referrer;
        this.request = request;
        this.promise = new Promise(realm);
    }

    static Promise start(Realm realm, String referrer, Object specifier, Object options, boolean deferred) {
        try {
            CompiledModule.Request request =
                    new CompiledModule.Request(Convert.toString(specifier), attributesOf(options), deferred);
            DynamicImport job = new DynamicImport(realm, referrer, request);
            job.await(Undefined.VALUE);
            return job.promise;
        } catch (JSException | StackOverflowError thrown) {
            return Promise.rejected(realm, JSException.of(thrown).value);
        }
    }

    private static Map<String, String> attributesOf(Object options) {
        if (options == Undefined.VALUE) {
            return Map.of();
        }
        if (!(options instanceof JSObject holder)) {
            throw ModuleMessages.OPTIONS.error();
        }
        Object given = holder.get(WITH);
        if (given == Undefined.VALUE) {
            return Map.of();
        }
        if (!(given instanceof JSObject object)) {
            throw ModuleMessages.ATTRIBUTES.error();
        }
        Map<String, String> attributes = new TreeMap<>();
        PropertyKey invalid = null;
        OwnProperties entries = OwnProperties.named(object);
        for (Object value; (value = entries.next()) != null; ) {
            if (value instanceof CharSequence text) {
                attributes.put(entries.key().toString(), text.toString());
            } else if (invalid == null) {
                invalid = entries.key();
            }
        }
        if (invalid != null) {
            throw ModuleMessages.ATTRIBUTE_VALUE.error(invalid);
        }
        Loader.checkAttributes(attributes, ModuleMessages.DYNAMIC_ATTRIBUTE);
        return attributes;
    }

    @Override
    protected void react(boolean isRejected, Object value) {
        ModuleRecord module;
        try {
            module = Loader.of(realm).load(request, referrer);
            Linker.link(module);
        } catch (JSException | StackOverflowError thrown) {
            promise.reject(JSException.of(thrown).value);
            return;
        }
        Namespace namespace = module.namespace(request.deferred());
        List<ModuleRecord> eager = request.deferred() ? Evaluation.asyncDependencies(module) : List.of(module);
        remaining = eager.size();
        if (remaining == 0) {
            promise.resolve(namespace);
        }
        for (ModuleRecord dependency : eager) {
            Evaluation.start(dependency).subscribe(new Evaluated(namespace));
        }
    }

    private final class Evaluated extends Reaction {
        private final Namespace namespace;

        Evaluated(Namespace namespace) {
            super(DynamicImport.this.realm);
            this.namespace = namespace;
        }

        @Override
        protected void react(boolean isRejected, Object value) {
            if (isRejected && remaining > 0) {
                remaining = -1;
                promise.reject(value);
            } else if (--remaining == 0) {
                promise.resolve(namespace);
            }
        }
    }
}
