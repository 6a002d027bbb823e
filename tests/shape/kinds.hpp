// Shapes that between them use every form of the language.
#pragma once

#include <vector>

namespace clove::test {

// A well-known kind of problem, with an input that its statement allows and one that it does not.
struct Kind {
  const char* name;
  const char* shape;
  const char* valid;
  const char* invalid;
  const char* complaint;
  const char* smallest;  // what every input shrinks to
};

inline const std::vector<Kind> kinds{
    {"array", "n in 1..2e5\na[n] in -1e9..1e9", "2\n-5 5\n", "2\n-5\n",
     "2:3: a 2 of 2: expected a space and an integer, found the end of the line", "1\n0\n"},
    {"range_queries", "n in 1..10^5, q in 1..10^5\na[n] in 0..9\nrepeat q { l in 1..n, r in l..n }",
     "2 1\n0 9\n1 2\n", "2 1\n0 9\n2 1\n", "3:3: r: expected 2 to 2, found 1", "1 1\n0\n1 1\n"},
    {"two_kinds_of_query",
     "n in 1..1e5, q in 1..1e5\nrepeat q {\none of {\n\"1\", i in 1..n, x in 1..1e9\n\"2\", l in "
     "1..n, r in l..n\n}\n}",
     "3 2\n1 3 99\n2 1 3\n", "3 1\n2 1 4\n", "2:5: r: expected 1 to 3, found 4", "1 1\n1 1 1\n"},
    {"commands",
     "q in 1..1e5\nrepeat q { one of {\n\"pop\"\n\"push back\", x in 1..9\nx in 0..5\n} }\nrequire "
     "sum(x) <= 5e5",
     "3\npop\npush back 3\n0\n", "1\npush it 3\n",
     "2:6: fixed text: expected \"back\", found \"it\"", "1\npop\n"},
    {"word", "s[1..1e5] in \"a-z0-9\"", "a9z\n", "aB\n",
     "1:2: s: expected one of \"abcdefghijklmnopqrstuvwxyz0123456789\", found \"B\"", "a\n"},
    {"words_of_bounded_total_length",
     "t in 1..1e4\nrepeat t { s[1..2e5] in \"()\" }\nrequire sum(len(s)) <= 2e5", "2\n(\n))\n",
     "1\n\n", "2:1: s: expected a word, found an empty line", "1\n(\n"},
    {"moves", "n in 1..100\nrepeat n { c in \"LR\", steps in 1..9 }", "1\nL 4\n", "1\nLR 4\n",
     "2:1: len(c): expected 1, found more", "1\nL 1\n"},
    {"grid", "h in 1..1e5, w in 1..1e5\nrequire h * w <= 1e5\nrepeat h { row[w] in \".#\" }",
     "2 2\n.#\n##\n", "2 2\n.#\n#\n", "3:1: len(row): expected 2, found 1", "1 1\n.\n"},
    {"matrices",
     "t in 1..1000\nrepeat t {\nn in 1..500, m in 1..500\nrepeat n { a[m] in 0..1 }\n}\nrequire "
     "sum(n*m) <= 250000",
     "1\n2 1\n0\n1\n", "1\n1 1\n2\n", "3:1: a 1 of 1: expected 0 to 1, found 2", "1\n1 1\n0\n"},
    {"intervals", "n in 1..1e5\nrepeat n { l in 0..1e9-1, r in l+1..1e9 }", "1\n4 5\n", "1\n4 4\n",
     "2:3: r: expected 5 to 1000000000, found 4", "1\n0 1\n"},
    {"permutation", "n in 1..2e5\np[n] in 1..n distinct", "3\n2 3 1\n", "3\n2 3 2\n",
     "2:5: p 3 of 3: is a repeat, but they must be distinct", "1\n1\n"},
    {"increasing", "n in 1..1e5\nx[n] in 0..1e9 sorted distinct", "2\n0 7\n", "2\n7 0\n",
     "2:3: x 2 of 2: is less than the one before it, but they must be sorted", "1\n0\n"},
    {"parent_array", "n in 1..2e5\np[i in 2..n] in 1..i-1", "1\n\n", "3\n1 3\n",
     "2:3: p 2 of 2: expected 1 to 2, found 3", "1\n\n"},
    {"dependent_lines", "n in 1..1e5\na[n] in 0..99\nrepeat i in 1..n { b in 0..a[i] }",
     "2\n0 5\n0\n5\n", "2\n0 5\n1\n5\n", "3:1: b: expected 0 to 0, found 1", "1\n0\n0\n"},
    {"weighted_tree", "n in 1..1e5\ncolour[n] in 1..n\ntree n with w in 1..1e9",
     "3\n1 1 3\n3 1 7\n2 3 1\n", "3\n1 1 3\n3 1 7\n1 3 1\n",
     "4:1: edge 2 of 2: this edge closes a cycle, so this is no tree", "1\n1\n"},
    {"connected_graph", "n in 1..1e5, m in 0..2e5\ngraph n m connected from 0", "3 2\n0 2\n2 1\n",
     "4 3\n0 1\n1 2\n2 0\n", "4:3: the graph is not connected", "1 0\n"},
    {"directed_graph", "n in 2..300, m in 0..1e5\ngraph n m directed with c in -9..9",
     "2 2\n1 2 0\n2 1 0\n", "2 2\n1 2 0\n1 2 0\n", "3:1: edge 2 of 2: this edge is a repeat",
     "2 0\n"},
    {"acyclic_graph", "n in 1..1e5, m in 0..1e5\ngraph n m acyclic", "3 2\n3 1\n1 2\n",
     "3 3\n3 1\n1 2\n2 3\n", "4:3: the graph has a cycle", "1 0\n"},
    {"pairs",
     "n in 2..1e5, q in 1..1e5\nrequire n % 2 == 0\nrepeat q {\nu in 1..n, v in 1..n\nrequire u != "
     "v\n}",
     "2 1\n2 1\n", "2 1\n2 2\n", "2:3: the `require` at in.shape:5 does not hold when u = 2, v = 2",
     "2 1\n1 2\n"},
    {"partition", "n in 1..1e4, total in n..1e9\na[n] in 1..1e9\nrequire sum(a) == total",
     "2 5\n1 4\n", "2 5\n1 5\n", "2:3: the `require` at in.shape:3 does not hold when total = 5",
     "1 1\n1\n"},
    {"triangle", "n in 1..500\nrepeat i in 1..n { row[i] in 0..99 }", "2\n1\n2 3\n", "2\n1 1\n",
     "2:2: expected the end of the line, found a space and \"1\"", "1\n0\n"},
    {"list_to_the_end_of_the_line", "a[0..1e4] in 1..9\n\"0 0\"", "3 1 4\n0 0\n", "3 10\n0 0\n",
     "1:3: a 2 of 2: expected 1 to 9, found 10", "\n0 0\n"},
    {"everything", R"(t in 1..1e4
        repeat t {
          n in 1..2e4, k in 0..n-1
          a[n] in -1e9..1e9
          p[n] in 1..n distinct
          s[n] in "a-z"
          repeat k { l in 1..n, r in l..n }
          tree n
          graph n k
          require k <= n*(n-1)/2
        }
        require sum(n) <= 2e4)",
     "1\n1 0\n0\n1\nz\n", "1\n2 1\n0 0\n1 2\nzz\n1 1\n1 2\n2 2\n",
     "8:1: edge 1 of 1: this edge is a loop", "1\n1 0\n0\n1\na\n"},
    {"points", "n in 1..1e4\nrepeat n { x in -1..1 decimals 2, y in -0.555..x*0.5+1 decimals 2 }",
     "2\n-1 0.5\n0.25 -0.55\n", "1\n0.125 0\n",
     "2:1: x: expected -1.00 to 1.00 with at most 2 decimals, found \"0.125\"", "1\n0.00 0.00\n"},
    {"probabilities", "n in 1..1e3\np[n] in 0..1 decimals 3\nrequire sum(p) == 1", "2\n0.25 0.75\n",
     "2\n0.25 .75\n", "2:6: p 2 of 2: expected it written as 0.750, found \".75\"", "1\n1.000\n"},
    {"prices", "n in 1..1e3\nc[n] in 0..99 decimals exactly 2", "2\n0.50 7.00\n", "2\n0.50 7.0\n",
     "2:6: c 2 of 2: expected it written as 7.00, found \"7.0\"", "1\n0.00\n"},
    {"empty_words", "t in 1..999\nrepeat t {\nk in 1..9\ns[0..3] in \"ab\"\n}", "2\n1\n\n2\nab\n",
     "2\n1\n2\nab\n", "3:1: s: expected one of \"ab\", found \"2\"", "1\n1\n\n"},
    {"unknown_values", "n in 1..1e4, k in 1..1e9\na[n] in -1 | 1..k", "2 5\n-1 5\n", "2 5\n-1 0\n",
     "2:4: a 2 of 2: expected -1 or 1 to 5, found 0", "1 1\n-1\n"},
    {"coins",
     "n in 1 | 3..999\nc[n] in 1 | 5 | 10..20 | 0.5 decimals 1 sorted\np[i in 1..n] in 0 | "
     "i+1..n\nrequire sum(c) >= 5",
     "3\n0.5 5 10.0\n3 0 0\n", "2\n", "1:1: n: expected 1 or 3 to 999, found 2", "1\n5.0\n0\n"},
    {"different_but_not_zero", "n in 1..400\na[n] in -200..-1 | 1..200 sorted distinct",
     "2\n-1 1\n", "1\n201\n", "2:1: a 1 of 1: expected -200 to -1 or 1 to 200, found 201",
     "1\n-1\n"},
    {"rising_edges",
     "n in 1..1e3, m in 0..1e4\ngraph n m connected directed rising\ntree n rising from 0",
     "2 1\n1 2\n0 1\n", "2 1\n1 2\n1 0\n", "3:1: edge 1 of 1: the smaller vertex must come first",
     "1 0\n"},
    {"grid_with_spaces",
     "h in 1..99, w in 1..99\nrepeat h { row[w] in \". #\" }\nnote[0..9] in \" -~\"",
     "3 2\n #\n  \n. \nA b\n", "1 3\n.#\n\n", "2:1: len(row): expected 3, found 2", "1 1\n.\n\n"},
    {"multiset", R"(q in 1..1e4
        let bag = []
        repeat q { one of {
          { "2", x from bag
            take x from bag }
          { "1", x in 1..1e6
            put x in bag }
          { require len(bag) > 0
            "3", k in 1..len(bag)
            take max(bag) from bag }
        } })",
     "5\n1 7\n1 7\n1 9\n3 3\n2 7\n", "3\n1 7\n2 7\n2 7\n",
     "4:3: x: expected a value that bag holds, found 7", "1\n1 1\n"},
    {"set_of_names", R"(t in 1..3
        repeat t {
          q in 1..999
          let inside = []
          repeat q { one of {
            { name from inside, age in 1..len(name)
              require name != prev(name, "")
              "leaves"
              take name from inside }
            { name in /[a-c]{1,7}/
              require count(inside, name) == 0
              put name in inside
              "enters" }
          } }
        })",
     "1\n3\nab\nenters\nc\nenters\nab 2\nleaves\n", "2\n1\nab\nenters\n1\nab 1\nleaves\n",
     "6:3: expected the end of the line, found a space and \"1\"", "1\n1\na\nenters\n"},
    {"branches_that_share_a_collection", R"(q in 1..999
        let bag = [] decimals 1
        repeat q { one of {
          { x in 0..1 decimals 1
            put x in bag
            "+" }
          { x in 0..1 decimals 1
            take x from bag
            "-" }
        } })",
     "2\n1.0\n+\n1\n-\n", "3\n1\n+\n1\n-\n1\n-\n", "7:1: fixed text: expected \"+\", found \"-\"",
     "1\n0.0\n+\n"},
    {"items_of_earlier_lists",
     "n in 1..999, q in 1..999\na[n] in -1e9..1e9\nw[n] in /[a-z]{1,5}/\nrepeat q { l from a, r "
     "from a, s from w\nrequire l <= r }",
     "2 1\n5 -3\nab c\n-3 5 c\n", "2 1\n5 -3\nab c\n-3 5 a\n",
     "4:6: s: expected a value that w holds, found \"a\"", "1 1\n0\na\n0 0 a\n"},
    {"letters_of_other_scripts",
     "n in 1..999\nw[n] in /([a-z]|你|好){1,9}/\ns in /я+/\nrequire len(s) <= 8", "2\n你a 好\nяя\n",
     "1\n好\nю\n", "3:2: s: expected /я+/, found \"ю\"", "1\n你\nя\n"},
    {"long_number", "s in /0|-?[1-9][0-9]{0,9999}/", "-120\n", "-012\n",
     "1:2: s: expected /0|-?[1-9][0-9]{0,9999}/, found \"-012\"", "0\n"},
    {"answers",
     "n in 1..1e5\nw[n] in /YES|NO/\nrequire count(w, \"NO\") >= 1 and w[1] != \"MAYBE\"",
     "2\nYES NO\n", "2\nYES NOT\n", "2:7: w: expected /YES|NO/, found \"NOT\"", "1\nNO\n"},
    {"sentence", "s in /[a-z]{1,9}( [a-z]{1,9}){0,999}\\./", "to be.\n", "to  be.\n",
     "1:4: s: expected /[a-z]{1,9}( [a-z]{1,9}){0,999}\\./, found \"to  be.\"", "a.\n"},
    {"names_with_spaces", "n in 1..999\nrepeat n { name in /[A-Z][a-z ]{0,9}/, age in 1..99 }",
     "1\nAl b 7\n", "1\nAl B 7\n", "2:4: age: expected an integer, found \"B\"", "1\nA 1\n"},
    {"pattern_of_a_given_length", "n in 1..1e4\ns in /1[01]{n-1}/\nt in /(ab?){0,n}/",
     "2\n10\naab\n", "2\n101\n\n", "2:3: s: expected /1[01]{n-1}/, found \"101\"", "1\n1\n\n"},
    {"patterns_of_bounded_total_length",
     "t in 1..99\nrepeat t { s in /[a-z]+/ }\nrequire sum(len(s)) <= 5000", "1\nab\n", "1\n\n",
     "2:1: s: expected a word, found an empty line", "1\na\n"},
    {"different_names",
     "n in 1..1e4\nrepeat n { s[1..4] in \"a-z\", k in 1..9 }\nrequire distinct(s)",
     "2\nab 1\nba 1\n", "2\nab 1\nab 2\n", "3:4: the `require` at in.shape:3 does not hold",
     "1\na 1\n"},
    {"different_words",
     "w[1..300] in /[a-z]{1,3}/ distinct\ns[1..9] in \"cba\" sorted\nt[2] in \"xyz\" distinct",
     "a aa\ncca\nzx\n", "a b a\nc\nxy\n",
     "1:5: w: this word is a repeat, but they must be distinct", "a\nc\nxy\n"},
    {"brackets", "n in 1..1e5\nb[n] in \"()[]\" balanced", "4\n([])\n", "4\n([)]\n",
     "2:3: b 3 of 4: closes another kind of bracket", "2\n()\n"},
    {"until_the_end", "repeat 1..1e4 { a in 1..99, b in 1..99 }", "1 2\n3 4\n", "1 2\n3\n",
     "2:2: b: expected a space and an integer, found the end of the line", "1 1\n"},
    {"until_zero", "repeat 1..1e3 {\nn in 0..9\na[n] in 0..9\n}\n\"0\"", "1\n0\n2\n1 1\n0\n",
     "1\n5\n", "3:1: fixed text: expected \"0\", found the end of the input", "0\n\n0\n"},
    {"until_another_line",
     "repeat 0..1e3 { x in 1..9 }\nk in -9..-1\nrepeat 1..9 { \"a\" }\nrepeat 1..9 { \"b\" }",
     "3\n-1\na\nb\nb\n", "-1\na\nc\n", "3:1: fixed text: expected \"b\", found \"c\"",
     "-1\na\nb\n"},
    {"rising_times", "n in 1..1e5\nrepeat n { t in prev(t, 0)+1..1e9 }", "2\n4\n5\n", "2\n4\n4\n",
     "3:1: t: expected 5 to 1000000000, found 4", "1\n1\n"},
    {"segments_in_order", "n in 1..1e4\nrepeat n { l in prev(r, 0)+1..2e4, r in l+1..2e4 }",
     "2\n1 2\n3 9\n", "2\n1 2\n2 9\n", "3:1: l: expected 3 to 20000, found 2", "1\n1 2\n"},
    {"falling_list", "n in 1..1e4\na[n] in 1..prev(a, 1e4+1)-1", "2\n5 4\n", "2\n5 5\n",
     "2:3: a 2 of 2: expected 1 to 4, found 5", "1\n1\n"},
    {"different_points", "n in 1..361\nrepeat n { x in -9..9, y in -9..9 }\nrequire distinct(x, y)",
     "2\n1 2\n2 1\n", "2\n1 2\n1 2\n", "3:3: the `require` at in.shape:3 does not hold",
     "1\n0 0\n"},
    {"maze",
     "h in 1..300, w in 2..300\nrepeat h { row[w] in \".#AB\" }\nrequire sum(count(row, \"A\")) == "
     "1 and sum(count(row, \"B\")) == 1",
     "2 2\n.A\nB#\n", "1 3\nABA\n", "2:1: the `require` at in.shape:3 does not hold", "1 2\nAB\n"},
    {"stack",
     "q in 1..1e5\nlet size = 0\nrepeat q {\none of {\n{\n\"push\", x in 1..9\nsize = size + "
     "1\n}\n{\nrequire size > 0\n\"pop\"\nsize = size - 1\n}\n}\n}",
     "2\npush 3\npop\n", "3\npush 3\npop\npop\n",
     "4:1: the `require` at in.shape:10 does not hold when size = 0", "1\npush 1\n"},
    {"branches_that_start_alike",
     "q in 1..999\nlet total = 0\nrepeat q { one of {\n{ x in 1..5\ntotal = total + x\n\"+\" }\n{ "
     "x in 1..9\n\"-\" }\n} }\nrequire total <= 2000 and sum(x) >= 1",
     "2\n3\n-\n3\n+\n", "1\n7\n+\n", "3:1: fixed text: expected \"-\", found \"+\"", "1\n1\n+\n"},
    {"conditional",
     "q in 1..999\nrepeat q {\nk in 1..3\nif k == 1 { \"none\" } else if k == 2 { z in 1..q } else "
     "{ s[k] in \"ab\" }\n}",
     "2\n2\n2\n3\naba\n", "1\n1\n1\n", "3:1: fixed text: expected \"none\", found \"1\"",
     "1\n1\nnone\n"},
    {"neighbours_differ",
     "n in 1..2e4\ns[n] in \"ab\"\na[n] in 1..3\nrepeat i in 2..n { require a[i] != a[i-1] and "
     "s[i] != s[i-1] }",
     "2\nab\n1 2\n", "2\naa\n1 2\n", "3:3: the `require` at in.shape:4 does not hold when i = 2",
     "1\na\n1\n"},
    {"functions",
     "n in 1..999\na[n] in -99..99\nk in min(a)..max(a), d in 1..99\nrequire 1 <= gcd(k, d) <= 2 "
     "and abs(k) <= 98 and count(a, 99) <= 1",
     "2\n-4 9\n-4 6\n", "1\n6\n6 9\n",
     "3:3: the `require` at in.shape:4 does not hold when k = 6, d = 9", "1\n0\n0 1\n"},
    {"past_64_bits",
     "t in 1..99\nrepeat t {\nn in 1..1e18, m in 1..1e18, k in 1..2^63-1\nrequire n*m*k <= 1e18\n}",
     "1\n1000000 1000000 1000000\n", "1\n4294967296 4294967296 1\n",
     "2:23: the `require` at in.shape:4 does not hold when n = 4294967296, m = 4294967296, k = 1",
     "1\n1 1 1\n"},
};

}  // namespace clove::test
