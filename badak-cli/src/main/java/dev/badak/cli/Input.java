package dev.badak.cli;

import dev.badak.modules.FileHost;
import dev.badak.syntax.Source;
import java.io.File;
import java.io.IOException;

/** A file or a piece of code to run. */
record Input(Source source, boolean isModule) {
    static Input ofCode(String code) {
        return new Input(new Source("[eval]", code), false);
    }

    static Input ofFile(String name, boolean isModule) throws UsageException {
        File file = new File(name);
        try {
            return new Input(FileHost.read(isModule ? FileHost.moduleName(file) : name), isModule);
        } catch (IOException failure) {
            String reason =
                    !file.exists() ? "no such file" : file.isDirectory() ? "it is a directory" : failure.getMessage();
            throw new UsageException("cannot read " + name + ": " + reason);
        }
    }
}
