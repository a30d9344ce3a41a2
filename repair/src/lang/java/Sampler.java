package mazejudge;

import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.util.Map;

/** Runs a program, and writes the lines of its stack to the file {@code samples} at even times. */
public final class Sampler {
    private Sampler() {}

    /** The arguments are the class, its source's name, and the milliseconds between two samples. */
    public static void main(String[] arguments) throws FileNotFoundException, ReflectiveOperationException {
        PrintStream samples = new PrintStream("samples");
        Thread sampler = new Thread(() -> {
            try {
                while (!samples.checkError()) {
                    Thread.sleep(Long.parseLong(arguments[2]));
                    sample(arguments[1], samples);
                }
            } catch (InterruptedException stopped) {
                samples.close();
            }
        });
        sampler.setDaemon(true);
        sampler.start();
        Mazejudge.callMain(Class.forName(arguments[0]));
    }

    private static void sample(String source, PrintStream samples) {
        for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
            StringBuilder lines = new StringBuilder();
            for (StackTraceElement frame : thread.getValue()) {
                if (source.equals(frame.getFileName())) {
                    lines.append(frame.getLineNumber()).append(' ');
                }
            }
            if (lines.length() > 0 && thread.getKey().getState() == Thread.State.RUNNABLE) {
                samples.println(lines);
            }
        }
    }
}
