// Each cause is planted in a real program, beside a twin in which it must not be reported.
#include "cli/reports/input_summary.hpp"
#include "stress/causes/crash_reports.hpp"
#include "stress/causes/unset_variables.hpp"
#include "stress/causes/wide_integers.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

class Causes : public Judging {
 protected:
  Causes() {
    write("list.shape", "n in 1..50\na[n] in 1..1e9\n");
    write_sum("sum.c", "long long sum = 0;");
  }

  // `start` is on line 3, the loop on line 5, and `end` on line 6.
  void write_sum(std::string_view name, std::string_view start, std::string_view end = "") const {
    write(name, fmt::format(R"(#include <stdio.h>
      int n, a[50]; int main(void) {{
        {}
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%d", a + i), sum += a[i];
        {}
        printf("%lld\n", (long long)sum);
      }})",
                            start, end));
  }

  // The verdict, and then the kind and line of each cause.
  [[nodiscard]] std::string found(const std::string& arguments) const {
    return query("clove stress --cases 300 --time-limit 9 " + arguments,
                 R"jq(.verdict, (.causes[] | " \(.kind):\(.line)"))jq");
  }
  [[nodiscard]] std::string found_in(const std::string& file) const {
    return found(fmt::format("list.shape {} --reference sum.c", file));
  }
};

TEST_F(Causes, AnOverflowIsShownWithItsLineAfterTheInput) {
  write_sum("a.c", "int sum = 0;");
  EXPECT_EQ(found_in("a.c"), "WA overflow:5");
  EXPECT_EQ(found_in("a.c --no-causes"), "WA");
  const Result result = sh("clove stress list.shape a.c --reference sum.c");
  EXPECT_TRUE(says(result, 1, "cause: overflow\n  a.c:5: for (int i = 0;"));
  EXPECT_LT(result.out.find("\ninput\n"), result.out.find("cause:"));
}

TEST_F(Causes, AnOverflowInRustHasItsLine) {
  write("a.rs", R"(fn main() {
    let mut sum = 0i32;
    for word in std::io::stdin().lines().nth(1).unwrap().unwrap().split(' ') {
      sum += word.parse::<i32>().unwrap();
    }
    println!("{}", sum);
  })");
  EXPECT_EQ(found_in("a.rs"), "WA overflow:4");
}

TEST_F(Causes, ANarrowedValueIsProvedByWideIntegers) {
  write_sum("a.c", "long long sum = 0;", "int total = sum; sum = total;");
  EXPECT_EQ(found_in("a.c"), "WA overflow:null");
  write_sum("b.c", "long long sum = 0;", "sum += sum > 99999;");
  EXPECT_EQ(found_in("b.c"), "WA");

  EXPECT_EQ(found("list.shape a.c"), "AC overflow:null");
  EXPECT_EQ(query("clove stress list.shape a.c --cases 300", ".causes[0].input | .[0:2]"), "3\n");
  EXPECT_EQ(found("list.shape sum.c"), "AC");
  // The two builds differ here, but on the least input already.
  write_sum("size.c", "long long sum = sizeof(int);");
  EXPECT_EQ(found("list.shape size.c"), "AC");
}

TEST(WideIntegers, LeaveAloneWhatTheLanguagePrescribes) {
  EXPECT_EQ(stress::with_wide_integers(R"(#include <p2.h>
#define rep(i) for (int i = 0;;)
S operator++(int); long long int a = 5u; // int
int main(int n) { vector<int> v(0x3f3f3f3f); printf("%3d%%d%s", '%', 1.5); })"),
            R"(#include <p2.h>
#define rep(i) for (long long i = 0LL;;)
S operator++(int); long long int a = 5u; // int
int main(int n) { vector<long long> v(0x3f3f3f3f3f3f3f3fLL); printf("%3lld%%d%s", '%', 1.5); })");
}

