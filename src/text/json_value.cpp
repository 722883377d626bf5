#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "text/json_input.h"
#include "text/phrases.h"

namespace ludex {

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

}  // namespace ludex
