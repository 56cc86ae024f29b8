package dev.badak.runtime;

import dev.badak.values.OutOfLine;
import dev.badak.values.Work;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thread of JavaScript: its call stack, its jobs and its interrupt flag. Usually it has a single realm.
 *
 * <p>The stack holds only numbers, a code's id and a position in it, because storing references would cost a write
 * barrier on every call. All tiers keep it alike, so stack traces do not depend on the tier.
 */
public final class Agent implements Work.Owner {
    public static final int DEFAULT_MAX_DEPTH = 10_000;

    /** The Java stack is probed each time the calls get this much deeper. */
    private static final int DEPTH_STEP = 32;

    public final CodeFactory codeFactory;

    /** The position in the running function. It is written before anything that can call or throw. */
    public int pc;

    /** Whether Atomics.wait may block. */
    public boolean canBlock = true;

    /** Holds until the host makes an {@link UndetectableObject}. */
    public final Assumption allObjectsAreTruthy = new Assumption("an object emulates undefined");

    public int maxDepth = DEFAULT_MAX_DEPTH;

    /** Set before any code runs, if at all. */
    public @Nullable AllocationSampler sampler;

    private int depth;

    /** A call at this depth takes the slow path. Zero makes every call take it, so calls need no poll of their own. */
    private volatile int limit;

    private int probedDepth = DEPTH_STEP;

    /** For each activation, its code's id and its caller's position. */
    private long[] stack = new long[DEPTH_STEP];

    /** Whether the next poll has something to do. */
    private volatile boolean isAlerted;

    private volatile @Nullable Termination termination;
    private @Nullable Supervisor supervisor;
    private @Nullable Realm firstRealm;

    /** The realm of each activation, once there is more than one realm. */
    private Realm @Nullable [] realms;

    private final ArrayDeque<Runnable> jobs = new ArrayDeque<>(0);
    private final List<Runnable> idleTasks = new ArrayList<>(0);

    private @Nullable PendingJobs pendingJobs;

    static {
        StackProbe.prepare();
    }

    public Agent(CodeFactory codeFactory) {
        this.codeFactory = codeFactory;
    }

    public static Agent current() {
        return Objects.requireNonNull((Agent) Work.owner(), "no JavaScript is running on this thread");
    }

    void adopt(Realm realm) {
        if (firstRealm == null) {
            firstRealm = realm;
            return;
        }
        if (realms == null) {
            realms = new Realm[stack.length];
            Arrays.fill(realms, firstRealm);
        }
        firstRealm.hasSiblings = true;
        realm.hasSiblings = true;
        limit = 0;
    }

    /** The realm of the running function. */
    public Realm realm() {
        return realms != null && depth > 0 ? realms[depth - 1] : Objects.requireNonNull(firstRealm);
    }

    /** The realm of the function that called the running one. */
    public Realm callerRealm() {
        return realms != null && depth > 1 ? realms[depth - 2] : realm();
    }

    /** Pushes an activation. The caller passes the result to {@link #leave}, however the activation ends. */
    public int enter(int codeId, Realm realm) {
        int level = depth;
        if (level >= limit) {
            prepareLevel(level, realm);
        }
        stack[level] = (long) codeId << 32 | pc;
        depth = level + 1;
        return level;
    }

    public void leave(int level) {
        pc = (int) stack[level];
        depth = level;
    }

    public void leaveInnermost() {
        leave(depth - 1);
    }

    /** The position in the activation at a level, even if a stack overflow kept a deeper one from leaving. */
    public int pcAt(int level) {
        if (depth > level + 1) {
            leave(level + 1);
        }
        return pc;
    }

