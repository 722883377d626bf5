#include <bit>

#include "base/embed.h"
#include "games/othello/engine/network.h"

LUDEX_EMBED(ludex_othello_network, LUDEX_NETWORK);

namespace ludex::othello {

static_assert(std::endian::native == std::endian::little, "the file's numbers are little-endian");

const Network& built_in_network() {
  return *reinterpret_cast<const Network*>(ludex_othello_network);
}

}  // namespace ludex::othello
