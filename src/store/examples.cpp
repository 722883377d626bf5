#include "store/examples.h"

#include <fmt/format.h>

#include <bit>

#include "game/game.h"

namespace ludex {
namespace {

static_assert(std::endian::native == std::endian::little, "The columns' types say so.");

template <class Cell>
void append_cells(Column& column, const std::vector<Cell>& cells) {
  column.bytes.append(reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(Cell));
}

/// With no appraisal, all the weight is on the move that was played.
std::vector<float> policy_of(const std::optional<Appraisal>& found, Action played, int actions) {
  const std::map<Action, double> weights =
      found ? found->weights : std::map{std::pair(played, 1.0)};
  double sum = 0;
  for (const auto& [action, weight] : weights) sum += weight;
  std::vector<float> policy(actions);
  for (const auto& [action, weight] : weights) policy[action] = static_cast<float>(weight / sum);
  return policy;
}

/// A move with no search has the value of the next position, and the end has the outcome.
std::vector<float> values_of(const Appraisals& appraisals, std::span<const std::int32_t> movers,
                             const Outcome& outcome) {
  std::vector<float> values(movers.size());
  double for_first = return_of(outcome, first_seat);
  for (std::size_t at = values.size(); at-- > 0;) {
    const int sign = movers[at] == first_seat ? 1 : -1;
    if (appraisals[at] && appraisals[at]->value) for_first = sign * *appraisals[at]->value;
    values[at] = static_cast<float>(sign * for_first + 0.0);  // with no negative zero
  }
  return values;
}

}  // namespace

Result<const Encoder*> encoder_of(std::string_view name, const Game& game) {
  if (game.encoder() == nullptr) return fail(fmt::format("{} has no form as arrays", name));
  return game.encoder();
}

Examples::Examples(std::string_view game, const Encoding& encoding)
    : game_(game), encoding_(encoding) {
  const auto actions = static_cast<std::size_t>(encoding.actions);
  columns_ = {{{"observation", encoding.is_boolean ? "|b1" : "<f4", encoding.shape},
               {"legal_action_mask", "|b1", {actions}},
               {"policy", "<f4", {actions}},
               {"value", "<f4"},
               {"outcome", "<f4"},
               {"action", "<i4"},
               {"current_player", "<i4"},
               {"game", "<i8"}}};
}

Result<Examples> Examples::of_game(std::string_view game, const State& end, const Outcome& outcome,
                                   std::uint64_t number, Appraisals appraisals) {
  const Result<const Encoder*> encoder = encoder_of(game, end.game());
  if (!encoder) return Failure(encoder.error());
  if (outcome.ending == Ending::open) return fail("it has no result to learn from");
  const Encoding& encoding = (*encoder)->encoding();
  const std::vector played(end.history().begin(), end.history().end());
  if (std::ranges::any_of(played, [&](Action move) { return move >= encoding.actions; }))
    return fail("it has a move that no action stands for, such as the play of a chosen copy");
  appraisals.resize(played.size());

  Examples examples(game, encoding);
  examples.rows_ = played.size();
  auto& [observations, masks, policies, values, outcomes, actions, players, games] =
      examples.columns_;
  std::vector<std::byte> observation(encoding.bytes());
  std::vector<std::int32_t> movers;
  State state = end.at(0);
  for (const Action move : played) {
    const Seat seat = *state.to_move();
    (*encoder)->observe(state.model(), seat, observation.data());
    std::vector<std::uint8_t> mask(encoding.actions);
    for (const Action action : state.actions()) mask[action] = 1;
    append_cells(observations, observation);
    append_cells(masks, mask);
    append_cells(policies, policy_of(appraisals[movers.size()], move, encoding.actions));
    movers.push_back(seat);
    append_cells(outcomes, std::vector{static_cast<float>(return_of(outcome, seat))});
    state.play(move);
  }
  append_cells(values, values_of(appraisals, movers, outcome));
  append_cells(actions, played);
  append_cells(players, movers);
  append_cells(games, std::vector(played.size(), number));
  return examples;
}

Status Examples::check_like(const Examples& other) const {
  if (other.game_ != game_)
    return fail(fmt::format("it is a game of {}, and the arrays are for {}", other.game_, game_));
  if (other.encoding_ != encoding_)
    return fail("its observations have another shape than those of the games before it");
  return {};
}

}  // namespace ludex
