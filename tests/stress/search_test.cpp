// Each strategy against a bug of its kind, and what a search says when it finds nothing.
#include "stress/search.hpp"

#include "load/open_problem.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

#ifdef CLOVE_SANITIZED
constexpr int search_seeds = 1;
#else
constexpr int search_seeds = 5;
#endif

class Search : public Judging {
 protected:
  // Writes right.c, which runs `common` and prints `answer`, and wrong.c, which adds 1 if `bug`.
  void write_pair(std::string_view shape, std::string_view common, std::string_view answer,
                  std::string_view bug) const {
    write("in.shape", shape);
    for (const auto& [name, error] :
         {std::pair{"right.c", std::string_view("0")}, {"wrong.c", bug}}) {
      write_c(
          name,
          fmt::format(R"({} printf("%lld\n", (long long)({}) + !!({}));)", common, answer, error),
          "long long a[200000]; char s[999];");
    }
  }

  static std::string stress(std::string_view solution, std::string_view options) {
    return fmt::format("clove stress in.shape {} --reference right.c --no-causes {}", solution,
                       options);
  }

  void expect_found(int cases) const {
    for (int seed = 1; seed <= search_seeds; ++seed) {
      EXPECT_EQ(
          query(stress("wrong.c", fmt::format("--seed {} --cases {}", seed, cases)), ".verdict"),
          "WA")
          << "seed " << seed;
    }
  }

  // Without the shrinking, which takes long on a large failure.
  [[nodiscard]] bool is_found_by_the_search_alone() const {
    judge::Problem problem = load::open_problem(path("in.shape"), load::Purpose::search, {}, 1, {});
    problem.oracle.reference = building::build(path("right.c"), {});
    return stress::search(problem, problem.builder.build(path("wrong.c"), {}),
                          {.cases = 1000, .seconds = {}}, {})
        .failure.has_value();
  }

  static constexpr const char* reads_n = R"(long long n; scanf("%lld", &n);)";
  static constexpr const char* reads_three =
      R"(long long x, y, z; scanf("%lld %lld %lld", &x, &y, &z);)";
  static constexpr const char* reads_list = R"(int n; long long sum = 0; scanf("%d", &n);
      for (int i = 0; i < n; ++i) scanf("%lld", a + i), sum += a[i];)";
};

TEST_F(Search, RunsEveryInputOnceAndSaysSo) {
  write_pair("n in 1..1000", reads_n, "n", "n * n % 1009 == 713 && n > 600");
  EXPECT_EQ(query(stress("wrong.c", "--cases 1000"), ".input, .exhaustive"), "799\nfalse");
  EXPECT_TRUE(says(sh(stress("right.c", "--cases 99999")), 0, "all 1,000 inputs checked"));
  EXPECT_EQ(query(stress("right.c", "--cases 999"), ".cases, .exhaustive"), "999false");

  write("in.shape", "n in 1..3\na[n] in -1..1\nrequire sum(a) != 1\n");
  write_script("logs", fmt::format("xargs >>'{}'", path("log").string()));
  EXPECT_EQ(query("clove stress in.shape logs --no-causes --cases 999", ".cases, .exhaustive"),
            "30true");
  EXPECT_EQ(must("sort -u log | wc -l"), "30\n");
}

TEST_F(Search, IsNotExhaustiveAfterASkippedCase) {
  write_pair("n in 1..20", reads_n, "n", "0");
  write_c("right.c", fmt::format(R"({} while (n == 13); printf("%lld\n", n);)", reads_n));
  EXPECT_EQ(
      query(stress("wrong.c", "--cases 99 --time-limit 0.1"), ".cases, .skipped, .exhaustive"),
      "191false");
}

TEST_F(Search, SpellsTheWordsOfTheSource) {
  write_pair("s[1..200] in \"A-Z\"", R"(scanf("%s", s);)", "strlen(s)", R"(strstr(s, "WUBWUB"))");
  expect_found(3000);
}

TEST_F(Search, UsesTheNumbersOfTheSource) {
  write_pair("x in 1..1e9, y in 1..1e9, z in 1..1e9", reads_three, "x + y", "y - 1 == 86028121");
  expect_found(3000);
}