TEST(InputSummary, GivesTheSizesAndWhatFollowsThem) {
  const auto list = [](int step) {
    std::string input = "1000 7\n";
    for (int i = 0; i < 1000; ++i) input += fmt::format("{} ", 5 + i * step % 3001);
    return cli::summary_of_input(input + '\n');
  };
  EXPECT_EQ(list(0), R"("1000 7", and then 1,000 numbers, all equal to 5)");
  EXPECT_TRUE(contains(list(1), "1,000 numbers that rise from 5 to 1004"));
  EXPECT_TRUE(contains(list(-1), "1,000 numbers that fall from 5 to -994"));
  EXPECT_TRUE(contains(list(3000), "1,000 numbers between 5 and 3005"));
  EXPECT_EQ(cli::summary_of_input(std::string(2000, 'b') + "a\n"),
            R"(a word of 2,001 bytes, made of "ab")");
}

TEST_F(Causes, APlainMistakeHasNone) {
  write_sum("a.c", "long long sum = 0; int unused[9];", "sum += n == 2;");
  EXPECT_EQ(found_in("a.c"), "WA");
}

TEST_F(Causes, ACrashHasItsLine) {
  write_sum("a.c", "long long sum = 0;", "if (n > 2) *(volatile int*)(size_t)(8 * n) = 1;");
  EXPECT_EQ(found_in("a.c"), "RTE undefined-behaviour:6");
}

TEST_F(Causes, AnUnsetVariableIsNamed) {
  write_sum("a.c", "int unused; volatile long long sum;", "sum += n == 2;");
  EXPECT_EQ(found_in("a.c"), "WA uninitialised:3");
  EXPECT_TRUE(says(sh("clove stress list.shape a.c --reference sum.c"), 1,
                   "`sum` is read before it is set"));
}

TEST_F(Causes, ChanceIsNotTakenForUnsetMemory) {
  write_sum("a.c", "long long sum = 0; int unused;", "sum += getpid();");
  EXPECT_EQ(found_in("a.c"), "WA");
}

TEST_F(Causes, AnExceptionHasItsLineInEachLanguage) {
  write("a.py", "def last(a):\n    return a[2]\n\ninput()\nlast(input().split())\n");
  EXPECT_EQ(found("list.shape a.py"), "RTE exception:2");
  write("a.java", R"(public class Main {
    public static void main(String[] words) {
      new java.util.ArrayList<Integer>().get(1);
    }
  })");
  EXPECT_EQ(found("list.shape a.java"), "RTE exception:3");
  write("a.cpp", "#include <vector>\nint main() {\n  return std::vector<int>(1).at(1);\n}\n");
  EXPECT_EQ(found("list.shape a.cpp"), "RTE exception:3");
}

TEST_F(Causes, AFaultThatChangesNoAnswerIsAWarningWithAShrunkInput) {
  write_sum("past.c", "long long sum = 0; static volatile int b[3];", "b[n < 3 ? n : 3];");
  EXPECT_EQ(found_in("past.c"), "AC undefined-behaviour:6");
  EXPECT_EQ(query("clove stress list.shape past.c --cases 300", ".causes[0].input"), "3\n1 1 1\n");
  EXPECT_TRUE(says(sh("clove stress list.shape past.c --cases 300"), 0,
                   "warning: undefined-behaviour\n  past.c:6: b["));
  EXPECT_EQ(found_in("past.c --no-causes"), "AC");

  write_sum("unset.c", "long long sum = 0; volatile int seen[9];", "sum += seen[4] == 16843009;");
  EXPECT_EQ(found_in("unset.c"), "AC uninitialised:3");
  write_sum("heap.c", "long long sum = 0; void* malloc(size_t); volatile char* seen = malloc(99);",
            "sum += seen[90] == 1;");
  EXPECT_EQ(found_in("heap.c"), "AC uninitialised:null");
  EXPECT_EQ(found_in("sum.c"), "AC");
}

