#include <bit>

#include "games/othello/engine/book.h"
#include "games/othello/engine/network.h"
#include "platform/embed.h"

LUDEX_EMBED(ludex_othello_network, LUDEX_NETWORK);
LUDEX_EMBED(ludex_othello_book, LUDEX_BOOK);

namespace ludex::othello {

static_assert(std::endian::native == std::endian::little, "the file's numbers are little-endian");

const Network& built_in_network() {
  return *reinterpret_cast<const Network*>(LUDEX_EMBEDDED(ludex_othello_network).data());
}

Book built_in_book() {
  const std::string_view bytes = LUDEX_EMBEDDED(ludex_othello_book);
  return {reinterpret_cast<const std::uint64_t*>(bytes.data()),
          bytes.size() / sizeof(std::uint64_t)};
}

}  // namespace ludex::othello
