#include "service/review.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/record/ruling.h"
#include "games/registry.h"
#include "referee/detection.h"
#include "referee/verdict_json.h"
#include "referee/verdict_text.h"
#include "service/board.h"
#include "store/jsonl.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/search.h"

namespace ludex::service {
namespace {

constexpr std::size_t page_size = 50;
constexpr std::size_t most_diagnostics = 50;
constexpr std::size_t longest_text = mib / 4;
constexpr std::size_t most_output_mib = 32;
constexpr std::chrono::seconds analysis_time{10};
/// For a slow device of the user's own, such as a phone that runs the static site.
constexpr std::chrono::seconds analysis_overtime{110};

struct ReviewQuery {
  explicit ReviewQuery(const Request& request)
      : file(request.number_parameter("file")),
        number(request.number_parameter("number")),
        from(request.number_parameter("from")),
        search(request.parameter("search")) {}

  [[nodiscard]] bool chooses(std::size_t index, const Origin& origin) const {
    return number == 0 || (index == file && origin.number == number);
  }

  std::size_t file;    ///< The index of the game to show among the files of games.
  std::size_t number;  ///< In that file; 0 for the first that is accepted in any.
  std::size_t from;    ///< How many games the list skips.
  SearchWords search;  ///< The list holds only games with these in their names and event.
};

/// Whether the text was too long, and so has been cut.
bool cut_short(std::string& text) {
  if (text.size() <= longest_text) return false;
  text = text.substr(0, text.rfind('\n', longest_text)) + "\n[The rest is left out.]\n";
  return true;
}

class Reviewer final : public Listener {
 public:
  explicit Reviewer(const ReviewQuery& query) : query_(query) {}

  void read(const FileSet& set, const Referee& referee) {
    is_alone_ = !set.has_several_of_records();
    for (file_ = 0; file_ < set.files().size(); ++file_) set.read(file_, referee, *this);
  }

  void on_format(const Format& format) override { is_contest_ = format.is_contest() && is_alone_; }

  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    ++accepted_;
    const bool is_found = is_sought(ruling);
    if (is_found && found_++ >= query_.from && games_.size() < page_size) list(origin, ruling);
    if (is_contest_ && output_.size() <= longest_text) ruling.write_text(output_);
    // If the search leaves out the game that was chosen, the first that it finds takes its place.
    if (is_found && (found_ == 1 || (query_.number != 0 && query_.chooses(file_, origin))))
      show(origin, ruling);
    if (const auto error = disagreement_error(origin, ruling)) on_diagnostic(origin, *error);
  }

  void on_legal_part(const Ruling& ruling) override {
    if (legal_part_.is_null())
      legal_part_ = study_of(ruling_as<othello::OthelloRuling>(ruling)->record());
  }

  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    if (diagnostic_count_++ >= most_diagnostics) return;
    diagnostics_.push_back(
        {{"severity",
          std::array{"note", "warning", "error"}[static_cast<int>(diagnostic.severity)]},
         {"message", message_of(diagnostic)},
         {"file", file_},
         {"number", origin.number},
         {"line", diagnostic.line},
         {"column", diagnostic.column},
         {"excerpt", diagnostic.excerpt}});
  }

  Json json() && {
    cut_short(output_);
    return {{"accepted", accepted_},
            {"found", found_},
            {"games", games_},
            {"chosen", chosen_},
            {"legal_part", accepted_ == 0 ? legal_part_ : Json()},
            {"output", is_contest_ ? Json(output_) : Json()},
            {"diagnostic_count", diagnostic_count_},
            {"diagnostics", diagnostics_}};
  }

 private:
  [[nodiscard]] bool is_sought(const Ruling& ruling) const {
    const auto [first, second] = ruling.players();
    return query_.search.empty() || query_.search.are_in(fmt::format("{} {} {}", first, second,
                                                                     ruling.header().tag("Event")));
  }

  void list(const Origin& origin, const Ruling& ruling) {
    const Outcome outcome = ruling.outcome();
    Json& game = games_.emplace_back(
        Json{{"file", file_},
             {"number", origin.number},
             {"game", ruling.game()},
             {"players", ruling.players()},
             {"score", outcome.score},
             {"ending", name_of(outcome.ending)},
             {"winner", outcome.winner ? Json(seat_number(*outcome.winner)) : Json()},
             {"event", ruling.header().tag("Event")}});
    if (ruling.header().stated) game["recorded"] = to_json(*ruling.header().stated);
  }

  void show(const Origin& origin, const Ruling& ruling) {
    std::string text;
    std::string explanation;
    ruling.write_text(text);
    ruling.stream_explanation(explanation, [&] { return explanation.size() <= longest_text; });
    cut_short(explanation);
    chosen_ = {{"file", file_},
               {"verdict", verdict_object("", origin, ruling)},
               {"text", text},
               {"explanation", explanation}};
    ruling.write_scenes(chosen_["scenes"]);
    if (const auto* game = ruling_as<othello::OthelloRuling>(ruling);
        game != nullptr && !game->record().anti)
      chosen_["study"] = study_of(game->record());
  }

  const ReviewQuery& query_;
  std::size_t file_ = 0;
  bool is_alone_ = false;
  bool is_contest_ = false;
  std::string output_;
  std::size_t accepted_ = 0;
  std::size_t found_ = 0;
  std::size_t diagnostic_count_ = 0;
  Json games_ = Json::array();
  Json diagnostics_ = Json::array();
  Json chosen_;
  Json legal_part_;
};

