#include "service/sitting.h"

#include <fmt/chrono.h>

#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "referee/verdict_json.h"
#include "store/jsonl.h"
#include "table/adjournment.h"

namespace ludex::service {
namespace {

State start_of(const Game& game, const Plan& plan) {
  const State dealt = game.start(Rng(plan.seed, "deal"));
  return plan.position.empty() ? dealt : or_refuse(read_position(dealt, plan.position, {}));
}

Terms terms_of(const Plan& plan, const State& start) {
  TimeControl time{.increment = Milliseconds(plan.increment), .margin = {}};
  if (plan.base > 0) time.base = Milliseconds(plan.base);
  Terms terms{{{{plan.names[first_seat]}, {plan.names[second_seat]}}},
              GameClock(time),
              header_from(start),
              plan.is_remote(),
              plan.is_together};
  if (!plan.bot.empty()) terms.sitters[plan.guest()].kind = Sitter::Kind::bot;
  if (!plan.has_guest()) terms.sitters[plan.guest()].kind = Sitter::Kind::nobody;
  std::vector<Tag>& tags = terms.header.tags;
  if (plan.bot.empty())
    tags.push_back({"Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(plan.begun / 1000))});
  tags.push_back({std::string(seed_tag), std::to_string(plan.seed)});
  return terms;
}

Record record_of(const Table& table, const State& state, bool with_seed) {
  Header header = table.header();
  if (!with_seed && state.game().customs().secrecy != Secrecy::none)
    std::erase_if(header.tags, [](const Tag& tag) { return tag.name == seed_tag; });
  return table.record_of(state, header).value();
}

Json seat_or_null(int seat) { return seat == no_seat ? Json() : Json(seat + 1); }

}  // namespace

Sitting::Sitting(const SharedGame& game, Plan given)
    : plan(std::move(given)), table([&] {
        const State start = start_of(*game, plan);
        return Table(start, terms_of(plan, start));
      }()) {}

Sitting::Sitting(const SharedGame& game, Plan given, const std::string& stored_progress)
    : Sitting(game, std::move(given)) {
  const auto stored = nlohmann::json::parse(stored_progress);
  stored.at("rematch_visitors").get_to(rematch_visitors);
  stored.at("rematch_ids").get_to(rematch_ids);
  table = or_refuse(Table::load(table.state(), terms_of(plan, table.state()), stored));
}

std::string Sitting::stored_progress() const {
  nlohmann::json stored = table.save();
  stored["rematch_visitors"] = rematch_visitors;
  stored["rematch_ids"] = rematch_ids;
  return stored.dump();
}

Json Sitting::summary(std::optional<Seat> viewer) const {
  const State& whole = table.state();
  const char* const other = plan.bot.empty() ? "opponent" : "bot";
  Json json{
      {"game", plan.game},
      {"seat", viewer ? Json(seat_number(*viewer)) : Json()},
      {"bot", plan.bot.empty() ? Json() : Json(plan.names[plan.guest()])},
      {"step", viewer ? table.progress().steps[*viewer] : whole.shown().size()},
      {"turn", table.is_over() ? Json() : Json(viewer && table.movers()[*viewer] ? "you" : other)},
      {"players", plan.names},
      {"begun", plan.begun / 1000}};
  if (viewer && !plan.has_guest()) json["invitation"] = plan.invitation;
  if (!table.is_over()) return json;
  const Record seen =
      record_of(table, viewer ? whole : whole.at(whole.shown().size()), viewer.has_value());
  json["verdict"] = verdict_object("", {1}, seen.ruling());
  return json;
}

Json Sitting::state(std::optional<Seat> viewer) const {
  const Game& game = table.state().game();
  const Progress& progress = table.progress();
  Json json = summary(viewer);
  json["movers"] = table.movers();
  json["moves"] = viewer ? table.moves(*viewer) : std::vector<std::string>();
  json["has_record"] = !keeps_secrets() && (viewer || !game.customs().has_decks);
  json["can_undo"] = viewer && table.may_take_back(*viewer);
  json["asks_undo"] = seat_or_null(progress.asks_undo);
  if (progress.asked_undo != no_seat)
    json["answered_undo"] = {{"seat", progress.asked_undo + 1},
                             {"granted", progress.was_undo_granted}};
  if (plan.is_seeded && plan.bot.empty()) json["is_deal_chosen"] = true;
  if (plan.base > 0) {
    json["clock"]["running"] = {table.is_clock_running(first_seat),
                                table.is_clock_running(second_seat)};
    json["clock"]["awaited"] = progress.is_awaited;
  }
  if (!viewer) return game.write_onlookers_scene(table.state(), json["scene"]), json;

  const State seen = table.seen_by(*viewer);
  game.write_scene(seen.view(*viewer), json["scene"]);
  add_offers(*viewer, json);
  return json;
}

void Sitting::add_offers(Seat seat, Json& state) const {
  const Progress& progress = table.progress();
  state["watch"] = plan.watch;
  state["asks_rematch"] = progress.asks_rematch;
  if (progress.asks_rematch == PerSeat<bool>{true, true}) state["rematch"] = rematch_ids[seat];
  if (progress.is_deserted) state["is_deserted"] = true;
}

std::optional<std::string> Sitting::cover(std::string_view lifted) const {
  const State& whole = table.state();
  if (whole.game().customs().secrecy == Secrecy::none) return std::nullopt;
  // The last reveal waits for both to look, but only on the page that has played up to it.
  if (table.is_over() && (lifted.empty() || whole.to_move())) return std::nullopt;
  const std::string name = table.is_over() ? "end" : std::to_string(table.progress().handovers);
  return name == lifted ? std::nullopt : std::optional(name);
}

Json Sitting::shared_summary() const {
  Json json = summary(std::nullopt);
  json["holder"] = seat_number(table.holder());
  return json;
}

Json Sitting::shared_state(std::string_view lifted) const {
  const std::optional<std::string> up = cover(lifted);
  Json json = state(up || table.is_over() ? std::nullopt : std::optional(table.holder()));
  json["holder"] = seat_number(table.holder());
  json["has_record"] = !keeps_secrets();
  add_offers(table.holder(), json);
  if (up)
    json["cover"] = *up;
  else
    json["step"] = table.progress().steps[table.holder()];
  return json;
}

bool Sitting::keeps_secrets() const {
  return !table.is_over() && table.state().game().customs().secrecy != Secrecy::none;
}

std::string Sitting::record(bool with_secrets) const {
  const State& whole = table.state();
  std::string line;
  or_refuse(append_jsonl(
      record_of(table, with_secrets ? whole : whole.game().concealed(whole), with_secrets).ruling(),
      line));
  return line;
}

}  // namespace ludex::service
