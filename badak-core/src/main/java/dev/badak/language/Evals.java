package dev.badak.language;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.generator.EvalSite;
import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.syntax.ParseException;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-performeval">Direct eval</a>. */
public final class Evals {
    private Evals() {}

    public static boolean isEval(Realm realm, Object callee) {
        return BuiltinFunction.is(callee, Intrinsic.GLOBAL, "eval") && ((BuiltinFunction) callee).realm == realm;
    }

    public static Object direct(Linkage caller, EvalSite site, @Nullable Object[] scope, Object text) {
        if (!Strings.isString(text)) {
            return text;
        }
        FunctionTemplate template;
        try {
            template = site.compile(Strings.flatten(text));
        } catch (ParseException e) {
            throw Messages.of(e);
        }
        // While the site gives the same code, what the tiers have learnt about it is kept too.
        Linkage linkage = (Linkage) caller.siteValues().get(site);
        if (linkage == null || linkage.code.template != template) {
            linkage = Linkage.of(template, caller.realm, caller.owner);
            caller.siteValues().put(site, linkage);
        }
        return linkage.newClosure(scope).call(caller.realm.global);
    }
}
