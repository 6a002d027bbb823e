// Tables that invite a wrong reading. Each is read rightly, or read with a note, or refused.
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

#include "allocation/clubs.hpp"
#include "support/shell.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// The clubs as "name=units", and then the notes; or the error. In `table`, "/" ends a line.
std::string outcome(std::string_view table, const allocation::Hints& hints = {}) {
  try {
    const allocation::Clubs clubs = read_clubs("t", text::replaced(table, "/", "\n"), hints);
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < clubs.names.size(); ++i) {
      parts.push_back(fmt::format("{}={}", clubs.names[i], clubs.contributions[i]));
    }
    for (const std::string& note : clubs.notes) parts.push_back(fmt::format("[{}]", note));
    return fmt::to_string(fmt::join(parts, " "));
  } catch (const text::Error& error) {
    return error.what();
  }
}

TEST(Misreading, OneUnitThroughoutAColumnIsNoObstacle) {
  for (const std::string_view form :
       {"${}", "{} €", "{}\u00A0€", "£ {}", "R$ {}", "{}%", "{}\u202F%", "{} points", "{}元",
        "EUR {}", "Rs.{}", "¥{}.00", "{} kr."}) {
    for (const std::string_view table :
         {"Club,Members,Contribution ($)/Chess,5,A/Go,50,B", "Chess,A/Go,B", "Chess;A/Go;B",
          "Club\tPaid/Chess\tA/Go\tB"}) {
      const std::string filled =
          text::replaced(text::replaced(table, "B", text::replaced(form, "{}", "12")), "A",
                         text::replaced(form, "{}", "480"));
      EXPECT_EQ(outcome(filled), "Chess=480 Go=12") << filled;
    }
  }
  EXPECT_EQ(outcome("a;EUR 1,50/b;EUR 2,25/c;0"), "a=150 b=225 c=0");
  EXPECT_EQ(outcome("a,$.5/b,$.25/c,\"$1,000\""), "a=50 b=25 c=100000");
}

TEST(Misreading, ANumberInANameIsNoAmount) {
  EXPECT_EQ(outcome("Team 1,48/Team 2,12"), "Team 1=48 Team 2=12");
  EXPECT_EQ(outcome("1班,48/2班,12"), "1班=48 2班=12");
  EXPECT_EQ(outcome("Team name,Size/A1,48/A2,12"), "A1=48 A2=12");
  EXPECT_EQ(outcome("Club,Point of contact,Size/Chess,Al,48"), "Chess=48");
}

TEST(Misreading, AColumnThatCannotBeReadIsNotPassedOver) {
  const std::vector<std::array<std::string_view, 2>> cases{
      {"$480/Go,50,€12", R"(row 3, column 3: expected the unit "$", as in row 2, found "€12")"},
      {"$480/Go,50,12", "a unit must be in every row or in none"},
      {"-$480/Go,50,-$12", R"(expected a contribution, found "-$480")"},
      {"$-480/Go,50,$12", "expected a contribution of 0 or more"},
      {"(480)/Go,50,(12)", "expected a contribution"},
      {"<480/Go,50,<12", "expected a contribution"},
      {"1½/Go,50,2½", "expected a contribution"},
      {"10-20/Go,50,20-30", "expected a contribution"},
      {"tbd/Go,50,tbd", "expected a contribution"},
      {"/Go,50,", "found an empty cell"}};
  for (const auto& [rest, message] : cases) {
    EXPECT_TRUE(
        contains(outcome(fmt::format("Club,Members,Total votes/Chess,5,{}", rest)), message));
  }
}

TEST(Misreading, ASerialNumberIsNeverTakenUnasked) {
  for (const char* rest : {"88%/2,Go,12%", "1 pt/2,Go,5 pts", "Rs480/2,Go,Rs12"}) {
    EXPECT_EQ(outcome(fmt::format("ID,Club,Share/1,Chess,{}", rest)),
              R"(t: the contributions could be in column 1 ("ID") or column 3 ("Share"); )"
              "choose with --value-column");
  }
  EXPECT_EQ(outcome("ID,Club,Share/1,Chess,88%/2,Go,12%", {.value_column = "share"}),
            "Chess=88 Go=12");
  EXPECT_EQ(outcome("No.,Club,Level/1,Chess,high/2,Go,low"),
            "t: no column of contributions was found; choose with --value-column");
  EXPECT_TRUE(contains(outcome("1,88%/2,12%"), "could be in column 1"));
}

