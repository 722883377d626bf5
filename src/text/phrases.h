#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Pieces of English for messages and explanations.
namespace ludex {

/// A user's text for a message: in single quotes, printable, and cut short if long.
std::string quote(std::string_view text);
/// The same, with a limit of its own in characters.
std::string quote_up_to(std::string_view text, std::size_t longest);

/// "1 point", "2 points".
std::string counted(std::int64_t count, std::string_view noun);

/// "a, b or c", given the conjunction "or".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);

/// A paragraph in lines of about this width, each ended, and each but the first indented.
std::string wrapped(std::string text, std::size_t width, std::string_view indent);

/// The choice that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& choices);

/// "unknown card 'Voidclw'; did you mean 'Voidclaw'?", or the choices if none is close.
std::string unknown(std::string_view noun, std::string_view word,
                    const std::vector<std::string>& choices);

}  // namespace ludex
