#include "games/roshambo/rules/languages.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/fields.h"
#include "text/json_input.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::roshambo {
namespace {

constexpr int format_version = 1;
constexpr std::size_t most_languages = 1000;
constexpr std::size_t most_words = 100;

constexpr std::string_view built_in_json =
#include "data/languages.json.inc"
    ;

const std::string& read_word(const JsonValue& json) {
  if (const auto fault = fault_as_word(json.text())) json.reject(*fault);
  return json.text();
}

void add_words(Language& language, Throw meaning, const JsonValue& json, bool official) {
  for (const JsonValue& item : json.one_or_more()) {
    Word word{read_word(item), fold(item.text()), meaning, official};
    if (const Word* earlier = language.find(word.folded)) {
      item.reject(
          fmt::format("{} already means {}", quote(word.spelling), name_of(earlier->meaning)));
    }
    if (language.words.size() == most_words) {
      item.reject(fmt::format("a language has at most {} words", most_words));
    }
    language.words.push_back(std::move(word));
  }
}

void add_code(Language& language, const JsonValue& json, const Languages& known) {
  if (const Language* owner = known.find(read_word(json))) {
    json.reject(fmt::format("the code {} already means {}", quote(json.text()), owner->name));
  }
  language.codes.push_back(fold(json.text()));
}

Language read_language(const JsonValue& json, const Languages& known) {
  json.allow_keys({"code", "name", "rock", "scissors", "paper", "also"});
  Language language;
  add_code(language, json.at("code"), known);
  const JsonValue* name = json.find("name");
  language.name = printable(name != nullptr ? name->text() : language.codes.front());
  for (const Throw shape : throws) add_words(language, shape, json.at(name_of(shape)), true);

  if (const JsonValue* also = json.find("also")) {
    also->allow_keys({"code", "rock", "scissors", "paper"});
    if (const JsonValue* code = also->find("code")) add_code(language, *code, known);
    for (const Throw shape : throws) {
      if (const JsonValue* words = also->find(name_of(shape)))
        add_words(language, shape, *words, false);
    }
  }
  return language;
}

}  // namespace

const Word* Language::find(std::string_view folded) const {
  const auto found = std::ranges::find(words, folded, &Word::folded);
  return found == words.end() ? nullptr : &*found;
}

std::vector<std::string> Language::spellings() const {
  std::vector<std::string> all(words.size());
  std::ranges::transform(words, all.begin(), &Word::spelling);
  return all;
}

Languages::Languages() {
  add(built_in_json);
  for (Language& language : languages_) language.built_in = true;
}

Status Languages::add(std::string_view json) {
  return read_json(json, [&](const JsonValue& root) {
    root.check_version(format_version);
    root.allow_keys({"version", "languages"});
    for (const JsonValue& item : root.at("languages").items()) {
      if (languages_.size() == most_languages) {
        item.reject(fmt::format("there can be at most {} languages", most_languages));
      }
      languages_.push_back(read_language(item, *this));
    }
  });
}

const Language* Languages::find(std::string_view code) const {
  const std::string folded = fold(code);
  for (const Language& language : languages_) {
    for (const std::string& known : language.codes) {
      // Most differ in their first letter, which saves a call to memcmp on each player's line.
      if (known[0] == folded[0] && known == folded) return &language;
    }
  }
  return nullptr;
}

std::vector<std::string> Languages::codes() const {
  std::vector<std::string> all(languages_.size());
  std::ranges::transform(languages_, all.begin(),
                         [](const Language& one) { return one.codes.front(); });
  return all;
}

}  // namespace ludex::roshambo
