#pragma once

#include "game/ruling.h"
#include "game/state.h"

namespace ludex {

/// An accepted record of any game: its players, header, setup and moves. It never changes, so
/// copies share it.
class Record {
 public:
  /// `rule(data)` gives the ruling on a game's own kind of record, and may refer to it.
  template <class Data, class Rule>
  Record(Data data, const Rule& rule) {
    struct Owner {
      Owner(Data&& given, const Rule& make) : kept(std::move(given)), ruling(make(kept)) {}
      Data kept;
      std::invoke_result_t<Rule, const Data&> ruling;
    };
    const auto owner = std::make_shared<const Owner>(std::move(data), rule);
    ruling_ = {owner, &owner->ruling};
  }

  [[nodiscard]] const Ruling& ruling() const { return *ruling_; }
  /// The state at its end, from which State::at() goes back. `game` supplies what it does not say.
  [[nodiscard]] Result<State> state(const Game& game) const;

 private:
  std::shared_ptr<const Ruling> ruling_;
};

/// The ruling as that of one game, or null if it is another's.
template <std::derived_from<Ruling> Own>
const Own* ruling_as(const Ruling& ruling) {
  return dynamic_cast<const Own*>(&ruling);
}

}  // namespace ludex
