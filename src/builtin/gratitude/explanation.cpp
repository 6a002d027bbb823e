#include <cmath>
#include <map>
#include <numbers>

#include "builtin/gratitude/gratitude.hpp"

namespace clove::builtin::gratitude {
namespace {

using page::Drawing;
using Counts = std::vector<std::uint64_t>;
// Messages by sender and recipient.
using Traffic = std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t>;

constexpr std::size_t most_people_drawn = 10;

// Messages only ever pass between neighbours, so arrows run along the ring: those to the next
// person outside it, and those to the one before inside.
class Ring {
 public:
  Ring(const Counts& received, page::Window window)
      : received_(received),
        window_(window),
        is_whole_(window.end - window.begin == received.size()),
        step_(2 * std::numbers::pi /
              static_cast<double>(window.end - window.begin + (is_whole_ ? 0 : 1))),
        radius_(received.size() <= 5 ? 110 : 185) {}

  page::Figure draw(const Traffic& traffic) {
    for (const auto& [pair, count] : traffic) {
      const bool forwards = pair.second == pair.first % received_.size() + 1;
      const double from = angle_of(pair.first);
      draw_arrow(from, from + (forwards ? step_ : -step_), forwards ? 1 : -1, count);
    }
    for (std::size_t person = window_.begin + 1; person <= window_.end; ++person) {
      const auto [x, y] = point_at(angle_of(person), radius_);
      drawing_.circle({x, y}, node_radius, received_[person - 1] > 0 ? "tinted" : "hollow");
      drawing_.label({x, y - 8}, std::to_string(person), person < 100'000 ? "strong" : "small");
      drawing_.label({x, y + 9}, fmt::format("gets {}", received_[person - 1]), "small");
    }
    if (!is_whole_)
      drawing_.label(point_at(-step_, radius_),
                     fmt::format("{} others", received_.size() - most_people_drawn), "small");
    return {drawing_.finish(2 * middle(),
                            "People on a ring, with an arrow from each sender to each recipient"),
            fmt::format("{}Each arrow has its number of messages. Solid ones go to the next "
                        "person, and dashed ones back to the one before.",
                        is_whole_ ? "" : "The people round the one who gets most. ")};
  }

 private:
  static constexpr double node_radius = 28;

  [[nodiscard]] double middle() const { return radius_ + 42; }
  [[nodiscard]] double angle_of(std::uint64_t person) const {
    return step_ * static_cast<double>(person - 1 - window_.begin);
  }
  [[nodiscard]] Drawing::Point point_at(double angle, double radius) const {
    return {Drawing::width / 2 + radius * std::sin(angle), middle() - radius * std::cos(angle)};
  }

  void draw_arrow(double from, double to, double side, std::uint64_t count) {
    const double radius = radius_ + 9 * side;
    const double start = from + side * (node_radius + 2) / radius_;
    const double tip = to - side * (node_radius + 2) / radius_;
    const double neck = tip - side * 10 / radius;
    std::vector<Drawing::Point> arc;
    for (int i = 0; i <= 24; ++i) arc.push_back(point_at(start + (neck - start) * i / 24, radius));
    drawing_.path(arc, side > 0 ? "line" : "dashed");
    drawing_.path({point_at(neck, radius - 4), point_at(tip, radius), point_at(neck, radius + 4),
                   point_at(neck, radius - 4)},
                  "solid");
    drawing_.label(point_at((from + to) / 2, radius + 17 * side), std::to_string(count), "strong");
  }

  const Counts& received_;
  page::Window window_;
  bool is_whole_;
  double step_;
  double radius_;
  Drawing drawing_;
};

std::string rule_for(std::uint32_t sender, std::uint32_t to, bool is_reply) {
  if (is_reply) return fmt::format("reply: {} last heard from {}", sender, to);
  return fmt::format("nobody has written to {}{}", sender,
                     to == 1 ? ", so round to the first person" : ", so the next person");
}

text::Table table_of_counts(const Counts& received, page::Window window) {
  text::Table table{"rr", {{"person", "gets"}}};
  page::add_gap(table, window.begin, "count");
  for (std::size_t i = window.begin; i < window.end; ++i)
    table.rows.push_back({std::to_string(i + 1), std::to_string(received[i])});
  page::add_gap(table, received.size() - window.end, "count");
  return table;
}

}  // namespace

page::Document Gratitude::explain(text::Stream input, std::size_t most_rows) const {
  const auto day = read_leniently(std::move(input), library_limits);
  const Counts presses = day.presses.to_vector();
  const Counts received =
      clove::gratitude::count_messages(static_cast<std::uint64_t>(day.people), presses);
  const auto busiest =
      static_cast<std::size_t>(std::ranges::max_element(received) - received.begin());
  const page::Window drawn(received.size(), busiest, most_people_drawn);

  text::Table table{"rrrl", {{"press", "from", "to", "rule"}}};
  Traffic traffic;
  std::size_t press = 0;
  std::size_t replies = 0;
  const std::size_t left_out = presses.size() - std::min(presses.size(), most_rows);
  clove::gratitude::trace(
      received.size(), presses.data(), presses.size(),
      [&](std::uint32_t sender, std::uint32_t to, bool is_reply) {
        replies += is_reply;
        if (std::min(sender, to) > drawn.begin && std::max(sender, to) <= drawn.end)
          ++traffic[{sender, to}];
        if (press == most_rows / 2) page::add_gap(table, left_out, "press");
        const bool shown = press < most_rows / 2 || press >= most_rows / 2 + left_out;
        ++press;
        if (shown)
          table.rows.push_back({std::to_string(press), std::to_string(sender), std::to_string(to),
                                rule_for(sender, to, is_reply)});
      });

  return {fmt::format("Gratitude: {} among {} people", text::counted(presses.size(), "press"),
                      day.people),
          {{"Presses",
            {"A message goes to whoever last wrote to the sender, or else to the next person. This "
             "rule is inferred from the samples.",
             fmt::format("Replies: {} of {}.", replies, text::counted(presses.size(), "message"))},
            std::move(table),
            {Ring(received, drawn).draw(traffic)}},
           {"Counts",
            {fmt::format("Nobody gets more than person {}.", busiest + 1)},
            table_of_counts(received, {received.size(), busiest, most_rows / 2})}}};
}

}  // namespace clove::builtin::gratitude
