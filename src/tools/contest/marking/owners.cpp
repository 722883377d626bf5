#include "tools/contest/marking/owners.h"

#include <regex>
#include <set>

#include "text/fields.h"
#include "text/unicode.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

/// Whether it has no word but those that anyone would call this work by.
bool is_generic(const std::string& name) {
  static const std::regex generic(
      "(main|solution|program|code|submission|assignment|homework|hw|untitled|src|project|copy|"
      "final|"
      "my|test|game|othello|roshambo|rps|rock|paper|scissors|reversi|lab|task|heroes|of|velmar|[-_."
      " 0-9])+");
  const std::string folded = fold(name);
  return std::regex_match(folded, generic) &&
         folded.find_first_not_of("-_. 0123456789") != std::string::npos;
}

bool is_like_a_person(const std::string& name) {
  static const std::regex person(R"([^a-z\d_ ][^\d_ ]*( [^\d_ ]+)* [^a-z\d_ ][^\d_ ]*)");
  return std::regex_match(name, person) && !is_generic(name);
}

/// The two sides of "Ada Lovelace - main", as Google writes it either way round.
using Sides = std::array<std::string, 2>;

std::optional<Sides> sides_of(const std::string& stem) {
  const std::size_t first = stem.find(" - ");
  const std::size_t dash = is_generic(stem.substr(0, first)) ? stem.rfind(" - ") : first;
  return dash == std::string::npos
             ? std::nullopt
             : std::optional(Sides{stem.substr(0, dash), stem.substr(dash + 3)});
}

/// `variety` is the number of different texts that the class has on each side.
std::optional<std::size_t> owners_side(const Sides& sides,
                                       const std::array<std::set<std::string>, 2>& variety) {
  const auto merit = [&](std::size_t side) {
    return std::tuple(!is_generic(sides[side]), is_like_a_person(sides[side]),
                      variety[side].size());
  };
  if (merit(0) == merit(1)) return std::nullopt;
  return merit(0) > merit(1) ? 0 : 1;
}

/// The "othello-" before each user's name, if the entries are GitHub Classroom's repositories.
std::optional<std::string> repository_prefix(const Paths& entries, const std::string& folder_name) {
  constexpr std::string_view clones = "submissions";
  if (folder_name.ends_with("-submissions"))
    return folder_name.substr(0, folder_name.size() - clones.size());
  std::vector<std::string> names;
  for (const fs::path& entry : entries) {
    if (!paths_like(entry, ".git*").empty()) names.push_back(entry.filename());
  }
  if (names.size() < 2) return std::nullopt;
  std::ranges::sort(names);
  const std::string common(names.front().begin(),
                           std::ranges::mismatch(names.front(), names.back()).in1);
  return common.substr(0, common.rfind('-') + 1);
}

}  // namespace

std::uint64_t take_copy_number(std::string& filename) {
  static const std::regex copy(R"((.+?) ?\((\d{1,3})\)(\.[\w+]+)?)");
  std::smatch parts;
  if (!std::regex_match(filename, parts, copy)) return 0;
  const std::uint64_t number = std::stoull(parts[2]);
  filename = parts.str(1) + parts.str(3);
  return number;
}

bool names_a_class(const std::string& filename) {
  static const std::regex group(
      R"((class|period|section|students|submissions|download)([-_ ]?\d{1,4}[a-z]?|[-_ ][a-z])?(\.zip)?)");
  return std::regex_match(fold(filename), group);
}

bool names_a_download(const std::string& filename) {
  static const std::regex download(
      R"(.*(-submissions|-\d{8}T\d{6}Z(-\d+)+|(-\d\d){2}-\d{4}(-\d\d){3})(\.zip)?)");
  return std::regex_match(filename, download);
}

std::optional<Label> system_label(const std::string& filename) {
  static const std::regex moodle(R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*))");
  static const std::regex canvas(
      R"((?:LATE_)?(?:(anon)_([a-zA-Z\d]{5})|([^ A-Z]+?)_(?:LATE_)?(\d+))_(?:(\d{1,18})_(.+)|((?:text|link)\.html)))");
  static const std::regex resubmitted(
      R"((.+)-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(\.[\w+]+))");
  std::smatch parts;
  if (std::regex_match(filename, parts, moodle)) {
    Label label{parts[1], parts[2], parts[3], 0, "moodle"};
    label.age = take_copy_number(label.file);
    return label;
  }
  if (!std::regex_match(filename, parts, canvas)) return std::nullopt;
  Label label{parts.str(1) + parts.str(3), parts.str(2) + parts.str(4), parts.str(6) + parts.str(7),
              parts[5].matched ? std::stoull(parts[5]) : 0, "canvas"};
  label.file = std::regex_replace(label.file, resubmitted, "$1$4");
  take_copy_number(label.file);
  return label;
}

std::vector<Label> labels_of(const Paths& entries, const std::string& folder_name) {
  std::vector<Label> labels;
  std::array<std::set<std::string>, 2> variety;
  for (const fs::path& entry : entries) {
    Label own{.file = entry.filename()};
    own.age = take_copy_number(own.file);
    own.name = is_folder(entry) ? own.file : fs::path(own.file).stem().string();
    labels.push_back(system_label(entry.filename()).value_or(own));
    if (const std::optional sides = sides_of(own.name)) {
      for (const std::size_t side : {0, 1}) variety[side].insert((*sides)[side]);
    }
  }
  const bool is_of_system =
      2 * std::ranges::count_if(labels, [](const Label& label) { return !label.system.empty(); }) >
      std::ssize(labels);
  const std::optional<std::string> prefix = repository_prefix(entries, folder_name);
  for (Label& label : labels) {
    if (!label.system.empty()) continue;
    if (const std::optional sides = sides_of(label.name)) {
      const std::optional side = owners_side(*sides, variety);
      if (side) label.file = (*sides)[1 - *side] + label.file.substr(label.name.size());
      label.name = side ? (*sides)[*side] : "";
      label.age = std::max({label.age, take_copy_number(label.file), take_copy_number(label.name)});
    } else if (prefix && label.name.starts_with(*prefix) && label.name == label.file) {
      label.id = label.name = label.name.substr(prefix->size());
    }
    if (is_of_system || (label.id.empty() && is_generic(label.name))) label.name.clear();
  }
  return labels;
}

}  // namespace ludex
