#include <fmt/core.h>

#include <algorithm>

#include "cli/flags.h"
#include "platform/new_file.h"
#include "tools/training/npz.h"

namespace ludex::cli {
namespace {

struct ConvertOptions {
  InputOptions input;
  std::string to;
  std::string output;
  bool force = false;
};

class Converter final : public InputListener {
 public:
  /// No file means standard output.
  Converter(const Export& format, RecordWriter& writer, NewFile* file, Console& console)
      : InputListener(console), format_(format), writer_(writer), file_(file) {}

  [[nodiscard]] bool wants_more() const override { return written_ && InputListener::wants_more(); }
  [[nodiscard]] const Losses& losses() const { return losses_; }

  /// Unless forced, it replaces no file if some games are missing.
  Status commit(const std::string& path, bool force) {
    flush();
    if (!written_) return written_;
    if (games_ == 0)
      return Failure(in_file(path, {.message = "not written, since no game could be converted"}));
    if (incomplete_ && !force && file_->replaces()) {
      return Failure(in_file(path, {.message = "not replaced, since some games could not be "
                                               "converted; --force writes the others"}));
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
    for (const std::string_view what : ruling.header().unkept) {
      if (std::ranges::count(format_.keeps, what) == 0) losses_.add(what);
    }
    losses_.next_game();
    if (pending_.size() >= 1 << 16) flush();
    console().flush_if_large();
  }

  void on_error(const Diagnostic& /*error*/) override { incomplete_ = true; }

  void flush() {
    if (written_) written_ = file_->write(pending_);
    pending_.clear();
  }

  const Export& format_;
  RecordWriter& writer_;
  NewFile* file_;
  std::string pending_;
  Status written_;
  Losses losses_;
  std::size_t games_ = 0;
  bool incomplete_ = false;
};

/// Reads a file up to its first game.
class FormatProbe final : public Listener {
 public:
  void on_format(const Format& format) override { name_ = format.name; }
  void on_verdict(const Origin& /*origin*/, const Ruling& /*ruling*/) override {
    is_sound_ = is_sound_.value_or(true);
  }
  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    // Prose before the first game is someone's own.
    if (diagnostic.severity == Severity::error || (origin.number == 0 && diagnostic.line > 0))
      is_sound_ = is_sound_.value_or(false);
  }
  [[nodiscard]] bool wants_more() const override { return !is_sound_; }

  [[nodiscard]] bool has_found(std::string_view name) const {
    return is_sound_ == true && name_ == name;
  }

 private:
  std::string_view name_ = "wthor";  // unless it is text
  std::optional<bool> is_sound_;
};

FileKind kind_of(const std::string& format, const GameTypes& games) {
  if (format == training::npz_name) return training::npz_kind();
  return {"a file of games in " + format, [=](const std::string& path) {
            std::vector<Diagnostic> notes;
            FormatProbe probe;
            open_file(path).map([&](const Source& bytes) {
              Referee::make({.games = games}, notes).value().judge(bytes, {}, probe);
            });
            return probe.has_found(format);
          }};
}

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
    Result<NewFile> created = NewFile::create({path, kind_of(options.to, options.input.game.games),
                                               input_files(options.input.files), options.force});
    if (!created) return console.report(created.error());
    file.emplace(std::move(*created));
  }

  Converter converter(*std::ranges::find(formats, options.to, &Export::name), **writer,
                      file ? &*file : nullptr, console);
  if (!converter.read(*referee, options.input, {.keep_moves = true})) return;
  const Status committed = file ? converter.commit(path, options.force) : Status();
  if (!committed) return console.report(committed.error());
  console.flush();
  if (!console.can_write()) return;
  for (const auto& [what, count] : converter.losses().games()) {
    console.report({Severity::warning, fmt::format("lost in {}: {} ({})", options.to, what,
                                                   counted(count.games, "game"))});
  }
}

}  // namespace

void add_convert(Flags& program) {
  auto [command, options] = program.add("convert", "Write records in another format", run_convert);
  command.input(options.input);
  command.game_options(options.input.game.values, Use::encoding);
  command.selection(options.input);
  std::vector<std::string> formats;
  for (const Export& format : exports(command.games())) formats.emplace_back(format.name);
  formats.emplace_back(training::npz_name);
  command.text("--to", options.to, "FORMAT", listed(formats, "or")).required();
  command.text("-o,--output", options.output, "FILE", "Write to this file, once it is whole");
  command.flag("--force", options.force,
               "Replace an input, a file of another kind, or one with games left out");
}

}  // namespace ludex::cli
