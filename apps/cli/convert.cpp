#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands.h"
#include "files/new_file.h"
#include "text/phrases.h"
#include "tools/training/npz.h"

namespace ludex::cli {
namespace {

class Converter final : public InputListener {
 public:
  /// No file means standard output.
  Converter(RecordWriter& writer, NewFile* file, Console& console)
      : InputListener(console), writer_(writer), file_(file) {}

  [[nodiscard]] bool wants_more() const override { return written_ && InputListener::wants_more(); }
  [[nodiscard]] const Losses& losses() const { return losses_; }

  /// Unless forced, it replaces no file if some games are missing, and not its own input if
  /// anything is.
  Status commit(const std::string& path, bool is_input, bool force) {
    flush();
    if (!written_) return written_;
    std::error_code ignored;
    if (games_ == 0)
      return Failure(in_file(path, {.message = "not written, since no game could be converted"}));
    if (incomplete_ && !force && std::filesystem::is_regular_file(path, ignored)) {
      return Failure(in_file(path, {.message = "not replaced, since some games could not be "
                                               "converted; --force writes the others"}));
    }
    const bool holds_less = has_unkept_text_ || !losses_.games().empty() ||
                            stored_runs().has_read_any() || has_left_out_games();
    if (is_input && !force && holds_less) {
      return Failure(
          in_file(path, {.message = "not replaced, since it is the input and the new "
                                    "form holds less; name another file, or add --force"}));
    }
    return writer_.finish(*file_).and_then([&] { return file_->commit(); });
  }

 private:
  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    if (const Status added =
            writer_.add(ruling, file_ != nullptr ? pending_ : console().out(), losses_);
        !added) {
      return report_game(
          origin, {.message = "not converted: " + added.error().message, .line = origin.line});
    }
    ++games_;
    for (const std::string_view what : ruling.header().unkept) losses_.add(what);
    losses_.next_game();
    if (pending_.size() >= 1 << 16) flush();
    console().flush_if_large();
  }

  void on_error(const Diagnostic& /*error*/) override { incomplete_ = true; }
  void on_unkept_text() override { has_unkept_text_ = true; }

  void flush() {
    if (written_) written_ = file_->write(pending_);
    pending_.clear();
  }

  RecordWriter& writer_;
  NewFile* file_;
  std::string pending_;
  Status written_;
  Losses losses_;
  std::size_t games_ = 0;
  bool incomplete_ = false;
  bool has_unkept_text_ = false;
};

bool is_among(const std::string& path, std::vector<std::string> inputs) {
  if (inputs.empty()) inputs.emplace_back("-");
  return std::ranges::any_of(inputs, [&](const std::string& input) {
    std::error_code ignored;
    return std::filesystem::equivalent(path, input == "-" ? "/dev/stdin" : input, ignored);
  });
}

}  // namespace

void run_convert(const ConvertOptions& options, Console& console) {
  const std::string path = options.output == "-" ? "" : options.output;
  const std::optional<Referee> referee = make_referee(options.input, console);
  if (!referee) return;
  std::vector<Export> formats = exports(options.input.game.games);
  formats.push_back(training::npz_export(*referee));
  const Result<std::unique_ptr<RecordWriter>> writer = make_writer(options.to, path, formats);
  if (!writer) return console.report_or_refuse(writer.error());
  std::optional<NewFile> file;
  if (!path.empty()) {
    Result<NewFile> created = NewFile::create({.path = path, .force = true});
    if (!created) return console.report(created.error());
    file.emplace(std::move(*created));
  }

  Converter converter(**writer, file ? &*file : nullptr, console);
  if (!converter.read(*referee, options.input, {.keep_moves = true})) return;
  const Status committed =
      file ? converter.commit(path, is_among(path, options.input.files), options.force) : Status();
  if (!committed) return console.report(committed.error());
  console.flush();
  if (!console.can_write()) return;
  for (const auto& [what, count] : converter.losses().games()) {
    console.report({Severity::warning, fmt::format("lost in {}: {} ({})", options.to, what,
                                                   counted(count.games, "game"))});
  }
}

}  // namespace ludex::cli
