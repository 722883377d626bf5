#include <algorithm>

#include "cli/flags.h"
#include "cli/record_output.h"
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
  Converter(RecordOutput& output, Console& console) : InputListener(console), output_(output) {}

  [[nodiscard]] bool wants_more() const override {
    return output_.can_write() && InputListener::wants_more();
  }

 private:
  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    if (const Status added = output_.add(ruling); !added)
      report_game(origin,
                  {.message = "not converted: " + added.error().message, .line = origin.line});
  }

  void on_error(const Diagnostic& /*error*/) override { output_.note_missing_game(); }

  RecordOutput& output_;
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
  Result<std::unique_ptr<RecordWriter>> writer = make_writer(options.to, path, formats);
  if (!writer) return console.report_or_refuse(writer.error());
  std::optional<RecordOutput> output =
      RecordOutput::open(*std::ranges::find(formats, options.to, &Export::name), std::move(*writer),
                         {path, kind_of(options.to, options.input.game.games),
                          input_files(options.input.files), options.force},
                         console);
  if (output && Converter(*output, console).read(*referee, options.input, {.keep_moves = true}))
    output->finish();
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
