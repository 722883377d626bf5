#include "games/othello/formats/wthor/wthor_table.h"

#include <fmt/core.h>

#include <chrono>

#include "base/rng.h"
#include "platform/new_file.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello::wthor {
namespace {

constexpr std::size_t most_names = 0xffff;

/// With ? for each character that Latin-1 lacks.
std::string to_latin1(std::string_view text) {
  std::string stored;
  for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
    const char32_t code = first_character(text).code;
    stored += code <= 0xff && !is_control(code) ? static_cast<char>(code) : '?';
  }
  return stored;
}

}  // namespace

FileHeader new_header() {
  using namespace std::chrono;
  const year_month_day today(floor<days>(system_clock::now()));
  const auto byte = [](auto number) { return static_cast<std::uint8_t>(number); };
  return {byte(int{today.year()} / 100), byte(int{today.year()} % 100),
          byte(unsigned{today.month()}), byte(unsigned{today.day()})};
}

Result<NameTable> NameTable::open(const std::filesystem::path& folder, TableKind kind,
                                  std::size_t first_free) {
  NameTable table;
  table.kind_ = kind;
  table.first_free_ = first_free;
  for (const std::string& name : file_names(kind)) {
    const std::optional<std::string> path = find_in_any_case(folder, name);
    if (!path) continue;
    if (!table.path_.empty()) {
      return Failure(in_file(*path, {.message = "the folder has two such tables, which would no "
                                                "longer agree; write to another folder"}));
    }
    table.path_ = *path;
  }
  if (table.path_.empty()) {
    table.path_ = folder / file_names(kind).front();
    table.bytes_ = bytes_of(new_header());
    table.append(std::string(unknown_player));
  } else {
    Result<std::string> bytes = read_file(table.path_, 2);
    if (!bytes) return Failure(bytes.error());
    table.bytes_ = std::move(*bytes);
    if (table.bytes_.size() < sizeof(FileHeader) ||
        table.bytes_.size() !=
            sizeof(FileHeader) +
                from_bytes<FileHeader>(table.bytes_).names.value() * kind.entry_size) {
      return Failure(in_file(table.path_, {.message = "this is not a whole table of names, so it "
                                                      "is left alone; write to another folder"}));
    }
  }
  for (std::size_t index = 0; index < table.size(); ++index) {
    table.indices_.emplace(name_at(table.bytes_, kind, index), index);
  }
  return table;
}

void NameTable::append(std::string stored) {
  stored.resize(kind_.entry_size, '\0');
  bytes_ += stored;
  changed_ = true;
}

std::optional<std::size_t> NameTable::index_of(std::string_view name, Losses& losses) {
  const std::string whole = compose(name);
  const std::size_t room = kind_.entry_size - 1;
  std::string stored = to_latin1(whole).substr(0, room);
  if (from_latin1(stored) != whole) {
    // The mark comes from the whole name, so one person keeps it in every file, and two do not
    // share it.
    const std::string mark = fmt::format("~{:06x}", Rng(0, name_key(whole)).next() >> 40);
    stored = stored.substr(0, room - mark.size()) + mark;
    losses.add(
        "part of a player's or event's name that is too long or not Latin-1, which is marked with "
        "~");
  }
  if (const auto found = indices_.find(stored); found != indices_.end()) return found->second;
  if (std::max(size(), first_free_) >= most_names) return std::nullopt;
  while (size() < first_free_) append("");
  indices_.emplace(stored, size());
  append(std::move(stored));
  return size() - 1;
}

Status NameTable::save() const {
  if (!changed_) return {};
  auto header = from_bytes<FileHeader>(bytes_);
  header.names = Number<2>::of(size());
  return write_file(Destination::extended(path_),
                    std::string(bytes_of(header)) + bytes_.substr(sizeof header));
}

}  // namespace ludex::othello::wthor
