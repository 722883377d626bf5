#include "server/review.h"

#include <nlohmann/json.hpp>

#include "games/othello/record/ruling.h"
#include "games/othello/study/analysis.h"
#include "games/velmar/study/analysis.h"
#include "referee/verdict_json.h"
#include "server/refusal.h"
#include "text/fields.h"
#include "text/unicode.h"
#include "tools/arena/stored_runs.h"

namespace ludex::server {
namespace {

constexpr std::size_t page_size = 50;
constexpr std::size_t most_diagnostics = 50;
constexpr std::size_t longest_explanation = mib / 4;
constexpr std::chrono::seconds analysis_time{10};
constexpr std::size_t trial_games = 100;

void read(const Referee& referee, const Upload& upload, Listener& listener) {
  const Neighbours neighbours = [&](const std::string& name) -> Result<std::string> {
    const auto found = upload.beside.find(fold(name));
    return std::string(found != upload.beside.end() ? found->second : "");
  };
  arena::StoredRuns runs;
  const Result<Source> records = runs.records_of(memory_source(upload.bytes), "");
  if (records && *records)
    return referee.judge(*records, {.keep_moves = true}, listener, neighbours);
  listener.on_diagnostic(
      {}, records ? Diagnostic{.message = "the tournament has no game yet"} : records.error());
}

class Reviewer final : public Listener {
 public:
  explicit Reviewer(const ReviewQuery& query) : query_(query), search_(name_key(query.search)) {}

  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    ++accepted_;
    if (is_sought(ruling) && found_++ >= query_.from && games_.size() < page_size) {
      const Outcome outcome = ruling.outcome();
      games_.push_back({{"number", origin.number},
                        {"players", ruling.players()},
                        {"score", outcome.score},
                        {"event", ruling.header().tag("Event")}});
    }
    if (chosen_.is_null() && (query_.number == 0 || query_.number == origin.number))
      show(origin, ruling);
    if (const auto error = disagreement_error(origin, ruling)) on_diagnostic(origin, *error);
  }

  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    if (diagnostic_count_++ >= most_diagnostics) return;
    diagnostics_.push_back(
        {{"severity",
          std::array{"note", "warning", "error"}[static_cast<int>(diagnostic.severity)]},
         {"message", diagnostic.message},
         {"number", origin.number},
         {"line", diagnostic.line},
         {"column", diagnostic.column},
         {"excerpt", diagnostic.excerpt}});
  }

  [[nodiscard]] Json json() const {
    return {{"accepted", accepted_},
            {"found", found_},
            {"games", games_},
            {"chosen", chosen_},
            {"diagnostic_count", diagnostic_count_},
            {"diagnostics", diagnostics_}};
  }

 private:
  [[nodiscard]] bool is_sought(const Ruling& ruling) const {
    const auto matches = [&](std::string_view text) {
      return name_key(text).find(search_) != std::string::npos;
    };
    return search_.empty() || std::ranges::any_of(ruling.players(), matches) ||
           matches(ruling.header().tag("Event"));
  }

  void show(const Origin& origin, const Ruling& ruling) {
    std::string text;
    std::string explanation;
    ruling.write_text(text);
    ruling.stream_explanation(explanation,
                              [&] { return explanation.size() <= longest_explanation; });
    if (explanation.size() > longest_explanation)
      explanation = explanation.substr(0, explanation.rfind('\n', longest_explanation)) +
                    "\n[The rest is left out.]\n";
    chosen_ = {{"verdict", verdict_object("", origin, ruling)},
               {"text", text},
               {"explanation", explanation}};
    ruling.write_scenes(chosen_["scenes"]);
  }

  const ReviewQuery& query_;
  std::string search_;
  std::size_t accepted_ = 0;
  std::size_t found_ = 0;
  std::size_t diagnostic_count_ = 0;
  Json games_ = Json::array();
  Json diagnostics_ = Json::array();
  Json chosen_;
};

}  // namespace

Json review(const Referee& referee, const Upload& upload, const ReviewQuery& query) {
  Reviewer reviewer(query);
  read(referee, upload, reviewer);
  return reviewer.json();
}

Json analysis(const Referee& referee, const Upload& upload, std::size_t number) {
  std::optional<Record> record;
  Visitor finder(
      [&](const Origin& origin, const Ruling& ruling) {
        const bool has_engine =
            ruling.game() == othello::game_name || ruling.game() == velmar::game_name;
        if (has_engine && (number == 0 || origin.number == number)) record = ruling.keep();
        return !record;
      },
      [](const Diagnostic& /*error*/) { return true; });
  read(referee, upload, finder);
  if (!record) throw Refusal(bad_request, "the file has no such game of Othello or Velmar");
  Json json;
  if (const auto* game = ruling_as<othello::OthelloRuling>(record->ruling())) {
    othello::Engine engine;
    write_json(or_refuse(analyse(engine, game->record(), {.time = analysis_time})), json);
  } else if (const auto* cards = ruling_as<velmar::VelmarRuling>(record->ruling())) {
    write_json(cards->set(),
               or_refuse(analyse(*cards, {.games = trial_games, .time = analysis_time})), json);
  }
  return json;
}

}  // namespace ludex::server
