#include <bit>

#include "games/othello/engine/network.h"
#include "platform/embed.h"

LUDEX_EMBED(ludex_othello_network, LUDEX_NETWORK);

namespace ludex::othello {

static_assert(std::endian::native == std::endian::little, "the file's numbers are little-endian");

const Network& built_in_network() {
  return *reinterpret_cast<const Network*>(LUDEX_EMBEDDED(ludex_othello_network).data());
}

}  // namespace ludex::othello
