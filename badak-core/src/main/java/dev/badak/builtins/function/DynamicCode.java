package dev.badak.builtins.function;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.generator.Templates;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StackFrame;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import java.util.List;

/** The built-ins that turn text into code: {@code eval}, and the constructors of the four kinds of function. */
@MembersOf(Intrinsic.GLOBAL)
public final class DynamicCode {
    private DynamicCode() {}

    /** <a href="https://tc39.es/ecma262/#sec-eval-x">eval</a>, called indirectly. */
    @Method
    public static Object eval(Realm realm, Object self, Object text) {
        if (!Strings.isString(text)) {
            return text;
        }
        return run(realm, new RecentCode.Text(Intrinsic.GLOBAL, origin(realm), "", Strings.flatten(text)));
    }

    /** <a href="https://tc39.es/ecma262/#sec-function-constructor">Function</a>. */
    @MembersOf(Intrinsic.FUNCTION)
    public static final class Ordinary {
        private Ordinary() {}

        @Constructor(length = 1)
        public static JSObject construct(Realm realm, Object newTarget, Object[] texts) {
            return create(realm, newTarget, texts, Intrinsic.FUNCTION_PROTOTYPE);
        }
    }

    /** <a href="https://tc39.es/ecma262/#sec-generatorfunction-constructor">GeneratorFunction</a>. */
    @MembersOf(Intrinsic.GENERATOR_FUNCTION)
    public static final class Generator {
        private Generator() {}

        @Constructor(length = 1)
        public static JSObject construct(Realm realm, Object newTarget, Object[] texts) {
            return create(realm, newTarget, texts, Intrinsic.GENERATOR_FUNCTION_PROTOTYPE);
        }
    }

    /** <a href="https://tc39.es/ecma262/#sec-async-function-constructor">AsyncFunction</a>. */
    @MembersOf(Intrinsic.ASYNC_FUNCTION)
    public static final class Async {
        private Async() {}

        @Constructor(length = 1)
        public static JSObject construct(Realm realm, Object newTarget, Object[] texts) {
            return create(realm, newTarget, texts, Intrinsic.ASYNC_FUNCTION_PROTOTYPE);
        }
    }

    /** <a href="https://tc39.es/ecma262/#sec-asyncgeneratorfunction-constructor">AsyncGeneratorFunction</a>. */
    @MembersOf(Intrinsic.ASYNC_GENERATOR_FUNCTION)
    public static final class AsyncGenerator {
        private AsyncGenerator() {}

        @Constructor(length = 1)
        public static JSObject construct(Realm realm, Object newTarget, Object[] texts) {
            return create(realm, newTarget, texts, Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE);
        }
    }

    /** <a href="https://tc39.es/ecma262/#sec-createdynamicfunction">CreateDynamicFunction</a>. */
    private static JSObject create(Realm realm, Object newTarget, Object[] texts, Intrinsic prototype) {
        String[] parameters = new String[Math.max(0, texts.length - 1)];
        long length = 0;
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = Convert.toString(texts[i]);
            length += parameters[i].length() + 1;
        }
        String body = texts.length == 0 ? "" : Convert.toString(texts[texts.length - 1]);
        Strings.checkLength(length + body.length());
        JSObject function = (JSObject)
                run(realm, new RecentCode.Text(prototype, origin(realm), String.join(",", parameters), body));
        if (newTarget instanceof JSObject target) {
            function.setPrototypeOf(Properties.prototypeFor(target, prototype));
        }
        return function;
    }

    private static Object run(Realm realm, RecentCode.Text text) {
        RecentCode recent = RecentCode.SLOT.in(realm);
        Linkage code = recent.find(text);
        if (code == null) {
            code = Linkage.of(compile(text), realm, null);
            recent.add(text, code);
        }
        return code.newClosure(Closure.NO_SCOPE).call(realm.global);
    }

    private static FunctionTemplate compile(RecentCode.Text text) {
        Intrinsic kind = text.kind();
        boolean both = kind == Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE;
        boolean async = both || kind == Intrinsic.ASYNC_FUNCTION_PROTOTYPE;
        boolean generator = both || kind == Intrinsic.GENERATOR_FUNCTION_PROTOTYPE;
        try {
            return kind == Intrinsic.GLOBAL
                    ? Templates.indirectEval(Source.dynamic(text.origin(), text.body()))
                    : Templates.dynamicFunction(text.origin(), text.parameters(), text.body(), async, generator);
        } catch (ParseException e) {
            throw Messages.of(e);
        }
    }

    private static String origin(Realm realm) {
        List<StackFrame> top = realm.agent.stackTrace(1);
        return top.isEmpty() ? "" : top.get(0).function().source().origin();
    }
}