/// Reads no further than the second game.
class Probe final : public Listener {
 public:
  void on_format(const Format& /*format*/) override { is_record = true; }
  void on_verdict(const Origin& /*origin*/, const Ruling& /*ruling*/) override { ++games; }
  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    is_record |= origin.number > 0;
    if (diagnostic.severity == Severity::error && fault.empty()) fault = message_of(diagnostic);
  }
  [[nodiscard]] bool wants_more() const override { return games < 2; }

  bool is_record = false;
  std::size_t games = 0;
  std::string fault;
};

}  // namespace

std::string message_of(const Diagnostic& diagnostic) {
  return replace_all(diagnostic.message, help_on_formats,
                     ". Ludex reads a contest's input, a transcript or position, GGF, SGF, PGN, "
                     "WTHOR, a saved game, a tournament, or a zip of them");
}

AnalysisJob analysis_job(const Request& request) {
  return {.time = analysis_time,
          .overtime = request.client.is_local ? analysis_overtime : std::chrono::seconds(),
          .stop = request.stop};
}

Referee Reviews::referee_for(const FileSet& set) const {
  if (set.options().empty()) return referee_;
  if (set.options().size() == set.files().size())
    throw Refusal(bad_request,
                  quote(set.files().front()->name) +
                      " has no games; choose it together with the records that it is for");
  GameOptions options = set.options();
  std::ranges::copy_if(options_, std::inserter(options, options.end()),
                       [&](const auto& usual) { return !set.options().contains(usual.first); });
  std::vector<Diagnostic> notes;
  Result<Referee> referee = Referee::make({.game_options = options}, notes);
  if (!referee) throw Refusal(bad_request, to_string(referee.error()));
  return std::move(*referee);
}

std::string Reviews::upload(const Request& request) {
  const std::string id = request.query.contains("id") ? request.parameter("id") : fresh_id();
  if (id.size() != fresh_id().size()) throw Refusal(bad_request, "an id has 32 random characters");
  uploads_.add(id, {request.parameter("name"), request.body});
  return to_text({{"id", id}});
}

std::string Reviews::probe(const Request& request) {
  const FileSet set = uploads_.named_by(request);
  // A file of options may have come without the records that it is for.
  const Referee referee = set.options().size() < set.files().size() ? referee_for(set) : referee_;
  Json files = Json::array();
  for (std::size_t index = 0; index < set.files().size(); ++index) {
    Probe probe;
    set.read(index, referee, probe);
    files.push_back({{"name", set.files()[index]->name},
                     {"games", probe.games},
                     {"is_record", probe.is_record || probe.games > 0 || probe.fault.empty()},
                     {"fault", probe.fault}});
  }
  return to_text({{"files", files}});
}

std::string Reviews::text(const Request& request) {
  const FileSet::File file = uploads_.find(request.id);
  const std::string decoded = or_refuse(read_all(Decoder(memory_source(file->bytes)), 1));
  return to_text({{"text", decoded}});
}

std::string Reviews::review(const Request& request) {
  const ReviewQuery query(request);
  Reviewer reviewer(query);
  const FileSet set = uploads_.given_with(request);
  reviewer.read(set, referee_for(set));
  return to_text(std::move(reviewer).json());
}

std::string Reviews::judge(const Request& request) {
  const FileSet set = uploads_.given_with(request);
  const Referee referee = referee_for(set);
  std::string output;
  const auto has_room = [&] { return output.size() <= most_output_mib * mib; };
  arena::StoredRuns runs;
  for (std::size_t index = 0; index < set.files().size(); ++index) {
    const std::string& name = set.files()[index]->name;
    const VerdictText text{name.empty() ? "<stdin>" : std::string_view(name),
                           set.has_several_of_records(), request.number_parameter("explain") > 0};
    Visitor printer(
        [&](const Origin& origin, const Ruling& ruling) {
          text.write(origin, ruling, output, has_room);
          return has_room() && !request.stop.stop_requested();
        },
        [](const Diagnostic& /*error*/) { return true; });
    set.read(index, referee, printer, runs);
    if (!has_room())
      throw Refusal(too_large,
                    fmt::format("that would be more than {} MiB of text; choose fewer games",
                                most_output_mib));
  }
  return to_text({{"output", output}});
}

std::string Reviews::analysis(const Request& request) {
  const ReviewQuery query(request);
  const FileSet set = uploads_.given_with(request);
  std::optional<Record> record;
  Visitor finder(
      [&](const Origin& origin, const Ruling& ruling) {
        if (query.chooses(query.file, origin) && game_type(ruling.game()).analyse != nullptr)
          record = ruling.keep();
        return !record;
      },
      [](const Diagnostic& /*error*/) { return true; });
  if (query.file < set.files().size()) set.read(query.file, referee_for(set), finder);
  if (!record) throw Refusal(bad_request, "the file has no such game that can be analysed");
  Json json;
  or_refuse(
      game_type(record->ruling().game()).analyse(record->ruling(), analysis_job(request), json));
  if (json.contains("games") && json["games"] == 0)
    throw Refusal(too_many,
                  "the time ran out before there were games enough for a chance; "
                  "'ludex analyze' has no such limit");
  return to_text(json);
}

}  // namespace ludex::service
