#include "allocation/clubs.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

// "name=units ...", with the number of decimals; or the error.
std::string reading_of(std::string_view bytes, const allocation::Hints& hints = {}) {
  try {
    const allocation::Clubs clubs = allocation::read_clubs("t", bytes, hints);
    std::string text;
    for (std::size_t i = 0; i < clubs.names.size(); ++i)
      text += fmt::format("{}={} ", clubs.names[i], clubs.contributions[i]);
    return fmt::format("{}e{}", text, clubs.decimals);
  } catch (const text::Error& error) {
    return error.what();
  }
}

TEST(Table, ReadsTheSameHoweverItIsLaidOut) {
  for (const char* bytes :
       {"Chess,2\nGo club,10", "Chess;2\r\nGo club;10\r\n", "Chess\t2\rGo club\t10\r",
        "2,Chess\n10,Go club\n", "\uFEFFCLUB,Points\n\"Chess\",\"2\"\n\"Go club\",10\n",
        "Verein;Beitrag\nChess;2,00\nGo club;+10\n",
        "Allocation 2026,\n\nname,score\n,\n  Chess , 2 \n\n\u00A0Go club\u3000,10\n,,\n",
        "Allocation,2026\nlist,votes\nChess,2\nGo club,10\n", "Autumn fair\nChess,2\nGo club,10\n",
        "club,2026\nChess,2\nGo club,10\n", "sep=|\nChess|2\nGo club|10\n\x1a",
        "No.,Contact name,Club,Members,Total votes\n1,Al,Chess,30,2\n2,Bo,Go club,9,10\n",
        ",Chess,2,late\n,Go club,10\n", "club,votes\nChess,2\nGo club,10\nGrand Total:,12\n"}) {
    EXPECT_EQ(reading_of(bytes), "Chess=2 Go club=10 e0") << bytes;
  }
  EXPECT_EQ(reading_of("\"A, \"\"B\"\"\nC\",1\nD; E,2\n"), "A, \"B\"\nC=1 D; E=2 e0");
  EXPECT_EQ(reading_of("The \"A\" team\t1\n"), "The \"A\" team=1 e0");
  EXPECT_EQ(reading_of("club,votes\n1984,3\n42,4\n"), "1984=3 42=4 e0");
  EXPECT_EQ(reading_of("A,1\nTotal War,5\n"), "A=1 Total War=5 e0");
}

TEST(Table, ReadsDecimalsAndThousandsExactly) {
  EXPECT_EQ(reading_of("a,0.1\nb,.25\nc,0"), "a=10 b=25 c=0 e2");
  EXPECT_EQ(reading_of("a;1.234,5\nb;1.000"), "a=12345 b=10000 e1");
  EXPECT_EQ(reading_of("a,\"1,234,567\"\nb,\"1,234\"\nc,\"12,34,567\""),
            "a=1234567 b=1234 c=1234567 e0");
  EXPECT_EQ(reading_of("a;1 234\nb;1\u202F000\nc;1'000"), "a=1234 b=1000 c=1000 e0");
  EXPECT_EQ(reading_of("a;4,8E+01\nb;25e-2\nc;\uFF14\uFF18"), "a=4800 b=25 c=4800 e2");
  EXPECT_EQ(reading_of("a;0,125\nb;1,234"), "a=125 b=1234 e3");
  EXPECT_EQ(reading_of("a;1,234", {.decimal_mark = '.'}), "a=1234 e0");
  EXPECT_EQ(reading_of("a;1,234", {.decimal_mark = ','}), "a=1234 e3");
  EXPECT_EQ(reading_of("a,999999999999999999\nb,1000000000000000000"),
            "a=999999999999999999 b=1000000000000000000 e0");
}

TEST(Table, TakesColumnsByHeaderNumberOrLetter) {
  for (const char* choice : {"Y", "3", "c"}) {
    EXPECT_EQ(reading_of("who,x,y,z\nA,1,2,B", {.name_column = "z", .value_column = choice}),
              "B=2 e0");
  }
  EXPECT_EQ(reading_of("a,1", {.value_column = "9"}),
            R"(t: --value-column: "9" is none of column 1 ("a") or column 2 ("1"))");
}

