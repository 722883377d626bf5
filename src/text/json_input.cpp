#include "text/json_input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <istream>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "text/decoder.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

using Kind = JsonValue::Kind;

static_assert(largest_json_mib * mib < 1 << 24, "JsonValue::offset has 24 bits");

/// Builds JsonValues from the parser's events. The library's own tree would lose each value's
/// place, and keep only the last of two equal keys.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit TreeBuilder(const std::string& text) : text_(text), stream_(text) {}

  /// It lasts as long as the builder.
  const JsonValue& build() {
    nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
    return root_.front();
  }

  bool null() override { return add(Kind::null); }
  bool boolean(bool value) override { return add(Kind::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) override { return number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) override { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) override { return number(value); }
  bool string(std::string& value) override {
    return add(Kind::string, 0, &strings_.emplace_back(value));
  }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    key_offset_ = pass_token();
    Container& object = open_.back();
    object.key = &*keys_.insert(name).first;
    if (!object.keys.insert(object.key).second) {
      throw JsonError(key_offset_, fmt::format("the key {} appears twice", quote(name)));
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing")));
    throw JsonError(position - 1, fmt::format("not valid JSON: {}", cause));
  }

 private:
  struct Container {
    std::vector<JsonValue>* children;
    const std::string* key;  // of its next child
    std::set<const std::string*> keys;
  };

  /// Where the token that the parser has just read began.
  std::size_t pass_token() {
    std::size_t start = token_end_;
    while ((start = text_.find_first_not_of(" \t\r\n,:", start)) < text_.size() &&
           text_[start] == '/') {
      start = text_[start + 1] == '*' ? text_.find("*/", start + 2) + 2
                                      : text_.find_first_of("\r\n", start);
    }
    token_end_ =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    return start;
  }

  bool number(double value) {
    add(Kind::number, value);
    --token_end_;  // The parser reads one character past a number.
    return true;
  }

  bool add(Kind kind, double number = 0, const std::string* string = nullptr,
           const std::vector<JsonValue>* children = nullptr) {
    const auto offset = static_cast<std::uint32_t>(pass_token());
    if (++values_ > most_json_values) {
      throw JsonError(
          offset, fmt::format("the JSON has more than the limit of {} values", most_json_values));
    }
    const Container& parent = open_.back();
    parent.children->push_back({kind, offset, static_cast<std::uint32_t>(key_offset_), number,
                                string != nullptr ? *string : no_text_,
                                children != nullptr ? *children : no_children_, *parent.key});
    return true;
  }

  bool open(Kind kind) {
    std::vector<JsonValue>& children = lists_.emplace_back();
    add(kind, 0, nullptr, &children);
    const JsonValue& added = open_.back().children->back();
    if (open_.size() > deepest_json) {
      added.reject(
          fmt::format("the JSON is nested deeper than the limit of {} levels", deepest_json));
    }
    open_.push_back({&children, &added.key, {}});
    return true;
  }

  bool close() {
    pass_token();
    open_.pop_back();
    return true;
  }

  const std::string& text_;
  std::istringstream stream_;
  std::size_t token_end_ = 0;
  std::size_t values_ = 0;
  // What the values refer to. None of it moves as more is added.
  const std::string no_text_;
  const std::vector<JsonValue> no_children_;
  std::set<std::string> keys_;
  std::deque<std::string> strings_;
  std::deque<std::vector<JsonValue>> lists_;
  std::vector<JsonValue> root_;  // as a list of one
  std::vector<Container> open_{{&root_, &no_text_, {}}};
  std::size_t key_offset_ = 0;
};

Place place_of(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  std::size_t line = 1;
  std::size_t start = 0;
  for (std::size_t i = 0; i < offset; ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) {
      ++line;
      start = i + 1;
    }
  }
  const std::string_view whole = text.substr(start, text.find_first_of("\r\n", start) - start);
  return {whole, line, std::min(offset - start, whole.size())};
}

}  // namespace

void JsonValue::reject(std::string message) const { throw JsonError(offset, std::move(message)); }

void JsonValue::require(Kind wanted, std::string_view description) const {
  if (kind == wanted) return;
  reject(key.empty() ? fmt::format("expected {}", description)
                     : fmt::format("expected {} for {}", description, quote(key)));
}

bool JsonValue::boolean() const {
  require(Kind::boolean, "true or false");
  return number != 0;
}

int JsonValue::integer(int least, int most) const {
  if (kind != Kind::number || number != std::floor(number) || number < least || number > most) {
    reject(fmt::format("expected a whole number from {} to {} for {}{}", least, most, quote(key),
                       kind == Kind::string ? ", without quotes" : ""));
  }
  return static_cast<int>(number);
}

double JsonValue::real(double least, double most) const {
  if (kind != Kind::number || number < least || number > most)
    reject(fmt::format("expected a number from {} to {} for {}", least, most, quote(key)));
  return number;
}

const std::string& JsonValue::text() const {
  require(Kind::string, "text in quotes");
  return string;
}

std::size_t JsonValue::choice(const std::vector<std::string>& choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end()) reject(unknown(key, string, choices));
  return found - choices.begin();
}

const std::vector<JsonValue>& JsonValue::items() const {
  require(Kind::array, "a list in [ ]");
  return children;
}

const JsonValue& JsonValue::of(Seat seat) const {
  if (items().size() != 2)
    reject(fmt::format("expected one item for each player in {}", quote(key)));
  return children[seat];
}

std::vector<JsonValue> JsonValue::one_or_more() const {
  if (kind != Kind::array) return {*this};
  if (children.empty()) reject(fmt::format("the list for {} is empty", quote(key)));
  return children;
}

const std::vector<JsonValue>& JsonValue::members() const {
  require(Kind::object, "an object in { }");
  return children;
}

void JsonValue::allow_keys(const std::vector<std::string>& keys) const {
  for (const JsonValue& member : members()) {
    if (std::ranges::find(keys, member.key) == keys.end()) {
      throw JsonError(member.key_offset, unknown("key", member.key, keys));
    }
  }
}

const JsonValue* JsonValue::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(members(), [&](const JsonValue& member) { return member.key == name; });
  return found == children.end() ? nullptr : &*found;
}

const JsonValue& JsonValue::at(std::string_view name) const {
  const JsonValue* member = find(name);
  if (member == nullptr) reject(fmt::format("the key {} is missing", quote(name)));
  return *member;
}

void JsonValue::check_version(int newest) const {
  const JsonValue* version = find("version");
  if (version == nullptr)
    reject(fmt::format("the version is missing; add \"version\": {}", newest));
  if (version->kind == Kind::number && version->number > newest) {
    version->reject(fmt::format("version {} needs a newer Ludex; this one reads up to version {}",
                                version->number, newest));
  }
  static_cast<void>(version->integer(1, newest));
}

Status read_json(std::string_view bytes, const std::function<void(const JsonValue&)>& load) {
  auto text = read_all(Decoder(memory_source(bytes)), largest_json_mib);
  if (!text) return Failure(text.error());
  if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
  if (text->find_first_not_of(" \t\r\n") == std::string::npos) return fail("the file is empty");
  // The parser would take a NUL for the end of the file.
  if (const std::size_t valid = std::min(valid_prefix(*text), text->find('\0'));
      valid < text->size()) {
    return fail(place_of(*text, valid), "the text is not valid UTF-8 or UTF-16");
  }
  try {
    load(TreeBuilder(*text).build());
    return {};
  } catch (const JsonError& error) {
    return fail(place_of(*text, error.offset), error.message);
  }
}

}  // namespace ludex