TEST(Misreading, AHeaderWithANumberIsAHeaderOrGetsANote) {
  for (const char* top : {"Club name,2025", "Name of the team,1999", "Autumn fair/Club,2025"}) {
    const std::string read = outcome(fmt::format("{}/Chess,48/Go,12", top));
    EXPECT_TRUE(read.starts_with("Chess=48 Go=12 [") && read.ends_with("is taken for a header]"))
        << read;
  }
  for (const char* top : {"Verein,2025", "Club,1"}) {
    const std::string table = fmt::format("{}/Chess,48/Go,12", top);
    EXPECT_TRUE(contains(outcome(table), "counts as a club; if it is a header"));
    EXPECT_TRUE(outcome(table, {.name_column = std::string(top, std::strchr(top, ','))})
                    .starts_with("Chess=48 Go=12 ["));
  }
  EXPECT_EQ(outcome("Chess club,2025/Go club,1990"), "Chess club=2025 Go club=1990");
}

TEST(Misreading, SummariesWinNoSlots) {
  const std::vector<std::pair<std::string_view, int>> cases{
      {"a,3/b,4/Total,7/Average,3.5", 2},
      {"a,3/b,4/Mean,#REF!/Average score,3.5/Max,4/Count,2", 4},
      {"Total,7/a,3/b,4", 1},
      {"Total votes,7/a,3/b,4", 1},
      {"a,3/Subtotal,3/b,4/Sub-total,4/Grand total:,7", 3},
      {"a,3/Total sport,3/b,4/Total arts,4/Total of both,7", 3},
      {"a,3/b,4/Total,6", 1},
      {"a,3/b,4/,7,Total", 1},
      {"a,3/b,4/合计：,7/平均,3.5", 2}};
  for (const auto& [rows, left_out] : cases) {
    const std::string read = outcome(fmt::format("Club,Points,Notes/{}", rows));
    EXPECT_TRUE(read.starts_with("a=3 b=4 [")) << read;
    EXPECT_EQ(std::ranges::count(text::words_of(read), "out]"), left_out) << read;
  }
  EXPECT_EQ(
      outcome("a,3/Total War,5/b,1"),
      R"(a=3 Total War=5 b=1 [row 2 ("Total War") counts as a club; delete it if it is a summary])");
  EXPECT_EQ(outcome("Club,Points,Level/Max Planck,3,average/b,1,mean"), "Max Planck=3 b=1");
  EXPECT_TRUE(contains(outcome("Total,3"), "no clubs"));
}

TEST(Misreading, ANumberThatACommaMayHaveSplitIsPointedOut) {
  EXPECT_EQ(outcome("Club,Votes,Notes/A,1,234/B,987"),
            R"(A=1 B=987 [row 2 is read as "1"; if "1,234" is one number, put it in quotes])");
  for (const char* table : {"Club,Votes,Notes/A,1,234/B,2,500", "Club,Votes,Room/A,7,hall/B,1,5",
                            "Club,Votes,Notes/A,$1,234.50/B,$987", "Club,Votes/A,1,234 €/B,987 €",
                            "Club,Members,Votes,Notes/A,1,234,50/B,5,7"}) {
    EXPECT_TRUE(contains(outcome(table), "put it in quotes")) << table;
  }
  EXPECT_EQ(outcome("Club,Votes,Members/A,1,234/B,2,500"), "A=1 B=2");
  EXPECT_EQ(outcome("Club,Votes,Notes/A,1,2nd year/B,2"), "A=1 B=2");
}

TEST(Misreading, TheRowWithTooManyDecimalsIsNamed) {
  EXPECT_EQ(outcome("Club,Points/A,1200/B,33.333333333333336"),
            R"(t:3:2: row 3, column 2: "33.333333333333336" has 15 decimals, and with as many, )"
            R"("1200" in row 2 needs more than 18 digits; round to fewer decimals)");
  EXPECT_EQ(outcome("a,0.5/b,10000000000000000000"),
            R"(t:2:2: row 2, column 2: "10000000000000000000" needs more than 18 digits)");
}

TEST(Misreading, EveryEncodingIsReadToItsLastLetter) {
  EXPECT_EQ(outcome("2,Ho\xE0n", {.encoding = "WINDOWS-1258"}), "Hoàn=2");
  EXPECT_EQ(outcome("2,\xE0\xE1", {.encoding = "windows-1255"}), "\u05D0\u05D1=2");
  EXPECT_EQ(outcome("Caf\xE9,\x80"
                    "5",
                    {.encoding = "windows-1252"}),
            "Café=5");
  EXPECT_EQ(outcome("a,1/2,\xCE\xA7\xC6", {.encoding = "GBK"}),
            "t: line 2 is not GBK text; name its encoding with --encoding");
}

}  // namespace
}  // namespace clove::test
