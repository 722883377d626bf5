#pragma once

#include <mutex>

#include "game/bot.h"
#include "games/velmar/learning/policy.h"

namespace ludex::velmar {

/// The policies of one card set's bots. Fitting one to the set takes as long as dozens of games, so
/// it is done once. Any thread may ask.
class Policies {
 public:
  /// From the file if there is one, or else the shipped one that fits. Null if there is neither.
  Result<SharedPolicy> of(const CardSet& set, const std::shared_ptr<const PolicyFile>& file);

 private:
  std::mutex mutex_;
  std::map<std::shared_ptr<const PolicyFile>, SharedPolicy> fitted_;
};

}  // namespace ludex::velmar
