package tilescope;

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.util.*;

/**
 * Runs a Java program and keeps the log that src/watch/log/log.h describes. Its argument is the main
 * class, and the puzzle is in a file on standard input. It is compiled with one of the two Watchers
 * each time that it is used, so it is kept short.
 */
public final class Tracer extends ClassLoader implements Runnable, Thread.UncaughtExceptionHandler {
    static final int END = 0, AT = 1, DOUBT = 2, CALL = 3, RETURN = 4, READ = 5, ADD = 6, SUBTRACT = 7,
            SCALE = 8, COMPARE = 9, STORE = 10, PUT = 11, TAKE = 12, LOOK = 13;
    static final int MOST_ENTRIES = 3_000_000, ENTRY_BYTES = 24;

    private static final ByteBuffer entries = ByteBuffer.allocate(4096 * ENTRY_BYTES).order(ByteOrder.nativeOrder());
    private static FileOutputStream file;
    private static int count, lastLine;
    private static boolean hasEnded;
    static Watcher watcher;

    private final Thread mainThread = Thread.currentThread();
    private final Thread ending = new Thread(this);

    static synchronized void note(int kind, int line, int depth, int site, int a, int b) {
        if (hasEnded) return;
        entries.putInt(kind).putInt(line).putInt(depth).putInt(site).putInt(a).putInt(b);
        hasEnded = ++count == MOST_ENTRIES || kind == END;
        if (!hasEnded && kind != AT && entries.hasRemaining()) return;
        try {
            file.write(entries.array(), 0, entries.position());
        } catch (IOException e) {
            count = MOST_ENTRIES;
        }
        ((Buffer) entries).clear();
        if (count == MOST_ENTRIES) Runtime.getRuntime().halt(0);
    }

    private static int lineOf(StackTraceElement[] stack) {
        for (StackTraceElement call : stack)
            if (Rewriter.classes.contains(call.getClassName())) return Math.max(call.getLineNumber(), 0);
        return 0;
    }

    /** One thread ends the log. The other keeps it fresh, as a program that never ends is killed. */
    @Override
    public void run() {
        while (Thread.currentThread() != ending) {
            java.util.concurrent.locks.LockSupport.parkNanos(200_000_000);
            note(AT, lineOf(mainThread.getStackTrace()), 0, 0, 0, 0);
        }
        note(END, lastLine, 0, 0, 0, 0);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        lastLine = lineOf(error.getStackTrace());
        System.err.println(error); // the judge knows an OutOfMemoryError by this
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        File path = new File(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
        if (name.startsWith("tilescope.") || !path.isFile()) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        byte[] bytes = new byte[(int) path.length()];
        try (DataInputStream in = new DataInputStream(new FileInputStream(path))) {
            in.readFully(bytes);
            Rewriter.classes.add(name);
            bytes = new Rewriter(bytes).rewrite();
        } catch (IOException | RuntimeException e) {
            note(DOUBT, 0, 0, 0, 0, 0); // too large, so it runs unseen
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    public static void main(String[] arguments) throws Throwable {
        java.nio.channels.FileChannel input = new FileInputStream(FileDescriptor.in).getChannel();
        ByteBuffer puzzle = ByteBuffer.allocate((int) input.size());
        input.read(puzzle, 0);
        file = new FileOutputStream(".tilescope-log");
        watcher = new Watcher(new StringTokenizer(new String(puzzle.array())));
        Tracer tracer = new Tracer();
        Thread.setDefaultUncaughtExceptionHandler(tracer);
        Runtime.getRuntime().addShutdownHook(tracer.ending);
        Thread ticking = new Thread(tracer);
        ticking.setDaemon(true);
        ticking.start();
        Method main = tracer.loadClass(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
