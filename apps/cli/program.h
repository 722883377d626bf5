#pragma once

#include <csignal>
#include <exception>
#include <span>

#include "cli/console.h"

namespace ludex::cli {

/// The body of each program's `main`. Returns the exit status.
inline int run_program(int argc, char** argv, const auto& run) {
  // A closed pipe or a file-size limit is a failed write to report, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  Console console;
  try {
    run(std::span(argv, static_cast<std::size_t>(argc)), console);
  } catch (const std::exception& error) {
    console.report({.message = error.what()});
  }
  return console.finish();
}

}  // namespace ludex::cli
