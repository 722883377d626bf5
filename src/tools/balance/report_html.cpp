#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "text/markup.h"
#include "text/unicode.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

constexpr std::string_view report_template =
#include "data/templates/balance.html.inc"
    ;

constexpr double chart_width = 720;

/// A style is a class of the template's style sheet.
struct Chart {
  Chart(std::string_view title, std::string_view remark, double height)
      : json{{"title", title}, {"remark", remark}, {"height", height}} {}

  void line(std::string_view style, double x1, double y1, double x2, double y2) {
    json["lines"].push_back({{"style", style}, {"x1", x1}, {"y1", y1}, {"x2", x2}, {"y2", y2}});
  }
  void dot(std::string_view style, double x, double y) {
    json["dots"].push_back({{"style", style}, {"x", x}, {"y", y}});
  }
  void label(std::string_view style, double x, double y, std::string_view text) {
    json["labels"].push_back({{"style", style}, {"x", x}, {"y", y}, {"text", text}});
  }

  Json json;
};

/// Grey unless the whole interval is to one side of `even`.
std::string_view colour_of(const Figure& mean, double even = 0) {
  if (mean.low() > even) return "up";
  return mean.high() < even ? "down" : "level";
}

std::string shortened(const std::string& name) {
  return fmt::format("{:.17}{}", name, count_characters(name) > 17 ? "…" : "");
}

/// Places effects between two coordinates, with round numbers at the ends.
class EffectScale {
 public:
  EffectScale(const Report& report, Figure CardReport::*figure, double from, double to)
      : from_(from), to_(to) {
    for (const CardReport& card : report.cards) {
      least_ = std::min(least_, (card.*figure).low());
      most_ = std::max(most_, (card.*figure).high());
    }
    for (const double round : {1, 2, 5, 10, 20, 50}) {
      step_ = round;
      if (most_ - least_ <= 8 * round) break;
    }
    least_ = std::floor(least_ / step_) * step_;
    most_ = std::ceil(most_ / step_) * step_;
  }

  double operator()(double effect) const {
    return from_ + (to_ - from_) * (effect - least_) / (most_ - least_);
  }

  [[nodiscard]] std::vector<int> ticks() const {
    std::vector<int> values;
    for (auto tick = static_cast<int>(least_); tick <= most_; tick += static_cast<int>(step_))
      values.push_back(tick);
    return values;
  }

 private:
  double from_;
  double to_;
  double least_ = -1;
  double most_ = 1;
  double step_ = 1;
};

std::string tick_text(int tick) { return tick == 0 ? "0" : fmt::format("{:+}", tick); }

Json interval_chart(const Report& report, Figure CardReport::*figure, std::string_view title,
                    std::string_view remark) {
  constexpr double row_height = 26;
  const double bottom = row_height * static_cast<double>(report.cards.size());
  const EffectScale x(report, figure, 170, chart_width - 20);
  Chart chart(title, remark, bottom + 28);
  for (const int tick : x.ticks()) {
    chart.line(tick == 0 ? "zero" : "grid", x(tick), 0, x(tick), bottom);
    chart.label("axis", x(tick), bottom + 14, tick_text(tick));
  }
  double y = row_height / 2;
  for (const CardReport& card : report.cards) {
    const Figure& mean = card.*figure;
    const bool is_noise = figure == &CardReport::change && !report.has_moved(mean);
    const std::string_view colour = is_noise ? "level" : colour_of(mean);
    chart.label("end", 155, y, shortened(report.set[card.id].name));
    if (mean.samples() > 1) {
      chart.line(colour, x(mean.low()), y, x(mean.high()), y);
      chart.dot(colour, x(mean.value()), y);
      for (const double end : {mean.low(), mean.high()})
        chart.line(colour, x(end), y - 5, x(end), y + 5);
    }
    y += row_height;
  }
  return chart.json;
}

