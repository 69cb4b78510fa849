package tilescope;

/** One call of one of the program's methods. The rewritten code calls the public members. */
public final class Frame {
    private static final ThreadLocal<Frame[]> TOP = new ThreadLocal<>();

    private final Frame[] top; // of this thread
    final Frame caller;
    final Rewriter.Routine routine;
    final int depth;
    private final boolean isCounted;

    /** The instruction that is about to run, and its operands in order. */
    Rewriter.Instruction now;
    final long[] numbers = new long[5];
    final Object[] objects = new Object[5];
    private int operandCount;

    /** For the cells' Watcher: a sum for each local and then each slot of the stack. */
    int[] sums, passed;
    int height;

    private Frame(Frame[] top, Rewriter.Routine routine) {
        this.top = top;
        this.routine = routine;
        caller = top[0];
        isCounted = caller != null && !routine.name.startsWith("<") && routine.name.indexOf('$') < 0;
        depth = caller == null ? 0 : caller.depth + (isCounted ? 1 : 0);
    }

    void note(int kind, int a, int b) {
        Tracer.note(kind, now.line, depth, now.site, a, b);
    }

    /** A call and its return are shown at the caller's line. */
    private void noteCall(int kind, int sum) {
        if (isCounted && Tracer.watcher.logsCalls)
            Tracer.note(kind, caller.now != null ? caller.now.line : routine.code[0].line,
                    kind == Tracer.CALL ? depth : caller.depth, routine.code[0].site, sum, 0);
    }

    void leave(int sum) {
        top[0] = caller;
        noteCall(Tracer.RETURN, sum);
    }

    public static Frame enter(int routine) {
        if (TOP.get() == null) TOP.set(new Frame[1]);
        Frame frame = new Frame(TOP.get(), Rewriter.routines.get(routine));
        frame.top[0] = frame;
        frame.noteCall(Tracer.CALL, Tracer.watcher.enter(frame));
        return frame;
    }

    public static void see(long number, Frame frame) {
        frame.numbers[frame.operandCount++] = number;
    }

    public static void see(Object object, Frame frame) {
        frame.objects[frame.operandCount++] = object;
    }

    public static void step(int a, int b, Frame frame, int index) {
        frame.numbers[0] = a;
        frame.numbers[1] = b;
        step(frame, index);
    }

    public static void step(Object array, int at, Frame frame, int index) {
        frame.objects[0] = array;
        frame.numbers[1] = at;
        step(frame, index);
    }

    public static void step(Frame frame, int index) {
        while (frame.top[0] != frame) frame.top[0].leave(0); // an exception has passed through them
        frame.operandCount = 0;
        frame.now = frame.routine.code[index];
        Tracer.watcher.step(frame, index);
    }

    public static Object after(Object result, Frame frame) {
        return Tracer.watcher.after(frame, result);
    }
}
