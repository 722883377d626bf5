#include "tools/contest/marking/markbook.h"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/seeds.h"
#include "platform/new_file.h"
#include "text/json_input.h"
#include "text/json_output.h"

namespace ludex {
namespace {

std::filesystem::path markbook_folder() {
  return user_folder("XDG_CACHE_HOME", ".cache") / "marks";
}

std::filesystem::path seed_file(const std::string& download) {
  return markbook_folder() / fmt::format("{:016x}.seed", one_way(0, real_path(download).string()));
}

/// Others on the machine may be students.
Status write_privately(const std::filesystem::path& path, std::string_view text) {
  std::error_code told_when_writing;
  create_directories(path.parent_path(), told_when_writing);
  permissions(markbook_folder(), std::filesystem::perms::owner_all, told_when_writing);
  return write_file({.path = path, .force = true}, text);
}

}  // namespace

std::optional<std::uint64_t> kept_seed(const std::string& download) {
  const std::string text = read_file(seed_file(download), 1).value_or("");
  std::uint64_t seed = 0;
  const bool is_read =
      std::from_chars(text.data(), text.data() + text.size(), seed).ec == std::errc();
  return is_read ? std::optional(seed) : std::nullopt;
}

Status keep_seed(const std::string& download, std::uint64_t seed) {
  return write_privately(seed_file(download), std::to_string(seed));
}

Markbook::Markbook(const std::vector<TestCase>& cases, const Grader& limits)
    : cases_(cases.size()) {
  std::error_code ignored;
  const auto built = std::filesystem::last_write_time(running_program, ignored).time_since_epoch();
  std::uint64_t key = one_way(
      0, fmt::format("{} {} {} {} {}", built.count(), limits.time_limit.count(), limits.exact,
                     limits.confinement.memory_mib, limits.confinement.is_sandboxed));
  for (const TestCase& test : cases)
    key = one_way(key, test.name + '\0' + test.input + '\0' + test.answer);
  folder_ = markbook_folder() / fmt::format("{:016x}", key);
}

std::optional<Trial> Markbook::find(const std::string& digest) const {
  Trial trial;
  const auto load = [&](const JsonValue& json) {
    const auto text = [&](const char* key) { return json.at(key).text(); };
    trial = {text("language"), {}, json.at("extra_text").boolean(), text("misreading")};
    for (const char result : text("results"))
      trial.results.push_back(static_cast<CaseResult>(result));
    if (json.find("grade") == nullptr) return;
    const auto grade =
        static_cast<Grade>(json.at("grade").integer(0, static_cast<int>(Grade::extra_text)));
    trial.failure = {{.name = text("case"), .input = text("input"), .answer = text("answer")},
                     {grade, text("reason"), text("output"), text("stderr")}};
  };
  const Status read =
      read_file(folder_ / digest, largest_json_mib).and_then([&](const std::string& bytes) {
        return read_json(bytes, load);
      });
  return read && trial.results.size() == cases_ ? std::optional(trial) : std::nullopt;
}

Status Markbook::keep(const std::string& digest, const Trial& trial) const {
  // The cause may be a library that the teacher will now install.
  if (trial.count(CaseResult::passed) == 0 &&
      (trial.grade() == Grade::crash || trial.grade() == Grade::compile_error))
    return {};
  std::string results;
  for (const CaseResult result : trial.results) results += static_cast<char>(result);
  Json json{{"language", trial.language},
            {"results", results},
            {"extra_text", trial.has_extra_text},
            {"misreading", trial.misreading}};
  if (trial.failure) {
    const auto& [test, attempt] = *trial.failure;
    json.update({{"case", test.name},
                 {"input", test.input},
                 {"answer", test.answer},
                 {"grade", attempt.grade},
                 {"reason", attempt.reason},
                 {"output", attempt.output},
                 {"stderr", attempt.error_tail}});
  }
  return write_privately(folder_ / digest, to_text(json));
}

}  // namespace ludex
