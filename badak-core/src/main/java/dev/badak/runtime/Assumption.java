package dev.badak.runtime;

import java.util.ArrayList;
import java.util.List;

/** A fact about a realm's objects that compiled code relies on without testing it. Once broken, it stays broken. */
public final class Assumption {
    /** Code that has to stop running when an assumption breaks. */
    public interface Dependent {
        void invalidate(String reason);

        boolean isValid();
    }

    private final String failure;
    private final List<Dependent> dependents = new ArrayList<>(2);
    private boolean valid = true;

    Assumption(String failure) {
        this.failure = failure;
    }

    public boolean isValid() {
        return valid;
    }

    public void addDependent(Dependent dependent) {
        // Sweeping at each doubling keeps this linear.
        if (Integer.bitCount(dependents.size()) == 1) {
            for (int i = dependents.size() - 1; i >= 0; i--) {
                if (!dependents.get(i).isValid()) {
                    dependents.remove(i);
                }
            }
        }
        dependents.add(dependent);
    }

    void invalidate() {
        valid = false;
        for (Dependent dependent : dependents) {
            dependent.invalidate(failure);
        }
        dependents.clear();
    }
}
