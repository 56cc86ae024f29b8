/** The Badak JavaScript engine: its Java API, and a {@code javax.script} engine. */
module dev.badak {
    requires java.management;
    requires org.objectweb.asm;
    requires static org.jspecify;
    requires transitive java.scripting;

    exports dev.badak;
    exports dev.badak.jsr223;

    provides javax.script.ScriptEngineFactory with
            dev.badak.jsr223.BadakScriptEngineFactory;
}
