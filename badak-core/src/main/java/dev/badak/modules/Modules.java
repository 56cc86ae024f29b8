package dev.badak.modules;

import dev.badak.bytecode.generator.Templates;
import dev.badak.runtime.Closure;
import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.syntax.Source;
import java.util.Objects;

/** Runs modules for the host, and serves the expressions that begin with {@code import}. */
public final class Modules {
    private Modules() {}

    /**
     * Links and evaluates a module, under its source's name. The promise may need the agent's jobs to settle, and its
     * rejection is the caller's to report.
     *
     * @throws ParseException if this source does not parse; every other failure rejects the promise
     */
    public static Promise run(Realm realm, Source source) {
        ModuleRecord module;
        // Tells the agent which realm the errors of linking belong to.
        int level = realm.agent.enter(CodeRegistry.NATIVE, realm);
        try {
            module = link(realm, source);
        } catch (JSException exception) {
            Promise failed = new Promise(realm);
            failed.markHandled();
            return failed.reject(exception.value);
        } finally {
            realm.agent.leave(level);
        }
        return evaluate(module);
    }

    /** The first half of {@link #run}. It throws a {@link JSException} if an import cannot be loaded or resolved. */
    public static ModuleRecord link(Realm realm, Source source) {
        ModuleRecord module = Loader.of(realm).define(Templates.module(source));
        Linker.link(module);
        return module;
    }

    public static Promise evaluate(ModuleRecord module) {
        return Evaluation.start(module);
    }

    public static Promise importDynamically(Closure caller, Object specifier, Object options, boolean deferred) {
        String referrer = caller.linkage.owner instanceof ModuleRecord module
                ? module.name
                : caller.template().source().origin();
        return DynamicImport.start(caller.linkage.realm, referrer, specifier, options, deferred);
    }

    public static JSObject importMeta(Closure caller) {
        return ((ModuleRecord) Objects.requireNonNull(caller.linkage.owner)).meta();
    }
}
