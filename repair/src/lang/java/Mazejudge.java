package mazejudge;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs edited Java programs on request, as server.c does, but all in one virtual machine.
 *
 * <p>Each run loads the program's classes afresh, so no static field outlives it. A thread cannot be
 * killed, so the program calls {@link #tick} in each loop and method. Those calls are its clock.
 */
public final class Mazejudge {
    /** The edit that is chosen in the package that runs. */
    public static int EDIT;

    private static final long TICKS_PER_MICROSECOND = 10;
    /** A run that waits makes no ticks. After this long the machine ends, and another is started. */
    private static final long PATIENCE_IN_MILLISECONDS = 5_000;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static final BitSet LINES_RUN = new BitSet();

    private static boolean notesLines;
    private static long ticksLeft;
    private static volatile boolean hasFailed;
    private static volatile long deadline = Long.MAX_VALUE;

    private Mazejudge() {}

    /** Notes that the run has come to this line, and gives the edit. */
    public static int at(int line) {
        if (notesLines) {
            LINES_RUN.set(line);
        }
        return EDIT;
    }

    public static void tick() {
        if (--ticksLeft < 0) {
            hasFailed = true;
            throw new Stop();
        }
    }

    public static void exit(int status) {
        hasFailed |= status != 0;
        throw new Stop();
    }

    /** The arguments are the folder of classes, the packages' prefix, their size, and the class. */
    public static void main(String[] arguments) throws IOException {
        Path classes = Paths.get(arguments[0]);
        int editsInPackage = Integer.parseInt(arguments[2]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "US-ASCII"));
        PrintStream replies = System.out;
        startWatchdog();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> note(error));

        try (RandomAccessFile output = new RandomAccessFile("output", "rw")) {
            for (String request; (request = requests.readLine()) != null; ) {
                String[] words = request.split(" ");
                int number = Integer.parseInt(words[0]);
                long ticks = Long.parseLong(words[1]) * TICKS_PER_MICROSECOND;
                String name = arguments[1] + number / editsInPackage;
                EDIT = number % editsInPackage;
                ticksLeft = ticks;
                notesLines = words[3].equals("1");
                LINES_RUN.clear();

                byte[] printed = run(new Loader(classes, name), name + "." + arguments[3]);
                output.seek(0);
                output.write(printed);
                long microseconds = (ticks - Math.max(ticksLeft, 0)) / TICKS_PER_MICROSECOND;
                String lines = LINES_RUN.toString().replaceAll("[{,}]", "");
                replies.println((hasFailed ? 1 : 0) + " " + microseconds + " " + lines);
                replies.flush();
            }
        }
    }

    /** Gives what the program prints. */
    private static byte[] run(ClassLoader loader, String mainClass) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get("input"))));
        System.setOut(new PrintStream(printed));
        hasFailed = false;
        deadline = System.currentTimeMillis() + PATIENCE_IN_MILLISECONDS;
        try {
            callMain(loader.loadClass(mainClass));
        } catch (ReflectiveOperationException | LinkageError error) {
            note(error);
        }
        joinOtherThreads();
        deadline = Long.MAX_VALUE;
        return printed.toByteArray();
    }

    /** Since Java 25, {@code main} need not be static, nor have a parameter. */
    static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = program.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, arguments);
    }

    private static void note(Throwable error) {
        hasFailed |= !(error instanceof Stop || error.getCause() instanceof Stop);
    }

    /** Many programs do their work in a thread with a larger stack. */
    private static void joinOtherThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        Thread.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) {
                try {
                    thread.join();
                } catch (InterruptedException error) {
                    note(error);
                }
            }
        }
    }

    private static void startWatchdog() {
        Thread watchdog = new Thread(() -> {
            try {
                while (System.currentTimeMillis() < deadline) {
                    Thread.sleep(PATIENCE_IN_MILLISECONDS / 10);
                }
            } catch (InterruptedException error) {
                note(error);
            }
            Runtime.getRuntime().halt(1);
        });
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** Ends a run. It has no stack trace, which would be slow to make. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    /** Defines the classes of one package anew. */
    private static final class Loader extends ClassLoader {
        private final Path classes;
        private final String prefix;

        Loader(Path classes, String packageName) {
            super(Mazejudge.class.getClassLoader());
            this.classes = classes;
            this.prefix = packageName + ".";
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(prefix)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] bytes = classFile(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private byte[] classFile(String name) throws ClassNotFoundException {
            if (!CLASS_FILES.containsKey(name)) {
                Path file = classes.resolve(name.replace('.', '/') + ".class");
                try {
                    CLASS_FILES.put(name, Files.readAllBytes(file));
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
            return CLASS_FILES.get(name);
        }
    }
}