TEST_F(Causes, WithoutASanitizerCloveSaysSoAndGoesOn) {
  write_script("plain-cc", R"(case "$*" in *-fsanitize=*)
    echo "ld: cannot find -lasan" >&2; exit 1; esac; exec gcc "$@")");
  write_sum("a.c", "int sum = 0;");
  EXPECT_TRUE(says(sh("CC=$PWD/plain-cc clove stress list.shape a.c --reference sum.c"), 1,
                   "No sanitizer ran"));
  EXPECT_TRUE(
      says(sh("CC=$PWD/plain-cc clove stress list.shape sum.c --cases 9"), 0, "No sanitizer ran"));
}

TEST_F(Causes, ABuildThatHangsIsAbandonedWhenTheTimeIsUp) {
  write_script("slow-cc", R"(case "$*" in *-fsanitize=*) sleep 999; esac; exec gcc "$@")");
  EXPECT_TRUE(says(sh("CC=$PWD/slow-cc clove stress list.shape sum.c --seconds 1"), 0,
                   "was not ready within --seconds"));
}

TEST_F(Causes, TestsThatPassAloneShowLeftoverState) {
  write("many.shape", "t in 1..9\nrepeat t { x in 1..9 }\n");
  const auto write_tests = [this](const char* name, const char* step) {
    write_c(name, fmt::format(R"(int t, x, y = 0; scanf("%d", &t);
        for (int i = 1; i <= t; ++i) scanf("%d", &x), printf("Case #%d: %d\n", i, {});)",
                              step));
  };
  write_tests("reset.c", "y = x");
  write_tests("kept.c", "y += x");
  EXPECT_EQ(found("many.shape kept.c --reference reset.c"), "WA leftover-state:null");
  EXPECT_EQ(found("many.shape kept.c"), "AC leftover-state:null");
  EXPECT_EQ(query("clove stress many.shape kept.c --cases 300", ".causes[0].input"), "2\n1\n1\n");
  EXPECT_EQ(found("many.shape reset.c"), "AC");
  write("queries.shape", "q in 1..9\nrepeat q { x in 1..9 }\n");
  EXPECT_EQ(found("queries.shape kept.c"), "AC");
  // The other way round the items are not separate tests, though each passes alone.
  EXPECT_EQ(found("many.shape reset.c --reference kept.c"), "WA");
}

TEST_F(Causes, AListThatAddsUpByChanceHoldsNoTests) {
  write("many.shape", "t in 1..9\nrepeat t { x in 1..9 }\n");
  write_script("sorted", "tail -n +2 | sort");
  write_script("unique", "tail -n +2 | sort -u");
  EXPECT_EQ(found("many.shape unique --reference sorted"), "WA");
}

TEST_F(Causes, ANearMissNamesTheOptionThatAcceptsIt) {
  write_script("right", "echo Yes 0.3333333 1000000000");
  const auto advice = [this](const std::string& output) {
    write_script("a", "echo " + output);
    return query("clove stress list.shape a --reference right",
                 R"(.causes[] | .kind, " ", .message)");
  };
  EXPECT_TRUE(contains(advice("YES 0.3333333 1000000000"), "give --ignore-case"));
  EXPECT_TRUE(contains(advice("Yes 0.333333 1000000000"), "give --tolerance 1e-6"));
  EXPECT_TRUE(contains(advice("Yes0.3333333 1000000000"), "output-format"));
  EXPECT_TRUE(contains(advice("0.3333333 1000000000 Yes"), "several-answers"));
  EXPECT_EQ(advice("Yes 0.3333333 1000000001"), "");
  EXPECT_EQ(advice("Yes 0.34 1000000000"), "");
}

