#pragma once

#include "game/notation.h"
#include "protocols/protocol.h"

// The Universal Game Interface, which every game has. docs/protocols.md describes it.
namespace ludex {

/// How one family of bots spells things.
struct UgiDialect {
  std::string (*position)(const State& state) = position_of;
  bool passes_as_zeros = false;
  /// What to add to the reason for a forfeit that another dialect might have avoided. May be null.
  std::string (*advice)(const State& state) = nullptr;
};

inline constexpr UgiDialect plain_ugi;

std::unique_ptr<Protocol> make_ugi(const Game& game, const ProtocolOptions& options,
                                   const UgiDialect& dialect);
void speak_ugi(Thinker& thinker, Conversation& referee, bool passes_as_zeros);

template <const UgiDialect& Dialect>
inline constexpr ProtocolKind ugi_protocol{
    [](const State& start, const ProtocolOptions& options) -> Result<std::unique_ptr<Protocol>> {
      return make_ugi(start.game(), options, Dialect);
    },
    [](Thinker& thinker, Conversation& referee) {
      speak_ugi(thinker, referee, Dialect.passes_as_zeros);
    }};

}  // namespace ludex
