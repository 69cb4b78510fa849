package tilescope;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;

/**
 * Runs the class that its argument names, and prints the running threads' stacks every few
 * milliseconds, for src/judge/stacks.c. It ends the program when that has had enough processor time.
 */
public class Sampler {
  private static final int DEEPEST = 100;
  private static final long EVERY_NANOSECONDS = 4_000_000, SAMPLES = 250;

  private static void sample(ThreadMXBean threads) throws InterruptedException {
    long last = 0;
    for (int taken = 0; taken < SAMPLES; Thread.sleep(2)) {
      long used = -threads.getCurrentThreadCpuTime();
      for (long id : threads.getAllThreadIds()) used += threads.getThreadCpuTime(id);
      if (used - last < EVERY_NANOSECONDS) continue;
      last = used;
      taken++;
      StringBuilder text = new StringBuilder("\nStack (most recent call first):\n");
      for (ThreadInfo thread : threads.dumpAllThreads(false, false, DEEPEST))
        if (thread.getThreadState() == Thread.State.RUNNABLE)
          for (StackTraceElement frame : thread.getStackTrace())
            text.append(frame.getFileName()).append(':').append(frame.getLineNumber()).append('\n');
      System.err.print(text);
    }
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] arguments) throws Exception {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    Thread sampler = new Thread(() -> {
      try {
        sample(threads);
      } catch (InterruptedException | OutOfMemoryError stopped) {
        Runtime.getRuntime().halt(1);
      }
    });
    sampler.setDaemon(true);
    sampler.start();
    Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) new String[0]);
  }
}
