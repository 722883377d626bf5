#include "cli/limits.h"

#include <fmt/core.h>

namespace ludex::cli {

Result<Confinement> confinement_of(const LimitOptions& options, Author author) {
  const bool is_sandboxed = options.sandbox || (author == Author::strangers && !options.no_sandbox);
  Confinement confinement{.memory_mib = options.memory_mib,
                          .is_sandboxed = is_sandboxed,
                          .is_strangers = author == Author::strangers};
  if (!is_sandboxed) return confinement;
  if (confinement.memory_mib == 0) confinement.memory_mib = Confinement::usual_memory_mib;
  if (const Status works = check_sandbox(); !works) {
    return fail(fmt::format(
        "{} cannot work here, so nothing was run: {}; it needs bubblewrap 0.8 or later, and the "
        "right to make user namespaces{}",
        options.sandbox ? "--sandbox" : "a sandbox", works.error().message,
        author == Author::user ? "" : "; --no-sandbox runs the programs with all your rights"));
  }
  return confinement;
}

}  // namespace ludex::cli
