#pragma once

#include "protocols/protocol.h"

// GTP, NBoard and the UGI of the Othello bots written for cutegames.
namespace ludex::othello {

/// Null for any other name.
const ProtocolKind* own_protocol(std::string_view name);

void speak_gtp(Thinker& thinker, Conversation& referee);
void speak_nboard(Thinker& thinker, Conversation& referee);

}  // namespace ludex::othello