    @OutOfLine
    private void prepareLevel(int level, Realm realm) {
        if (level >= probedDepth) {
            if (level >= maxDepth || !StackProbe.hasRoom()) {
                throw Messages.STACK_OVERFLOW.error();
            }
            int deeper = Math.min(level + DEPTH_STEP, maxDepth);
            if (deeper > stack.length) {
                stack = Arrays.copyOf(stack, deeper * 2);
                realms = realms == null ? null : Arrays.copyOf(realms, stack.length);
            }
            probedDepth = deeper;
        }
        if (realms != null) {
            realms[level] = realm;
        } else {
            limit = probedDepth;
        }
        // After the write above, which could otherwise undo that of a concurrent terminate().
        poll();
    }

    /** Forgets how deep the Java stack was found to go, because the next descent may have larger frames. */
    void reprobe() {
        probedDepth = Math.min(probedDepth, depth + DEPTH_STEP);
        limit = 0;
    }

    /** The innermost calls first, inlined ones included. */
    public List<StackFrame> stackTrace(int maxFrames) {
        List<StackFrame> frames = new ArrayList<>();
        int position = pc;
        for (int level = depth - 1; level >= 0 && frames.size() < maxFrames; level--) {
            CodeRegistry.addFrames((int) (stack[level] >>> 32), position, frames);
            position = (int) stack[level];
        }
        return frames.size() > maxFrames ? frames.subList(0, maxFrames) : frames;
    }

    /** Stops the script if another thread has asked for that, or if it has passed a limit. */
    @Override
    public void poll() {
        if (isAlerted) {
            answerAlert();
        }
    }

    private void answerAlert() {
        isAlerted = false;
        Termination stop = termination;
        if (stop != null) {
            throw stop(stop);
        }
        if (supervisor != null) {
            supervisor.inspect();
        }
    }

    /** Before any code runs. */
    public void supervise(Supervisor supervisor, int maxDepth) {
        this.supervisor = supervisor;
        this.maxDepth = maxDepth;
        probedDepth = Math.min(probedDepth, maxDepth);
    }

    /** Makes the next poll call the supervisor. Safe from any thread. */
    public void requestInspection() {
        isAlerted = true;
        limit = 0;
    }

    /** Makes every poll throw this until {@link #resume}, and returns it. Safe from any thread. */
    public Termination stop(Termination stop) {
        termination = stop;
        requestInspection();
        return stop;
    }

    /** Makes the running script stop soon. Safe from any thread. */
    public void terminate(String reason) {
        stop(new Termination(reason));
    }

    public boolean isStopped() {
        return termination != null;
    }

    @Override
    public void reserve(long bytes) {
        if (supervisor != null) {
            supervisor.beforeAllocation(bytes);
        }
    }

    @Override
    public void track(Object object, long bytes) {
        if (sampler != null) {
            sampler.track(object, bytes);
        }
    }

    void beforeOutput(int length) {
        poll();
        if (supervisor != null) {
            supervisor.beforeOutput(length);
        }
    }

    /** Lets scripts run again after {@link #terminate}. Pending jobs are dropped. */
    public void resume() {
        termination = null;
        jobs.clear();
        pendingJobs = null;
    }

    public void enqueue(Runnable job) {
        jobs.add(job);
    }

    /** Adds a task for every time that the jobs run out. It runs no script, but may enqueue jobs. */
    public void whenIdle(Runnable task) {
        idleTasks.add(task);
    }

    public PendingJobs pendingJobs() {
        if (pendingJobs == null) {
            pendingJobs = new PendingJobs(this);
        }
        return pendingJobs;
    }

    /** False if {@link #runJobs} would do nothing. */
    public boolean hasWork() {
        return !jobs.isEmpty() || pendingJobs != null || !idleTasks.isEmpty();
    }

    /** Runs jobs until there are none, and waits for the {@link PendingJobs} that have a timeout. */
    public void runJobs() {
        do {
            for (Runnable job; (job = jobs.poll()) != null; ) {
                poll();
                job.run();
                if (pendingJobs != null) {
                    pendingJobs.enqueueDue(false);
                }
            }
            for (Runnable task : idleTasks) {
                task.run();
            }
        } while (!jobs.isEmpty() || (pendingJobs != null && pendingJobs.awaitTimed()));
    }
}