TEST_F(Causes, AnotherComparisonIsNamedOnlyForAnswersOfItsForm) {
  const auto advice = [this](const std::string& answer, const std::string& output,
                             const std::string& options = "") {
    write_script("right", fmt::format("printf '{}'", answer));
    write_script("a", fmt::format("printf '{}'", output));
    return query("clove stress list.shape a --reference right " + options, ".causes[].message");
  };
  EXPECT_TRUE(contains(advice("1 2\n3\n", "2 1\n3\n"), "--compare any-order"));
  EXPECT_TRUE(contains(advice("YES\n1 4\n", "YES\n2 3\n"), "--compare yes-no"));
  EXPECT_TRUE(contains(advice("5\n1 4\n", "5\n2 3\n"), "--compare first-line"));
  EXPECT_TRUE(contains(advice("1 2\n", "1\n2\n", "--compare lines"), "--compare tokens"));
  EXPECT_EQ(advice("5\n6\n", "5\n7\n"), "");
}

TEST_F(Causes, AnAnswerInAFileCountsOnlyIfItIsRight) {
  const std::string files =
      R"(freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);)";
  write_sum("a.c", files + "long long sum = 0;");
  EXPECT_EQ(
      query("clove stress list.shape a.c --reference sum.c",
            R"(.causes[] | .kind, ": ", .message)"),
      "output-file: the right answer goes to the file output.txt; give --input-file input.txt "
      "--output-file output.txt");
  write_sum("b.c", files + "long long sum = 7;");
  EXPECT_EQ(found_in("b.c"), "WA");
}

std::string unset_in(std::string_view source) {
  std::string names;
  for (const stress::UnsetVariable& variable : stress::unset_variables_in(source))
    names += fmt::format("{}{} ", variable.name, variable.line);
  return names;
}

TEST(UnsetVariables, AreTheLocalsWithoutAValue) {
  EXPECT_EQ(unset_in("int g; main() { int a, b = f(1, x), *c, d[2][n] = {{1}, {2}},\ne[9]; }"),
            "a1 c1 e2 ");
  EXPECT_EQ(
      unset_in("struct S { int m; void f() { std::array<int, 3> a; } }; namespace n { int g; }"),
      "a1 ");
  EXPECT_EQ(unset_in("f() { struct P { int x; }; for (;;) { unsigned long long u; } }"), "u1 ");
}

TEST(UnsetVariables, AreNotWhatOnlyLooksLikeADeclaration) {
  EXPECT_EQ(unset_in(R"source(#define read cin >>
    #define ll long long
    f() {
      static int s; return x; goto end; cout << x; cin >> y; std::cout; read n; int& r = x;
      /* ; int c; */ puts("; int d; \" ; int e;"); x = ';' + 1'000; // ; int f;
      puts(R"(" ; int g;)"); for (int i = 0; i * i < n; ++i) h(i);
      ll real;
    })source"),
            "real7 ");
}

std::string read_from(std::string_view errors, const char* source) {
  const std::optional<stress::Cause> cause = stress::cause_in(errors, source);
  if (!cause) return "nothing";
  return fmt::format("{} {} {}", cause->kind, cause->line.value_or(0), cause->message);
}

TEST(CrashReports, AreReadInOtherLanguagesToo) {
  EXPECT_EQ(
      read_from("thread 'main' panicked at a.rs:4:5:\nattempt to add with overflow\n", "a.rs"),
      "overflow 4 attempt to add with overflow");
  EXPECT_EQ(read_from("thread 'main' panicked at 'no', ./a.rs:2:5\n", "a.rs"), "exception 2 no");
  EXPECT_EQ(read_from("panic: runtime error: index out of range [5]\n\ngoroutine 1 [running]:\n"
                      "main.main()\n\t/x/data.go:3 +0x1\n\t/x/a.go:8 +0x1d\n",
                      "a.go"),
            "exception 8 runtime error: index out of range [5]");
  EXPECT_EQ(read_from("/x/a.js:3\nx.y;\n  ^\n\nTypeError: no y\n    at f (/x/a.js:3:3)\n", "a.js"),
            "exception 3 TypeError: no y");
  EXPECT_EQ(read_from("debugging a.c:7: overflow\n", "a.c"), "nothing");
}

}  // namespace
}  // namespace clove::test