TEST(Table, SaysWhatIsWrongAndWhere) {
  const std::vector<std::array<std::string, 2>> cases{
      {"club,votes\n\na,1\nb,\n",
       "t:4:2: row 4, column 2: expected a contribution, found an empty cell"},
      {"club,votes\na,many\n", "t:2:2: row 2, column 2: expected a contribution, found \"many\""},
      {"a,4x\nb,1\n",
       "t:1:2: row 1, column 2: expected a contribution, found \"4x\"; a unit must be in every row "
       "or in none"},
      {"a,1\nb,-2\n", "t:2:2: row 2, column 2: expected a contribution of 0 or more, found \"-2\""},
      {"a,0\nb,0.0\n",
       "t:1:2: row 1, column 2: all contributions are 0, so no club can win a slot"},
      {"a,1\nb,1\n,2\n", "t:3:1: row 3, column 1: expected a name, found an empty cell"},
      {"a;1.5\nb;2,5\n",
       "t:2:2: row 2, column 2: expected a number with a decimal point, found \"2,5\""},
      {"a;7\nb;1,234\n",
       "t:2:2: row 2, column 2: \"1,234\" could have decimals or a thousands separator; say which "
       "mark is the decimal one with --decimal point or --decimal comma"},
      {"club,votes\na,1,234\n",
       "t:2:2: row 2, column 2: this row has too many cells; if \"1,234\" is one number, put it in "
       "quotes"},
      {"a,0.5\nb,999999999999999999",
       "t:1:2: row 1, column 2: \"0.5\" has 1 decimal, and with as many, \"999999999999999999\" in "
       "row 2 needs more than 18 digits; round to fewer decimals"},
      {"1,\"a\n2,b\n",
       "t:1:2: row 1, column 2: a quote is not closed, or text follows the closing one"},
      {"club,score,votes\na,1,2\n",
       R"(t: the contributions could be in column 2 ("score") or column 3 ("votes"); choose with --value-column)"},
      {"a,b,1\n",
       R"(t: the names could be in column 1 ("a") or column 2 ("b"); choose with --name-column)"},
      {"PK\3\4", "t: this is a spreadsheet workbook (.xlsx, .xls or .ods); save it as CSV"},
      {"club,votes\n",
       "t: no clubs: expected rows with a name and a contribution, separated by a comma, a "
       "semicolon or a tab"}};
  for (const auto& [bytes, message] : cases) EXPECT_EQ(reading_of(bytes), message);
}

using Allocate = Judging;

TEST_F(Allocate, GivesSlotsAndStretchesInEachFormat) {
  const std::string columns =
      "Names are from column 1 (\"club\") and contributions from column 2 (\"votes\").\n";
  write("t.csv", "club,votes\n围棋社,4.50\nNone,0\nCafe\u0301,1.5\n");
  EXPECT_EQ(sh("clove allocate t.csv --slots 4"),
            prints("club    contribution  slots  first slot  last slot\n"
                   "围棋社           4.5      3           1          3\n"
                   "None               0      0           -          -\n"
                   "Cafe\u0301             1.5      1           4          4\n\n" +
                   columns));
  EXPECT_EQ(sh("clove allocate t.csv --slots 4 --format csv"),
            (Result{0,
                    "name,contribution,slots,first_slot,last_slot\n围棋社,4.5,3,1,3\nNone,0,0,,"
                    "\nCafe\u0301,1.5,1,4,4\n",
                    columns}));
  EXPECT_EQ(query("clove allocate t.csv --slots 4", ".slots, (.clubs[0] | tojson)"),
            R"(4{"name":"围棋社","contribution":"4.5","slots":3,"first_slot":1,"last_slot":3})");
}

TEST_F(Allocate, JsonAndThePageSayHowTheTableWasRead) {
  write("t.csv", "Members,Club,<b>Amount\n5,Chess,$480\n50,Go,$12\n55,Total,$492\n");
  EXPECT_EQ(query("clove allocate t.csv --slots 2 --html page", "del(.slots, .clubs) | tojson"),
            R"({"name_column":{"number":2,"header":"Club"},)"
            R"("value_column":{"number":3,"header":"<b>Amount"},"unit":"$",)"
            R"("notes":["row 4 (\"Total\") is taken for a summary, and is left out"]})");
  for (const char* part : {"contributions from column 3", "&lt;b&gt;Amount", "is left out"}) {
    EXPECT_TRUE(contains(read("page"), part));
  }
  EXPECT_TRUE(says(sh("clove allocate - --slots 1", "4,Chess"), 0,
                   "Names are from column 2 and contributions from column 1.\n"));
}

