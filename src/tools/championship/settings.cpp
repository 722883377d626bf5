#include "tools/championship/settings.h"

#include <fmt/core.h>

#include <charconv>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::championship {
namespace {

Result<int> choice_among(std::string_view value, const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, name_key(value));
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  return fail(fmt::format("expected {}, not {}", listed(choices, "or"), quote(value)));
}

template <class Number>
Status set_number(Number& number, std::string_view value, Number least, Number most) {
  const char* const end = value.data() + value.size();
  const auto [stop, error] = std::from_chars(value.data(), end, number);
  if (error == std::errc() && stop == end && least <= number && number <= most) return {};
  return fail(
      fmt::format("expected a whole number from {} to {}, not {}", least, most, quote(value)));
}

}  // namespace

bool is_setting(std::string_view name) {
  constexpr std::array names{"title",     "country",  "date",      "sender",
                             "system",    "rounds",   "play-offs", "final-games",
                             "tie-break", "constant", "seed"};
  return std::ranges::count(names, name) > 0;
}

Status set(Settings& settings, std::string_view name, std::string_view value) {
  if (name == "title") settings.title = value;
  if (name == "country") settings.country = value;
  if (name == "date") settings.date = value;
  if (name == "sender") settings.sender = value;
  if (name == "rounds") return set_number(settings.rounds, value, 1, most_rounds);
  if (name == "final-games") return set_number(settings.final_games, value, 1, 99);
  if (name == "seed") return set_number<std::uint64_t>(settings.seed, value, 0, UINT64_MAX);
  if (name == "system") {
    return choice_among(value, {"swiss", "round-robin", "double-round-robin"}).map([&](int at) {
      settings.system = static_cast<System>(at);
    });
  }
  if (name == "play-offs")
    return choice_among(value, {"0", "2", "4"}).map([&](int at) { settings.play_offs = 2 * at; });
  if (name == "tie-break") {
    return choice_among(value, {"score", "brightwell"}).map([&](int at) {
      settings.is_brightwell = at == 1;
    });
  }
  if (name != "constant") return {};
  settings.constant = parse_real(value, 0, 1000);
  if (settings.constant || value == "auto") return {};
  return fail("expected a number from 0 to 1000 or 'auto', not " + quote(value));
}

}  // namespace ludex::championship
