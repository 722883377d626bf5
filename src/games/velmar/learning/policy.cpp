#include "games/velmar/learning/policy.h"

#include "games/velmar/learning/network.h"

namespace ludex::velmar {

struct Policy::Parts {
  Parts(Knowledge known, const CardSet& set)
      : knowledge(std::move(known)),
        glossary(glossary_of(set, knowledge)),
        network(knowledge.weights, glossary, set) {}

  Knowledge knowledge;
  Glossary glossary;
  Network network;
};

Policy::Policy(Knowledge knowledge, const CardSet& set)
    : parts_(std::make_unique<Parts>(std::move(knowledge), set)) {}
Policy::~Policy() = default;

float Policy::value(const VelmarRules& rules, const VelmarRules::State& state) const {
  Judgement judgement;
  judgement.seen.take_without_moves(rules, state);
  parts_->network.value(judgement);
  return judgement.value;
}

FixedList<Policy::Chance, most_moves> Policy::chances(const VelmarRules& rules,
                                                      const VelmarRules::State& state) const {
  FixedList<Chance, most_moves> all;
  if (rules.moves(state).size() == 1) {
    all.push_back({end_turn, 1});
    return all;
  }
  Judgement judgement;
  judgement.seen.take(rules, state);
  parts_->network.judge(judgement);
  for (const float chance : judgement.chances())
    all.push_back({judgement.seen.moves[all.size()].play, chance});
  return all;
}

Play Policy::choose(const VelmarRules& rules, const VelmarRules::State& state, Rng luck,
                    float temperature) const {
  if (rules.moves(state).size() == 1) return end_turn;
  Judgement judgement;
  judgement.seen.take(rules, state);
  parts_->network.judge(judgement);
  const Seat seat = *state.mover;
  const int moment = (state.board.purses[seat].plays * 2 + seat) * (most_turns + 1) + state.turn();
  return judgement.seen.moves[judgement.draw(luck.fork(moment), temperature)].play;
}

}  // namespace ludex::velmar
