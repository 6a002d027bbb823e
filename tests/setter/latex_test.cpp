#include "setter/latex.hpp"

#include "support/shell.hpp"

namespace clove::test {
namespace {

class Latex : public Shell {
 protected:
  setter::Statement convert(std::string_view markdown, const std::string& title = "") {
    return setter::statement_of(markdown, title, "folder", path(""),
                                [this](std::string_view warning) { warnings += warning; });
  }

  std::string body(std::string_view markdown) {
    const std::string latex = convert(markdown).latex;
    const std::size_t start = latex.find("\n\n") + 2;
    return latex.substr(start, latex.size() - start - 1);
  }

  std::string warnings;
};

TEST_F(Latex, KeepsFormulasAndEscapesTheRest) {
  const std::pair<const char*, const char*> cases[] = {
      {R"($a_1 * b_2 * \{c\}$ & 5% #1)", R"($a_1 * b_2 * \{c\}$ \& 5\% \#1)"},
      {"$1<=n <= 10^5$, $p≥50%$", R"($1\le n \le 10^5$, $p\ge 50\%$)"},
      {"$$\n\\sum_i a_i \\\\\n- b\n$$", "$$\n\\sum_i a_i \\\\\n- b\n$$"},
      {"$$$x_1$$$ and $ y_1 $", "$x_1$ and $ y_1 $"},
      {R"(costs $5 or $6, \$7 or $x$)", R"(costs \$5 or \$6, \$7 or $x$)"},
      {"`$` and $x_1$ and `$y$`", R"(\texttt{\$} and $x_1$ and \texttt{\$y\$})"},
      {"    $a$ \\section{b}", "\\begin{verbatim}\n$a$ \\section{b}\n\\end{verbatim}"},
      {"1 ≤ n, Åsa", R"x(1 \(\le\) n, Åsa)x"},
      {"≤$n$ 10¹⁸", R"x(\(\le\)$n$ 10\({}^1\)\({}^8\))x"},
      {"`it's` `'|'` *`it's`* it\\'s", R"(\verb|it's| \verb!'|'! \emph{\texttt{it's}} it's)"},
      {"`a≤b`", R"x(\texttt{a\(\le\)b})x"},
      {"```\n\\end{verbatim}\n\n \\input{x}\n```",
       R"(\noindent\texttt{\textbackslash{}end\{verbatim\}}\\
\texttt{~}\\
\texttt{~\textbackslash{}input\{x\}})"},
      {"text\n\na|b\n-|-\n\\*|`c`",
       "text\n\n\\begin{tabular}{ll}\na & b \\\\ \\hline\n{}* & \\texttt{c} \\\\\n\\end{tabular}"},
      {"$x$ CloveFormula0X", "$x$ CloveFormula0X"},
      {"## In $k$\n\n### More\n\n# Out",
       "\\section*{In $k$}\n\n\\subsection*{More}\n\n\\section*{Out}"},
      {"| $|x|$ | b |\n|:-:|--:|\n| - | a\\|*b* |",
       "\\begin{tabular}{cr}\n$|x|$ & b \\\\ \\hline\n- & a\\textbar{}\\emph{b} "
       "\\\\\n\\end{tabular}"},
      {"2. b", "\\begin{enumerate}\\setcounter{enumi}{1}\n\\item b\n\n\\end{enumerate}"},
      {"a<!-- note -->b", "ab"},
  };
  for (const auto& [markdown, latex] : cases) EXPECT_EQ(body(markdown), latex);
  EXPECT_EQ(warnings, "");
  EXPECT_EQ(body("a<b and c>d"), R"(a\textless{}b and c\textgreater{}d)");
  EXPECT_TRUE(contains(warnings, "<b and c>"));
}

TEST_F(Latex, TakesTheTitleFromTheNameTheHeadingOrTheFolder) {
  EXPECT_EQ(convert("Sum\n===\ntext").latex, "\\problemname{Sum}\n\ntext\n");
  EXPECT_EQ(convert("# Sum\ntext", "A & *B*").latex,
            "%% plainproblemname: A & *B*\n\\problemname{A \\& *B*}\n\ntext\n");
  EXPECT_EQ(convert("# A *b*").title, "A b");
  EXPECT_EQ(convert("", "A\n\\input{x} $5$'s").latex,
            "%% plainproblemname: A \\input{x} $5$'s\n"
            "\\problemname{A \\textbackslash{}input\\{x\\} \\$5\\$'s}\n\n\n");
  EXPECT_EQ(convert("").title, "folder");
}

TEST_F(Latex, NoCommentIsPublished) {
  for (const char* markdown : {"<!-- jury -->\n# T\nshown", "<!-- jury --> shown <!-- jury -->",
                               "shown <!-- a -- jury -->", "shown <!-- jury\n\njury -->",
                               "<div>\n<!-- jury -->\nshown</div>", "$5 <!-- jury$ -->shown",
                               "<!--\n```\n-->\nshown\n<!-- jury -->", "[//]: # (jury)\n\nshown",
                               "`<!--` shown <!-- jury -->", "a|b\n-|-\nshown|<!-- jury | jury -->",
                               "<!-- ![jury](gone.png) -->shown"}) {
    const setter::Statement statement = convert(markdown);
    for (const std::string& published : {statement.markdown, statement.latex}) {
      EXPECT_TRUE(contains(published, "shown"));
      EXPECT_FALSE(contains(published, "jury")) << markdown;
    }
  }
  for (const char* code : {"`<!-- a -->`", "```\n<!-- a -->\n```", "    <!-- a", "\\<!-- a -->"})
    EXPECT_EQ(convert(code).markdown, code);
  EXPECT_THROW(convert("shown <!-- jury"), text::Error);
}

TEST_F(Latex, TakesNoImageFromOutsideTheFolder) {
  write("private/solutions.pdf", "secret");
  must("mkdir p; ln -s ../private/solutions.pdf p/link.pdf");
  for (const std::string& url : {std::string("../private/solutions.pdf"), std::string("link.pdf"),
                                 path("private/solutions.pdf").string()})
    EXPECT_THROW(setter::statement_of("![](" + url + ")", "", "", path("p"), {}), text::Error);
}

TEST_F(Latex, TakesImagesAlongOrRefuses) {
  write("art/my tree.PNG", "bytes");
  const setter::Statement statement = convert("![a tree](art/my%20tree.PNG)");
  EXPECT_EQ(statement.images, (os::Files{{"my-tree.png", "bytes"}}));
  EXPECT_TRUE(contains(statement.latex, "]{my-tree.png}"));
  for (const char* bad : {"![](gone.png)", "![](https://example.org/a.png)", "![](a.svg)", "\xE5"})
    EXPECT_THROW(convert(bad), text::Error) << bad;
}

}  // namespace
}  // namespace clove::test
