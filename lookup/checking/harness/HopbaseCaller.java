import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/**
 * Calls a Java Checkers.compute on each position of a file, and writes the answers to descriptor 3.
 *
 * <p>Arguments: CLASS CASES shared|isolated. An isolated case gets a class loader of its own.
 */
public class HopbaseCaller {
  public static void main(String[] arguments) throws Throwable {
    URL[] classes = {Paths.get("classes").toUri().toURL()};
    ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
    Method compute = null;
    try (OutputStream answers = new FileOutputStream("/dev/fd/3")) {
      for (String line : Files.readAllLines(Paths.get(arguments[1]))) {
        if (compute == null || arguments[2].equals("isolated")) {
          Class<?> solution = new URLClassLoader(classes, platform).loadClass(arguments[0]);
          compute = solution.getDeclaredMethod("compute", String.class, String[].class);
          compute.setAccessible(true);
        }
        answers.write(String.valueOf(call(compute, line.split(" "))).concat("\n").getBytes());
      }
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
    System.exit(0);
  }

  private static Object call(Method compute, String[] squares) throws Exception {
    Object solution = null;
    if (!Modifier.isStatic(compute.getModifiers())) {
      Constructor<?> constructor = compute.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      solution = constructor.newInstance();
    }
    return compute.invoke(solution, squares[0], Arrays.copyOfRange(squares, 1, squares.length));
  }
}
