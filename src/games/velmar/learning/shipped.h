#pragma once

#include <optional>

#include "games/velmar/learning/policy.h"

// The policies that come with Ludex, for the base set and the expansion.
namespace ludex::velmar {

enum class Fit : std::uint8_t {
  none,
  near,  ///< A few cards are new to it, which a search makes up for.
  whole  ///< It has been trained on every card, give or take its cost and power.
};

/// How well the nearer of them suits the set. It needs no policy's file.
Fit shipped_fit(const CardSet& set);

/// None if neither fits.
std::optional<Knowledge> shipped_knowledge(const CardSet& set);
/// Null if neither fits.
SharedPolicy shipped_policy(const CardSet& set);

}  // namespace ludex::velmar
