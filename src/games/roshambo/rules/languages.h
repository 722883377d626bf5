#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/roshambo/rules/rules.h"
#include "text/diagnostic.h"

namespace ludex::roshambo {

struct Word {
  std::string spelling;
  std::string folded;
  Throw meaning;
  bool official;  ///< The contest has it.
};

struct Language {
  std::string name;
  std::vector<std::string> codes;  ///< Folded. The first is the contest's.
  std::vector<Word> words;
  bool built_in = false;

  /// The word that folds to `folded`, or null.
  [[nodiscard]] const Word* find(std::string_view folded) const;
  [[nodiscard]] std::vector<std::string> spellings() const;
};

class Languages {
 public:
  /// The contest's nine.
  Languages();

  /// Adds those of a language file.
  Status add(std::string_view json);

  /// The language with this code, in any letter case, or null.
  [[nodiscard]] const Language* find(std::string_view code) const;
  [[nodiscard]] const std::vector<Language>& all() const { return languages_; }
  [[nodiscard]] std::vector<std::string> codes() const;

 private:
  std::vector<Language> languages_;
};

}  // namespace ludex::roshambo
