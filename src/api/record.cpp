#include "api/inside.h"

namespace ludex {
inline namespace v1 {

inner::State end_of(const Record& record) {
  const auto& parts = Inside::of(record);
  return or_throw(parts.record.state(*parts.game));
}

Verdict Record::verdict() const {
  return verdict_of(parts_->origin, parts_->record.ruling(), false);
}

std::array<std::string, 2> Record::players() const {
  const auto [first, second] = parts_->record.ruling().players();
  return {std::string(first), std::string(second)};
}

std::vector<std::pair<std::string, std::string>> Record::tags() const {
  std::vector<std::pair<std::string, std::string>> all;
  for (const auto& [name, value] : parts_->record.ruling().header().tags)
    all.emplace_back(name, value);
  return all;
}

std::vector<int> Record::actions() const {
  if (parts_->record.ruling().is_bare_end()) return {};
  const inner::State end = end_of(*this);
  return {end.history().begin(), end.history().end()};
}

std::optional<State> Record::start() const {
  const Ruling& ruling = parts_->record.ruling();
  if (ruling.is_bare_end()) return std::nullopt;
  const inner::State end = end_of(*this);
  return Inside::state(Inside::game(ruling.game(), end.shared_game()), end.at(0));
}

std::string Record::text(const std::string& format) const {
  std::string out;
  Losses unreported;
  or_throw(or_throw(make_writer(format, ""))->add(parts_->record.ruling(), out, unreported));
  return out;
}

void read_records(Source input, const Options& options, const Neighbours& neighbours,
                  const OnReading& on_reading) {
  read_rulings(
      std::move(input), options, {.keep_moves = true}, neighbours,
      [&](const Origin& origin, const Ruling& ruling, const Referee& referee) {
        return on_reading(Inside::record(ruling.keep(), origin, referee.game_of(ruling)));
      },
      on_reading);
}

void read(std::istream& input, const Options& options, const OnReading& on_reading) {
  read_records(stream_source(input), options, nullptr, on_reading);
}

void read(const std::filesystem::path& file, const Options& options, const OnReading& on_reading) {
  Options named = options;
  named.file = file;
  const Result<Source> source = open_file(file);
  if (source)
    read_records(*source, named, neighbours_of(file), on_reading);
  else
    on_reading(in_file(named.file, source.error()));
}

}  // namespace v1
}  // namespace ludex
