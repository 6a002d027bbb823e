import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Loads a program's classes for one case of CloveServer. A class file lists each field and method
 * that it uses in its constant pool, so there we can point some at the server, and see the others.
 */
final class CloveLoader extends ClassLoader {
  /** CloveServer has members of the same names and types. */
  private static final Pattern REDIRECTED =
      Pattern.compile("java/lang/System\\.exit|java/io/FileDescriptor\\.(in|out|err)");

  /**
   * Parts of the library in which a case leaves nothing behind, or nothing that is not put back.
   */
  private static final Pattern SHAREABLE = Pattern.compile(
      "java/(lang(/invoke|/ref)?|io|math|text|time|nio(/charset|/file|/channels)?|awt(/geom)?"
      + "|util(/function|/stream|/regex|/random|/concurrent(/atomic|/locks)?)?)/[^/]*"
      + "|java/lang/runtime/.*|java/lang/reflect/Array\\..*|java/security/SecureRandom.*");

  /** The exceptions within those parts. */
  private static final Pattern NOT_SHAREABLE = Pattern.compile(
      "java/lang/(Process.*|ClassLoader.*|ThreadGroup.*|Runtime\\.(exit|halt|exec|.*Hook|load.*)"
      + "|System\\.(setSecurityManager|load.*|console|inheritedChannel)"
      + "|Thread\\.(setDaemon|setDefault.*))"
      + "|java/(lang|io)/IO\\.read.*" // which keeps a buffer of its own
      + "|java/util/(TimeZone\\.setDefault|Timer.*|concurrent/(ForkJoin|Completable).*)"
      + "|.*\\.(parallel.*|deleteOnExit)");

  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();

  private final String folder;

  CloveLoader(String folder) {
    super(ClassLoader.getSystemClassLoader());
    this.folder = folder;
    setDefaultAssertionStatus(CloveLoader.class.desiredAssertionStatus());
  }

  /** Once a class is known to be the program's, the slow search of the library is left out. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!CLASS_FILES.containsKey(name))
      return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!CLASS_FILES.containsKey(name)) {
      try {
        Path file = Paths.get(folder, name.replace('.', '/') + ".class");
        CLASS_FILES.put(name, redirected(Files.readAllBytes(file)));
      } catch (IOException missing) {
        throw new ClassNotFoundException(name);
      }
    }
    byte[] bytes = CLASS_FILES.get(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** The class file, with CloveServer added to its pool, and some members made that class's. */
  private static byte[] redirected(byte[] file) throws IOException {
    Pool pool = new Pool(file);
    int serverName = pool.count;
    int serverClass = pool.count + 1;
    for (int entry = 1; entry < pool.count; ++entry) {
      String member = pool.memberAt(entry);
      if (member == null || !member.matches("(javax?|jdk|sun|com/sun)/.*"))
        continue;
      if (REDIRECTED.matcher(member).matches()) {
        pool.bytes.putShort(pool.starts[entry] + 1, (short) serverClass);
      } else if (!SHAREABLE.matcher(member).matches() || NOT_SHAREABLE.matcher(member).matches()) {
        CloveServer.giveUp();
      }
    }
    pool.bytes.putShort(Pool.COUNT_AT, (short) (pool.count + 2));

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream result = new DataOutputStream(bytes);
    result.write(file, 0, pool.end);
    result.writeByte(Pool.TEXT);
    result.writeUTF("CloveServer");
    result.writeByte(Pool.CLASS);
    result.writeShort(serverName);
    result.write(file, pool.end, file.length - pool.end);
    return bytes.toByteArray();
  }

  /** The constant pool, as in section 4.4 of the Java Virtual Machine Specification. */
  private static final class Pool {
    static final int COUNT_AT = 8;
    static final int TEXT = 1;
    static final int LONG = 5;
    static final int DOUBLE = 6;
    static final int CLASS = 7;
    static final int FIELD = 9;
    static final int INTERFACE_METHOD = 11;
    /** By tag, the bytes that follow it. A text has its characters on top. */
    static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    final ByteBuffer bytes;
    final int count;
    final int[] starts;
    final int end;

    Pool(byte[] file) {
      bytes = ByteBuffer.wrap(file);
      count = bytes.getChar(COUNT_AT);
      starts = new int[count];
      int at = COUNT_AT + 2;
      for (int entry = 1; entry < count; ++entry) {
        int tag = file[at];
        starts[entry] = at;
        at += 1 + SIZES[tag] + (tag == TEXT ? bytes.getChar(at + 1) : 0);
        if (tag == LONG || tag == DOUBLE)
          ++entry; // these take two places
      }
      end = at;
    }

    /** Such as "java/lang/System.exit"; null if the entry is no field or method. */
    String memberAt(int entry) throws IOException {
      int start = starts[entry];
      int tag = bytes.get(start);
      if (start == 0 || tag < FIELD || tag > INTERFACE_METHOD)
        return null;
      return nameOf(bytes.getChar(start + 1)) + "." + nameOf(bytes.getChar(start + 3));
    }

    /** Both a class and a name with its type begin with the number of a text. */
    private String nameOf(int entry) throws IOException {
      int start = starts[bytes.getChar(starts[entry] + 1)] + 1;
      return new DataInputStream(new ByteArrayInputStream(bytes.array(), start, end)).readUTF();
    }
  }
}
