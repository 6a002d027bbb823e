#include "building/families/java_names.hpp"
#include "quick_start/starter.hpp"
#include "support/built.hpp"

namespace clove::test {
namespace {

using Java = Building;

TEST_F(Java, FindsTheMainClassInAPackage) {
  const building::JavaNames names =
      building::java_names(R"(package a.b; public final class Util { char c = '}'; }
      class Main { static class Inner {} public static void main(String[] x) {} })");
  EXPECT_EQ(names.main_class, "a.b.Main");
  EXPECT_EQ(names.file_stem, "Util");
}

TEST_F(Java, OfSeveralMainClassesThePublicOneRuns) {
  const auto chosen = [](std::string_view first, std::string_view second) {
    const char* const body = "{ public static void main(String... a) {} }";
    return building::java_names(fmt::format("{} {} {} {}", first, body, second, body)).main_class;
  };
  EXPECT_EQ(chosen("public class A", "class B"), "A");
  EXPECT_EQ(chosen("class Main", "public class B"), "B");
  EXPECT_EQ(chosen("class A", "class Main"), "Main");
  EXPECT_EQ(chosen("class A", "class B"), "A");
  EXPECT_EQ(chosen(R"(public class A { void main() {} String s = """
      " } """; } class B)",
                   "class C"),
            "B");
}

TEST_F(Java, NewerFormsOfMainAreFound) {
  EXPECT_EQ(building::java_names("class A {} class B { void main() {} }").main_class, "B");
  const building::JavaNames compact =
      building::java_names("record P(int x) {} public int f() { return 1; } void main() {}");
  EXPECT_EQ(compact.main_class, "Main");
  EXPECT_EQ(compact.file_stem, "Main");
}

TEST_F(Java, AJudgeWantsTheFileNamedForItsClass) {
  const building::Family& family = building::family_of("a.java");
  EXPECT_EQ(family.required_stem("public class A {} class B { void main() {} }"), "A");
  EXPECT_EQ(family.required_stem("package p; class A {} class B { void main() {} }"), "B");
}

TEST_F(Java, AClassMayHaveAnyNameWithoutALocale) {
  write("Müller.java", R"(public class Müller { public static void main(String[] a) {
      System.out.print("ü"); } })");
  EXPECT_EQ(must("env -u LANG -u LC_ALL -u LC_CTYPE clove run Müller.java"), "ü");
}

TEST_F(Java, AnEntryPointNamesTheClass) {
  write("Main.java", R"(public class Main { public static void main(String[] a) {} }
      class Other { public static void main(String[] a) { System.out.print("other"); } })");
  const run::Program program =
      building::build({"a", building::language_of("a.java"), path(""), {"Main.java"}, "Other"}, {},
                      std::make_shared<run::TempDir>());
  EXPECT_EQ(run::Runner().run(program, {}).output, "other");
}

// The first word of the input says how the program behaves.
constexpr const char* moody_java = R"(import java.io.*; import java.util.*;
  public class Main {
    static int calls = 0;
    static void print(Object text) { System.out.print(text); }
    public static void main(String[] arguments) throws Exception {
      String how = new Scanner(System.in).next();
      print(++calls + String.format(" %.1f ", 0.5) + System.getProperty("spoilt"));
      Locale.setDefault(Locale.GERMANY);
      System.setProperty("spoilt", "yes");
      if (how.equals("close")) { System.in.close(); System.out.close(); System.err.close(); }
      if (how.equals("unflushed")) System.out.write('x');
      if (how.equals("throw")) throw new IllegalStateException();
      if (how.equals("handled")) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> print("handled"));
        throw new IllegalStateException(); }
      if (how.equals("initialiser")) Exits.touch();
      if (how.equals("exit")) try { System.exit(0); } finally { print("finally"); }
      if (how.equals("thread")) new Thread(null, () -> {
        try { Thread.sleep(50); } catch (InterruptedException e) {}
        print("late"); System.exit(3); }, "solver", 1 << 26).start();
      if (how.equals("thread-throws")) new Thread(() -> { throw new Error(); }).start();
      if (how.equals("descriptors")) try (OutputStream out = new FileOutputStream(FileDescriptor.out)) {
        out.write(("" + new FileInputStream(FileDescriptor.in).read()).getBytes()); }
      if (how.equals("lost-file")) try (Writer out = new FileWriter("out")) {
        out.write("never flushed"); System.exit(0); }
      if (how.equals("busy")) { new Thread(() -> { for (;;); }).start(); System.exit(0); }
      if (how.equals("hook")) Hook.add();
    }
  }
  class Exits { static { System.exit(0); } static void touch() {} }
  class Hook { static void add() {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook"))); } })";

TEST_F(Java, OneVirtualMachineRunsEachCaseAsAFreshOneWould) {
  write("Main.java", moody_java);
  const run::Program program = built("Main.java");
  const run::Limits limits{10};
  quick_start::Starter starter;
  for (const char* how : {"plain", "close", "unflushed", "throw", "exit", "thread", "thread-throws",
                          "handled", "initialiser", "descriptors", "plain"}) {
    const std::string input = std::string(how) + " unread\n";
    const run::Result ordinary = run::Runner().run(program, limits, {input});
    const std::optional<run::Result> quick = starter.run(program, limits, input);
    ASSERT_TRUE(quick) << how;
    EXPECT_TRUE(ordinary.output.starts_with("1 0.5 null")) << ordinary.errors;
    EXPECT_EQ(quick->output, ordinary.output) << how;
    EXPECT_TRUE(quick->exited_with(ordinary.code)) << how;
  }
  for (const char* how : {"lost-file", "busy", "hook"})
    EXPECT_FALSE(quick_start::Starter().run(program, limits, how)) << how;
}

}  // namespace
}  // namespace clove::test
