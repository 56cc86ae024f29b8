package dev.badak.interop;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSException;
import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The candidates of one name, with the choices made among them so far. All realms and threads share it. */
final class Overloads implements HostMember {
    /** Calls through reflection before a class is generated, which costs about as much as this many. */
    static final int HOT = 2000;

    private static final int MAX_CHOICES = 24;

    /** So that any overload of fixed arity that Java would take comes first. */
    private static final int SPREAD_COST = Converter.COERCION / 2;

    final HostClass owner;
    final String name;

    /** By the number of arguments. A race at worst generates one twice. */
    final Invoker[] invokers = new Invoker[Invoker.MAX_ARITY + 1];

    private final List<Candidate> candidates;
    private volatile List<Choice> choices = List.of();
    private int slowCalls;

    /**
     * The candidate for arguments of certain kinds.
     *
     * @param tokens as {@link Kind#tokenOf} gives them, or none if the number of arguments settles it
     * @param spreads whether the last arguments are gathered in an array
     */
    record Choice(int arity, List<Object> tokens, Candidate candidate, boolean spreads) {
        boolean matches(Object[] arguments) {
            boolean matches = arguments.length == arity;
            for (int i = 0; matches && i < tokens.size(); i++) {
                matches = Kind.tokenOf(arguments[i]) == tokens.get(i);
            }
            return matches;
        }

        /** How many arguments have a parameter to themselves. */
        int fixedCount() {
            return candidate.parameters.length - (spreads ? 1 : 0);
        }

        Converter converter(int argument) {
            return argument < fixedCount()
                    ? candidate.converter(argument)
                    : candidate.converter(fixedCount()).argument(0);
        }
    }

    Overloads(HostClass owner, String name, List<Candidate> candidates) {
        this.owner = owner;
        this.name = name;
        this.candidates = candidates;
        Arrays.fill(invokers, Invoker.REFLECTIVE);
    }

    @Override
    public Object contentFor(HostPrototype members) {
        return new HostMethod(members.bridge, this);
    }

    @OutOfLine
    Object callReflectively(Bridge bridge, Object self, Object[] arguments) {
        Choice choice = choose(arguments);
        Candidate candidate = choice.candidate;
        Object receiver = candidate.hasReceiver ? owner.targetOf(self, name) : null;
        if (++slowCalls >= HOT && arguments.length < invokers.length) {
            slowCalls = 0;
            invoker(arguments.length);
        }
        @Nullable Object[] converted = new Object[candidate.parameters.length];
        int fixed = choice.fixedCount();
        Object result;
        try {
            for (int i = 0; i < fixed; i++) {
                converted[i] = choice.converter(i).convert(bridge, arguments[i]);
            }
            if (choice.spreads) {
                converted[fixed] =
                        Containers.toArray(bridge, Calls.argumentsFrom(arguments, fixed), choice.converter(fixed));
            }
            result = candidate.invoke(receiver, converted);
        } catch (InvocationTargetException e) {
            throw bridge.thrown(Objects.requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
            throw bridge.thrown(e);
        }
        return candidate.result == void.class ? Undefined.VALUE : bridge.toScript(result);
    }

    /** An invoker that calls directly whatever has been chosen so far for this many arguments. */
    Invoker invoker(int arity) {
        List<Choice> arms = new ArrayList<>();
        for (Choice choice : choices) {
            if (choice.arity == arity) {
                arms.add(choice);
            }
        }
        Invoker invoker = invokers[arity];
        if (invoker.armCount < arms.size()) {
            invoker = InvokerWriter.generate(owner, arity, arms);
            invokers[arity] = invoker;
        }
        return invoker;
    }

    private Choice choose(Object[] arguments) {
        List<Choice> known = choices;
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).matches(arguments)) {
                return known.get(i);
            }
        }
        Choice choice = resolve(arguments);
        if (known.size() < MAX_CHOICES && arguments.length <= MAX_CHOICES) {
            List<Choice> extended = new ArrayList<>(known);
            extended.add(choice);
            choices = extended;
        }
        return choice;
    }

    private Choice resolve(Object[] arguments) {
        List<Object> tokens = new ArrayList<>();
        for (Object argument : arguments) {
            tokens.add(Kind.tokenOf(argument));
        }
        List<Choice> forms = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (candidate.parameters.length == arguments.length) {
                forms.add(new Choice(arguments.length, tokens, candidate, false));
            }
            if (candidate.isVariadic && candidate.parameters.length - 1 <= arguments.length) {
                forms.add(new Choice(arguments.length, tokens, candidate, true));
            }
        }
        if (forms.size() == 1) {
            return new Choice(arguments.length, List.of(), forms.get(0).candidate, forms.get(0).spreads);
        }
        Choice best = null;
        long lowest = Long.MAX_VALUE;
        for (Choice form : forms) {
            long cost = costOf(form, arguments);
            if (cost < lowest || (best != null && cost == lowest && isNarrower(form, best))) {
                best = form;
                lowest = cost;
            }
        }
        if (best == null) {
            throw mismatch(arguments);
        }
        return best;
    }

    private static long costOf(Choice form, Object[] arguments) {
        long total = form.spreads ? SPREAD_COST : 0;
        for (int i = 0; i < arguments.length; i++) {
            int cost = form.converter(i).cost(arguments[i]);
            if (cost >= Converter.UNFIT) {
                return Long.MAX_VALUE;
            }
            total += cost;
        }
        return total;
    }

    private static boolean isNarrower(Choice form, Choice other) {
        return Candidate.accepts(other.candidate.parameters, form.candidate.parameters);
    }

    private JSException mismatch(Object[] arguments) {
        StringJoiner given = new StringJoiner(", ");
        for (int i = 0; i < Math.min(arguments.length, MAX_CHOICES); i++) {
            given.add(HostObject.describe(arguments[i]));
        }
        StringJoiner taken = new StringJoiner(" or ");
        for (Candidate candidate : candidates) {
            taken.add(candidate.toString());
        }
        return InteropMessages.NO_OVERLOAD.error(owner.name() + "." + name, given.toString(), taken.toString());
    }
}
