#include <fmt/core.h>

#include <map>
#include <set>

#include "text/fields.h"
#include "text/unicode.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Velmar balance report</title>
<style>
:root { color-scheme: light dark; --ink: #222630; --soft: #5d6575; --line: #d9dce3; --paper: #fff; --up: #b4471f; --down: #2563b0 }
@media (prefers-color-scheme: dark) { :root { --ink: #e8eaf0; --soft: #a3abbc; --line: #363b47; --paper: #171a21; --up: #f29a72; --down: #7fb2f5 } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 0 } p { color: var(--soft); margin: .25rem 0 1rem } li { margin: .4rem 0 }
.wide { overflow-x: auto } svg { width: 100%; min-width: 34rem; font-size: 13px } text { fill: var(--ink) }
.axis { fill: var(--soft); text-anchor: middle } .grid { stroke: var(--line) } .zero { stroke: var(--soft) }
.level { fill: var(--soft); stroke: var(--soft) } .up { fill: var(--up); stroke: var(--up) } .down { fill: var(--down); stroke: var(--down) }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line) } .l { text-align: left } .r { text-align: right }
</style>
<h1>Velmar balance report</h1>
)";

constexpr double chart_width = 720;

std::string chart(std::string_view title, std::string_view remark, double height,
                  const std::string& drawing) {
  return fmt::format(
      R"(<h2>{0}</h2><p>{1}</p><div class="wide"><svg role="img" aria-label="{0}" viewBox="0 0 {2} {3}">{4}</svg></div>)"
      "\n",
      title, remark, chart_width, height, drawing);
}

std::string line(std::string_view style, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<line class="{}" x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)", style,
                     x1, y1, x2, y2);
}

std::string label(double x, double y, std::string_view text, std::string_view attributes = "") {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" dy=".35em" {}>{}</text>)", x, y, attributes,
                     escaped(text));
}

/// Grey unless the whole interval is to one side of `even`.
std::string_view colour_of(const Figure& mean, double even = 0) {
  if (mean.low() > even) return "up";
  return mean.high() < even ? "down" : "level";
}

std::string shortened(const std::string& name) {
  return fmt::format("{:.17}{}", name, count_characters(name) > 17 ? "…" : "");
}

std::string dot(double x, double y, std::string_view colour) {
  return fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="3"/>)", colour, x, y);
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

std::string interval_chart(const Report& report, Figure CardReport::*figure, std::string_view title,
                           std::string_view remark) {
  constexpr double row_height = 26;
  const double bottom = row_height * static_cast<double>(report.cards.size());
  const EffectScale x(report, figure, 170, chart_width - 20);
  std::string drawing;
  for (const int tick : x.ticks())
    drawing += line(tick == 0 ? "zero" : "grid", x(tick), 0, x(tick), bottom) +
               label(x(tick), bottom + 14, tick_text(tick), R"(class="axis")");
  double y = row_height / 2;
  for (const CardReport& card : report.cards) {
    const Figure& mean = card.*figure;
    const bool is_noise = figure == &CardReport::change && !report.has_moved(mean);
    const std::string_view colour = is_noise ? "level" : colour_of(mean);
    drawing += label(155, y, shortened(report.set[card.id].name), R"(text-anchor="end")");
    if (mean.samples() > 1) {
      drawing +=
          line(colour, x(mean.low()), y, x(mean.high()), y) + dot(x(mean.value()), y, colour);
      for (const double end : {mean.low(), mean.high()})
        drawing += line(colour, x(end), y - 5, x(end), y + 5);
    }
    y += row_height;
  }
  return chart(title, remark, bottom + 28, drawing);
}

