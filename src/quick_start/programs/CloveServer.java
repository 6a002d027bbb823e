import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Properties;
import java.util.TreeMap;

/**
 * Runs a Java program once for each byte from Clove, all in one virtual machine. Each case loads
 * the program's classes anew, so their static fields start afresh. Whenever a case might differ
 * from an ordinary start, the server quits, and Clove starts the program in the ordinary way.
 *
 * <p>The arguments are the folder of the classes and the name of the main one.
 */
public final class CloveServer {
  private static final int CLOVE_SOCKET = 3;
  private static final ThreadGroup THREADS = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (filesAtExit != null)
        return;
      if (error instanceof VirtualMachineError)
        giveUp(); // it may have damaged the library
      super.uncaughtException(thread, error);
    }
  };

  // CloveLoader makes the program use these for FileDescriptor.in, out and err.
  public static FileDescriptor in;
  public static FileDescriptor out;
  public static FileDescriptor err;

  private static FileInputStream input;
  private static FileOutputStream output;
  private static FileOutputStream errors;
  private static volatile int exitCode;
  private static volatile String filesAtExit; // null until the case calls exit

  private CloveServer() {}

  /**
   * The program calls this for System.exit. Its thread ends by an exception, and finally blocks run
   * that otherwise would not. They must find the streams closed, and leave the files as they are.
   */
  public static synchronized void exit(int code) throws IOException {
    if (filesAtExit == null) {
      exitCode = code;
      closeStreams();
      filesAtExit = files();
    }
    throw new Error("the program has called exit");
  }

  static void giveUp() {
    Runtime.getRuntime().halt(1);
  }

  /** The names and sizes of those in the working folder. */
  private static String files() {
    TreeMap<String, Long> sizes = new TreeMap<>();
    for (File file : new File(".").listFiles()) sizes.put(file.getName(), file.length());
    return sizes.toString();
  }

  /** As the virtual machine makes System.out. */
  private static PrintStream printer(OutputStream stream) throws IOException {
    String encoding = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
    return new PrintStream(new BufferedOutputStream(stream, 128), true, encoding);
  }

  /** Each case opens the standard streams anew, so that it may close them. */
  private static void openStreams() throws IOException {
    input = new FileInputStream("/proc/self/fd/0");
    output = new FileOutputStream("/proc/self/fd/1", true);
    errors = new FileOutputStream("/proc/self/fd/2", true);
    in = input.getFD();
    out = output.getFD();
    err = errors.getFD();
    System.setIn(new BufferedInputStream(input));
    System.setOut(printer(output));
    System.setErr(printer(errors));
  }

  private static void closeStreams() throws IOException {
    input.close();
    output.close();
    errors.close();
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void throwUnchecked(Throwable error) throws T {
    throw(T) error;
  }

  private static synchronized void noteFailure() {
    if (filesAtExit == null)
      exitCode = 1;
  }

  private static void runMain(Method main) {
    boolean hasReturned = false;
    try {
      main.invoke(null, (Object) new String[0]);
      hasReturned = true;
    } catch (InvocationTargetException wrapper) {
      CloveServer.<RuntimeException>throwUnchecked(wrapper.getCause());
    } catch (IllegalAccessException | RuntimeException notStatic) {
      giveUp();
    } finally {
      if (!hasReturned)
        noteFailure();
    }
  }

  /** Waits as the virtual machine would. A thread that it would cut short cannot be ended here. */
  private static void awaitThreads() throws InterruptedException {
    Thread[] alive = new Thread[1];
    int waitsAfterExit = 0;
    while (THREADS.enumerate(alive) > 0) {
      alive[0].join(20);
      boolean wouldBeCutShort = filesAtExit != null || alive[0].isDaemon();
      if (wouldBeCutShort && alive[0].isAlive() && ++waitsAfterExit == 5)
        giveUp();
    }
  }

  private static void runCase(String folder, String mainClass) throws Exception {
    Locale locale = Locale.getDefault();
    Properties properties = (Properties) System.getProperties().clone();
    ClassLoader loader = new CloveLoader(folder);
    Method main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
    main.setAccessible(true);
    exitCode = 0;
    filesAtExit = null;
    openStreams();
    Thread mainThread = new Thread(THREADS, () -> runMain(main), "main");
    mainThread.setContextClassLoader(loader);
    mainThread.start();
    awaitThreads();
    closeStreams();
    if (filesAtExit != null && !filesAtExit.equals(files()))
      giveUp();
    Locale.setDefault(locale);
    System.setProperties(properties);
  }

  /** ExitReport, in protocol.hpp. The memory stays 0: the heap has its own limit. */
  private static byte[] report() {
    long nanoseconds =
        ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
            .getProcessCpuTime();
    ByteBuffer report = ByteBuffer.allocate(7 * Long.BYTES).order(ByteOrder.nativeOrder());
    return report.putLong((exitCode & 0xFF) << 8).putLong(nanoseconds / 1000).array();
  }

  public static void main(String[] arguments) {
    try {
      FileDescriptor socket = new FileDescriptor();
      Field number = FileDescriptor.class.getDeclaredField("fd");
      number.setAccessible(true);
      number.setInt(socket, CLOVE_SOCKET);
      InputStream requests = new FileInputStream(socket);
      OutputStream reports = new FileOutputStream(socket);
      while (requests.read() >= 0) {
        runCase(arguments[0], arguments[1]);
        reports.write(report());
      }
    } catch (Throwable error) {
      error.printStackTrace();
    }
    giveUp();
  }
}