TEST_F(Search, BisectsToAThreshold) {
  write_pair("n in 1..1e15", reads_n, "n / 7919 / 104729 >= 54321", "n == 7919LL * 104729 * 54321");
  expect_found(20'000);
}

TEST_F(Search, TriesLargeCubes) {
  write_pair("n in 1..1e18",
             fmt::format("{} long long r = 0; for (int b = 19; b >= 0; --b) {{ long long t = r | 1 "
                         "<< b; if (t * t * t <= n) r = t; }}",
                         reads_n),
             "n % 2", "r * r * r == n && r > 3000 && r % 2 && r % 5");
  expect_found(3000);
}

TEST_F(Search, TriesValuesThatFollowFromOthers) {
  write_pair("x in 1..1e9, y in 1..1e9, z in 1..1e9", reads_three, "1",
             "y * y == 4 * x * z && y > 1 << 20 && x != z");
  expect_found(30'000);
}

TEST_F(Search, OverflowsACountOfPairsEarly) {
  write_pair("n in 1..1e5, k in 1..100\na[n] in 1..1e9",
             R"(int n, k; long long pairs = 0; scanf("%d %d", &n, &k);
      for (int x; n-- && scanf("%d", &x); ++a[x % k]) pairs += a[(k - x % k) % k];)",
             "1", "pairs > 4e9");
  EXPECT_TRUE(is_found_by_the_search_alone());
}

TEST_F(Search, PutsOneHugeTestAmongMany) {
  write_pair("t in 1..1000\nrepeat t {\nn in 1..2e4\na[n] in 1..9\n}\nrequire sum(n) <= 2e4",
             R"(int t, n, most = 0; scanf("%d", &t);
      for (int i = 0; i < t; ++i) { scanf("%d", &n); if (n > most) most = n; while (n--) scanf("%*d"); })",
             "1", "t >= 500 && most >= 10000");
  EXPECT_TRUE(is_found_by_the_search_alone());
}

TEST_F(Search, FillsOneBucketOfAHashTable) {
  write_pair("n in 1..2e4\na[n] in 1..1e9",
             fmt::format(R"({} int same = 0; long long last = 0;
      for (int i = 0; i < n; ++i) same += a[i] != a[0] && a[i] % (20000 + 753) == a[0] % (20000 + 753) && a[i] > last, last = a[i];)",
                         reads_list),
             "1", "same > 15000");
  EXPECT_TRUE(is_found_by_the_search_alone());
}

TEST_F(Search, SaysHowManyDrawsAConditionDropped) {
  write_pair("x in 1..999, y in 1..999, z in 1..999\nrequire (x * y + z * z) % 97 == x % 89",
             reads_three, "x", "0");
  EXPECT_TRUE(says(sh(stress("wrong.c", "--cases 50")), 0, "draws that broke a `require`"));
}

TEST_F(Search, DropsGuessedInputsOnWhichTheReferenceCrashes) {
  write_pair("", fmt::format("{} assert(n % 2);", reads_n), "n", "0");
  write_test("1", "7\n", "7\n");
  EXPECT_EQ(query("clove stress tests wrong.c --reference right.c --no-causes --cases 30",
                  ".verdict, .dropped > 0, .exhaustive"),
            "ACtruefalse");
}

TEST_F(Search, RunsSomePassesAgainFromAnOrdinaryStart) {
  write_pair("n in 1..1e9", R"(static char all[1 << 20]; int is_served = 0;
      size_t size = fread(all, 1, sizeof all - 1, fopen("/proc/self/environ", "r"));
      for (size_t at = 0; at < size; ++at) is_served |= !strncmp(all + at, "CLOVE_SERVER", 12);)",
             "1", "!is_served");
  EXPECT_EQ(query(stress("wrong.c", "--cases 5000"), ".verdict, .repeats"), "WAtrue");
}

TEST_F(Search, KeepsToASize) {
  write_pair("n in 1..2e5\na[n] in 1..9", reads_list, "sum", "n > 100");
  EXPECT_EQ(query(stress("wrong.c", "--size small --cases 2000"), ".verdict"), "AC");
  write_pair("n in 1..2000\na[n] in 1..9", reads_list, "sum", "n < 2000");
  EXPECT_EQ(query(stress("wrong.c", "--size max --cases 20"), ".verdict, .cases"), "AC20");
  EXPECT_TRUE(says(sh("clove stress /bin/echo right.c --size max"), 2, "--size needs a shape"));
}

