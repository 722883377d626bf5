#pragma once

#include <exception>
#include <span>

#include "cli/console.h"
#include "platform/system.h"

namespace ludex::cli {

/// The body of each program's `main`. Returns the exit status.
inline int run_program(int argc, char** argv, const auto& run) {
  survive_failed_writes();
  Console console;
  try {
    run(std::span(argv, static_cast<std::size_t>(argc)), console);
  } catch (const std::exception& error) {
    console.report({.message = error.what()});
  }
  return console.finish();
}

}  // namespace ludex::cli
