#include "referee/detection.h"

#include <algorithm>

namespace ludex {

namespace {

/// Its first line may be short by chance, so a few are looked at.
bool is_binary(LineReader& lines) {
  std::ptrdiff_t controls = 0;
  for (std::size_t at = 0; at < 6 && lines.peek(at) != nullptr; ++at)
    controls +=
        std::ranges::count_if(lines.peek(at)->text, [](unsigned char byte) { return byte < '\t'; });
  return controls > 2;
}

}  // namespace

Result<Detection> detect_format(std::span<const Format> formats, LineReader& lines) {
  const Line& first = *lines.peek();
  if (first.flaw != nullptr && first.text.empty()) return first.flaw_error();

  // From the most convincing reading to the least. No likeness stands for an exact fit.
  struct Reading {
    bool has_title;
    std::optional<Likeness> likeness;
  };
  constexpr std::array<Reading, 6> readings{{{false, std::nullopt},
                                             {false, Likeness::near},
                                             {true, std::nullopt},
                                             {true, Likeness::near},
                                             {false, Likeness::faint},
                                             {true, Likeness::faint}}};
  for (const auto& [has_title, likeness] : readings) {
    const std::size_t skipped = has_title ? 1 : 0;
    if (lines.peek(skipped) == nullptr) continue;
    for (const Format& format : formats) {
      if (likeness ? format.resembles && format.resembles(lines, skipped) == likeness
                   : format.opens(lines, skipped)) {
        return Detection{&format, has_title};
      }
    }
  }
  if (is_binary(lines))
    return fail("this is no game record: it is not text" + std::string(help_on_formats));
  if (first.flaw != nullptr) return first.flaw_error();
  // The user has named the format, or the game.
  const bool one_game = std::ranges::count_if(formats, &Format::is_contest) == 1;
  if (formats.size() == 1 || one_game) return Detection{&formats.front()};
  return fail(first.start(),
              "this is no game record that Ludex knows" + std::string(help_on_formats));
}

}  // namespace ludex