TEST_F(Search, ThePrintedCommandRepeatsTheFindWithAnyJobs) {
  write_pair("n in 1..50\na[n] in 1..1e9", reads_list, "sum % 5", "n > 2 && sum * 31 % 211 == 70");
  const auto without_time = [this](const std::string& command) {
    return sh(command + " | sed 's/([0-9.]* s)//'").out;
  };
  const std::string report = without_time(stress("wrong.c", "--jobs 1 --cases 99999"));
  ASSERT_TRUE(contains(report, "WA after"));
  const std::string again = sh("sed -n 's/^To find it again: //p' | tr -d '\\n'", report).out;
  for (const int jobs : {2, 7})
    EXPECT_EQ(without_time(fmt::format("{} --no-causes --jobs {}", again, jobs)), report);
}

TEST_F(Search, DropsWhatTheValidatorRefuses) {
  write_pair("n in 1..40", reads_n, "n", "n % 2");
  write_c("even.c", fmt::format("{} return n % 2;", reads_n));
  EXPECT_EQ(query(stress("wrong.c", "--validator even.c --cases 99"),
                  ".verdict, .cases, .dropped, .exhaustive"),
            "AC2020true");
  EXPECT_TRUE(says(sh(stress("wrong.c", "--validator even.c --cases 99")), 0,
                   "Dropped 20 inputs that the validator refused"));
  write_script("none", "echo too odd; exit 1");
  const Result refused = sh(stress("wrong.c", "--validator none --cases 99"));
  EXPECT_TRUE(says(refused, 2, "nothing was checked: 40 of 40 inputs were dropped"));
  EXPECT_TRUE(says(refused, 2, "too odd"));
}

TEST_F(Search, RefusesAReferenceThatAnswersInAFile) {
  write_pair("n in 1..1e9", R"(freopen("x.out", "w", stdout);)", "1", "1");
  EXPECT_TRUE(says(sh(stress("wrong.c", "--cases 9999")), 2, "give --output-file x.out"));
  EXPECT_EQ(query(stress("wrong.c", "--output-file x.out"), ".verdict"), "WA");
}

TEST_F(Search, StartsFromTheTestsOfAFolder) {
  write_pair("x in 1..1e9, y in 1..1e9, z in 1..1e9", reads_three, "x",
             "x * 7 % 1000003 == 1 && y > z");
  must("mv in.shape tests/input.shape");
  write_test("1", "714288 5 5\n", "714288\n");
  const std::string command = "clove stress tests wrong.c --no-causes --cases 2000";
  EXPECT_EQ(query(command + " --reference right.c", ".verdict"), "WA");

  write_test("2", "1 1 1\n", "2\n");
  EXPECT_TRUE(
      says(sh(command + " --reference right.c"), 2, "the reference right.c fails the test 2"));
  EXPECT_TRUE(says(sh(command), 1, "on the test 2"));
}

TEST_F(Search, GivesMoreTimeToAReferenceThatIsAlwaysSlow) {
  write_pair("n in 1..3", reads_n, "n", "0");
  write_c(
      "right.c",
      fmt::format(
          R"({} long end = clock() + CLOCKS_PER_SEC / 5; while (clock() < end); printf("%lld\n", n);)",
          reads_n));
  const Result result = sh(stress("wrong.c", "--cases 9 --time-limit 0.1"));
  EXPECT_TRUE(says(result, 0, "all 3 inputs checked"));
  EXPECT_TRUE(says(result, 0, "slow on every input"));
}

TEST_F(Search, RunsTheSolutionAloneOnWhatIsTooLongForTheReference) {
  write_pair("n in 1..3000\na[n] in 1..9", fmt::format("{} assert(n < 2990);", reads_list), "sum",
             "0");
  write_c("right.c", fmt::format(R"({} while (n > 200); printf("%lld\n", sum);)", reads_list),
          "long long a[3000];");
  const Result result = sh(stress("wrong.c", "--time-limit 0.1 --cases 99999 --jobs 1"));
  EXPECT_TRUE(says(result, 1, "RTE after"));
  EXPECT_TRUE(says(result, 1, "The reference was not run"));
}

TEST_F(Search, AReferenceTalksToTheInteractor) {
  write("in.shape", "n in 1..99");
  write_script("ask", R"(cat "$1"; read reply; echo "$reply" >"$2")");
  write_script("same", R"(cmp -s "$2" "$3")");
  write_script("right", "read n; echo $n");
  write_script("wrong", "read n; echo $((n % 64))");
  EXPECT_EQ(query("clove stress in.shape wrong --reference right --interactor ask --checker same "
                  "--no-causes",
                  ".input, .expected"),
            "64\n64\n");
}

}  // namespace
}  // namespace clove::test