TEST_F(Allocate, SaysWhenOnlyTheOrderSettledATie) {
  write("t.csv", "A,6\nB,12\nC,6\n");
  EXPECT_TRUE(says(sh("clove allocate t.csv --slots 2 --format csv"), 0,
                   "A tie was settled by application order alone: A got one slot more than C, with "
                   "the same contribution of 6."));
  EXPECT_TRUE(says(sh("clove allocate t.csv --slots 2"), 0, "application order alone"));
  EXPECT_FALSE(contains(must("clove allocate t.csv --slots 3"), "tie"));
}

TEST_F(Allocate, NotesWhatItAssumedOrLeftOut) {
  const Result result = sh("clove allocate - --slots 1 --format csv --encoding windows-1252",
                           "Caf\xE9,2\ncaf\xE9,1\nTotal,3\n");
  for (const char* note : {"row 3 (\"Total\") is taken for a summary", "repeated in rows 1 and 2"})
    EXPECT_TRUE(contains(result.err, note));
  EXPECT_TRUE(says(result, 0, "Café,2,1"));
  EXPECT_TRUE(says(sh("iconv -t GBK | clove allocate - --slots 1 --encoding gbk", "围棋社,1\n"), 0,
                   "围棋社"));
  EXPECT_TRUE(
      says(sh("iconv -t UTF-16 | clove allocate - --slots 1", "围棋社\t1\r\n"), 0, "围棋社"));
  EXPECT_TRUE(says(sh("clove allocate - --slots 1 --encoding klingon", "a,1"), 2,
                   "does not know the encoding"));
  EXPECT_TRUE(says(sh("clove allocate - --slots 1 --encoding 'GBK; touch x'", "a,1"), 2,
                   "does not know the encoding"));
}

TEST_F(Allocate, AsksAboutALastRowThatIsTheSumOfTheOthers) {
  write("t.csv", "a,1.5\nb,2\nc,3\nInsgesamt,6.5\nAverage,2.2\n");
  const std::string command = "clove allocate t.csv --slots 4";
  EXPECT_EQ(sh(command),
            refuses(R"(t.csv:4:2: row 4, column 2: "Insgesamt" is the sum of the other rows; give )"
                    "--sum-row drop if it is their total, or --sum-row keep if it is a club"));
  EXPECT_EQ(query(command + " --sum-row drop", "[.clubs[].slots] | tojson"), "[1,1,2]");
  EXPECT_EQ(query(command + " --sum-row keep", "[.clubs[].slots] | tojson"), "[0,1,1,2]");
  for (const char* table : {"a,1\nb,2\nc,3\n", "a,1\nb,2\nc,3\nd,7\n"}) {
    write("t.csv", table);
    EXPECT_EQ(must(command), must(command + " --sum-row drop"));
  }
}

TEST_F(Allocate, GuessesNoEncoding) {
  for (const auto& [encoding, line] : {std::pair("CP1251", 2), {"GBK", 2}, {"UTF-16LE", 1}}) {
    const std::string command = fmt::format("iconv -t {} | clove allocate - --slots 1", encoding);
    EXPECT_TRUE(says(sh(command, "Go,1\nШахматы,2\n"), 2,
                     fmt::format("stdin: line {} is not UTF-8 text; save the table as", line)));
    EXPECT_TRUE(says(sh(command + " --encoding " + encoding, "Go,1\nШахматы,2\n"), 0, "Шахматы"));
  }
}

TEST_F(Allocate, NamesStayText) {
  write("t.csv", "club,votes\n\"=1+1,\"\"x\"\"\",3\n<script>&\x1b[2J,2\n");
  EXPECT_TRUE(
      contains(must("clove allocate t.csv --slots 2 --format csv"), "\n\"'=1+1,\"\"x\"\"\",3,"));
  EXPECT_TRUE(contains(must("clove allocate t.csv --slots 2 --html page"), "<script>&\\x1b[2J"));
  EXPECT_TRUE(contains(read("page"), "&lt;script&gt;&amp;\\x1b"));
  EXPECT_FALSE(contains(read("page"), "<script"));
  EXPECT_EQ(query("clove allocate t.csv --slots 2", ".clubs[1].name"), "<script>&\x1b[2J");
  EXPECT_TRUE(says(sh("clove allocate t.csv --slots 2 --html ./t.csv"), 2, "would replace TABLE"));
}

}  // namespace
}  // namespace clove::test