std::string cost_chart(const Report& report) {
  constexpr double bottom = 380;
  std::set<int> costs;
  for (const velmar::Card& card : report.set.cards) costs.insert(card.cost);
  // A column for each cost in use, so that one odd cost does not squeeze the rest.
  const auto x = [&](int cost) {
    const auto column = static_cast<double>(std::distance(costs.begin(), costs.find(cost)));
    return 70 + (chart_width - 70) * column / static_cast<double>(costs.size());
  };
  const EffectScale y(report, &CardReport::effect, bottom, 12);
  std::string drawing;
  for (const int tick : y.ticks())
    drawing += line(tick == 0 ? "zero" : "grid", 40, y(tick), chart_width, y(tick)) +
               label(18, y(tick), tick_text(tick), R"(class="axis")");
  // Cards come strongest first, so a name that would cover the one above it moves down.
  std::map<int, double> last_label;
  for (const CardReport& card : report.cards) {
    const int cost = report.set[card.id].cost;
    const double at = y(card.effect.value());
    if (!last_label.contains(cost))
      drawing += label(x(cost), bottom + 30, fmt::format("cost {}", cost), R"(class="axis")");
    const double above = last_label.try_emplace(cost, -100).first->second;
    last_label[cost] = std::max(at, above + 15);
    drawing += dot(x(cost), at, colour_of(card.effect)) +
               label(x(cost) + 9, last_label[cost], shortened(report.set[card.id].name));
  }
  return chart("Worth against cost", "If costs were fair, every card would lie near zero.",
               bottom + 44, drawing);
}

std::string heat_map(const Report& report) {
  constexpr double left = 190;
  constexpr double row_height = 44;
  const auto count = static_cast<double>(report.decks.size());
  const double width = std::min((chart_width - left) / count, 120.0);
  std::string drawing;
  for (std::size_t row = 0; row < report.decks.size(); ++row) {
    const double y = 24 + row_height * static_cast<double>(row);
    drawing += label(left - 10, y + row_height / 2,
                     fmt::format("{}  {}", row + 1, shortened(report.decks[row].name)),
                     R"(text-anchor="end")") +
               label(left + width * (static_cast<double>(row) + 0.5), 10, std::to_string(row + 1),
                     R"(class="axis")");
    double x = left;
    for (const Figure& score : report.matchups[row]) {
      const double lead = score.samples() > 0 ? score.value() - 50 : 0;
      drawing += fmt::format(
          R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" rx="4" opacity="{:.2f}"/>)",
          colour_of(score, 50), x, y, width - 3, row_height - 3, 0.04 + std::abs(lead) / 100);
      if (score.samples() > 0)
        drawing += label(x + width / 2, y + row_height / 2, fmt::format("{:.1f}", score.value()),
                         R"(text-anchor="middle")");
      x += width;
    }
  }
  return chart("Deck against deck",
               "The row's score in percent: warm where it wins, cool where it loses.",
               28 + row_height * count, drawing);
}

std::string table(const Section& section) {
  std::string html = fmt::format(R"(<h2>{}</h2><p>{}</p><div class="wide"><table>)", section.title,
                                 escaped(section.remark));
  for (const std::vector<std::string>& row : section.rows) {
    html += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      html +=
          fmt::format(R"(<{0} class="{1}">{2}</{0}>)", &row == &section.rows.front() ? "th" : "td",
                      section.alignment[column], escaped(row[column]));
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n";
}

}  // namespace

std::string to_html(const Report& report) {
  std::string html =
      fmt::format("{}<p>{}</p>\n<h2>Findings</h2><ul>\n", head, escaped(method(report)));
  for (const std::string& finding : findings(report)) html += "<li>" + escaped(finding) + "</li>\n";
  html += "</ul>\n";
  if (report.old_set) {
    html += interval_chart(report, &CardReport::change, "What has changed",
                           "Points gained since the old set. Grey is noise; a new card has none.");
  }
  html += interval_chart(report, &CardReport::effect, "What each card is worth",
                         "Points of score gained over a random card, with 95% intervals.") +
          cost_chart(report);
  if (report.decks.size() > 1) html += heat_map(report);
  for (const Section& section : sections(report)) html += table(section);
  return html + "</html>\n";
}

}  // namespace ludex::balance
