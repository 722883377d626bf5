#include "protocols/protocol.h"

#include "protocols/ugi.h"
#include "text/fields.h"

namespace ludex {

std::string_view Channel::receive_after(std::string_view word) {
  while (true) {
    if (std::string_view line = receive(); take_word(line) == word) return line;
  }
}

Result<ProtocolKind> find_protocol(const Game& game, std::string_view name) {
  if (const ProtocolKind* own = game.protocol(name)) return *own;
  if (name == "ugi" || name == "cutegames") return ugi_protocol<plain_ugi>;
  return fail(std::string(name == "gtp" ? "GTP" : "NBoard") +
              " is for Othello; the other games use UGI");
}

}  // namespace ludex