Json cost_chart(const Report& report) {
  constexpr double bottom = 380;
  std::set<int> costs;
  for (const velmar::Card& card : report.set.cards) costs.insert(card.cost);
  // A column for each cost in use, so that one odd cost does not squeeze the rest.
  const auto x = [&](int cost) {
    const auto column = static_cast<double>(std::distance(costs.begin(), costs.find(cost)));
    return 70 + (chart_width - 70) * column / static_cast<double>(costs.size());
  };
  const EffectScale y(report, &CardReport::effect, bottom, 12);
  Chart chart("Worth against cost", "If costs were fair, every card would lie near zero.",
              bottom + 44);
  for (const int tick : y.ticks()) {
    chart.line(tick == 0 ? "zero" : "grid", 40, y(tick), chart_width, y(tick));
    chart.label("axis", 18, y(tick), tick_text(tick));
  }
  // Cards come strongest first, so a name that would cover the one above it moves down.
  std::map<int, double> last_label;
  for (const CardReport& card : report.cards) {
    const int cost = report.set[card.id].cost;
    const double at = y(card.effect.value());
    if (!last_label.contains(cost))
      chart.label("axis", x(cost), bottom + 30, fmt::format("cost {}", cost));
    const double above = last_label.try_emplace(cost, -100).first->second;
    last_label[cost] = std::max(at, above + 15);
    chart.dot(colour_of(card.effect), x(cost), at);
    chart.label("", x(cost) + 9, last_label[cost], shortened(report.set[card.id].name));
  }
  return chart.json;
}

Json heat_map(const Report& report) {
  constexpr double left = 190;
  constexpr double row_height = 44;
  const auto count = static_cast<double>(report.decks.size());
  const double width = std::min((chart_width - left) / count, 120.0);
  Chart chart("Deck against deck",
              "The row's score in percent: warm where it wins, cool where it loses.",
              28 + row_height * count);
  for (std::size_t row = 0; row < report.decks.size(); ++row) {
    const double y = 24 + row_height * static_cast<double>(row);
    chart.label("end", left - 10, y + row_height / 2,
                fmt::format("{}  {}", row + 1, shortened(report.decks[row].name)));
    chart.label("axis", left + width * (static_cast<double>(row) + 0.5), 10,
                std::to_string(row + 1));
    double x = left;
    for (const Figure& score : report.matchups[row]) {
      const double lead = score.samples() > 0 ? score.value() - 50 : 0;
      chart.json["cells"].push_back({{"style", colour_of(score, 50)},
                                     {"x", x},
                                     {"y", y},
                                     {"width", width - 3},
                                     {"height", row_height - 3},
                                     {"opacity", 0.04 + std::abs(lead) / 100}});
      if (score.samples() > 0)
        chart.label("middle", x + width / 2, y + row_height / 2,
                    fmt::format("{:.1f}", score.value()));
      x += width;
    }
  }
  return chart.json;
}

Json table(const Section& section) {
  Json rows;
  for (const std::vector<std::string>& row : section.rows) {
    const char* const tag = rows.empty() ? "th" : "td";
    Json& cells = rows.emplace_back();
    for (std::size_t at = 0; at < row.size(); ++at)
      cells.push_back(
          {{"tag", tag}, {"alignment", section.alignment.substr(at, 1)}, {"text", row[at]}});
  }
  return {{"title", section.title}, {"remark", section.remark}, {"rows", rows}};
}

}  // namespace

std::string to_html(const Report& report) {
  Json page{
      {"method", method(report)}, {"findings", findings(report)}, {"chart_width", chart_width}};
  Json& charts = page["charts"];
  if (report.old_set) {
    charts +=
        interval_chart(report, &CardReport::change, "What has changed",
                       "Points gained since the old set. Grey is noise; a new card has none.");
  }
  charts += interval_chart(report, &CardReport::effect, "What each card is worth",
                           "Points of score gained over a random card, with 95% intervals.");
  charts += cost_chart(report);
  if (report.decks.size() > 1) charts += heat_map(report);
  for (const Section& section : sections(report)) page["tables"] += table(section);
  return fill_in(report_template, page);
}

}  // namespace ludex::balance
