#pragma once

#include "game/analysis.h"
#include "service/uploads.h"

namespace ludex::service {

/// For the page, which has no `--help`.
std::string message_of(const Diagnostic& diagnostic);

/// With the time that the request may take.
AnalysisJob analysis_job(const Request& request);

/// Judges and analyses the files that a browser sends. Any thread may call it.
class Reviews {
 public:
  /// The arguments must outlive it.
  Reviews(const Referee& referee, const GameOptions& options, Uploads& uploads)
      : referee_(referee), options_(options), uploads_(uploads) {}

  std::string upload(const Request& request);
  /// An upload as text to edit.
  std::string text(const Request& request);
  /// How each file begins: with no game, one or more, and whether it is a record at all.
  std::string probe(const Request& request);
  /// The files' diagnostics, a page of their games, and one of those in full.
  std::string review(const Request& request);
  /// All that `ludex judge` prints for the files on standard output.
  std::string judge(const Request& request);
  /// An engine's view of one game, within a time limit.
  std::string analysis(const Request& request);

 private:
  /// The options that come with the files replace those of the same name.
  [[nodiscard]] Referee referee_for(const FileSet& set) const;

  const Referee& referee_;
  const GameOptions& options_;
  Uploads& uploads_;
};

}  // namespace ludex::service
