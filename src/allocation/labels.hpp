// The words by which a header or the label of a row says what it is.
#pragma once

#include <string_view>

namespace clove::allocation {

// Lower-case words, with a space on each side of each.
struct Vocabulary {
  std::string_view words;

  // Whether the cell is one of the words, in any letter case.
  [[nodiscard]] bool has(std::string_view cell) const;
  // Whether one of the cell's words is, as in "total_votes".
  [[nodiscard]] bool is_mentioned_in(std::string_view cell) const;
  // Whether all are, as in "Club name" or "Grand total:".
  [[nodiscard]] bool covers(std::string_view cell) const;
};

inline constexpr Vocabulary name_words{
    " club clubs name names list lists party team society group organisation organization 社团 "
    "社團 名称 名稱 社团名称 社團名稱 "};
inline constexpr Vocabulary value_words{
    " contribution contributions score scores point points vote votes amount 贡献 貢獻 票数 票數 "};
inline constexpr Vocabulary serial_words{" # id no nr rank row index 序号 序號 编号 編號 "};
inline constexpr Vocabulary remark_words{" note notes comment comments remark remarks 备注 備註 "};
inline constexpr Vocabulary placeholders{" - ? n/a na none null tbd "};
inline constexpr Vocabulary summary_words{
    " total totals subtotal sum summe gesamt totaal totale average avg mean median durchschnitt "
    "mittelwert moyenne promedio 合计 合計 总计 總計 小计 小計 平均 平均值 "};
// These mean a summary only beside one. Alone, they could as well be names.
inline constexpr Vocabulary statistic_words{" max min maximum minimum count stdev highest lowest "};

}  // namespace clove::allocation
