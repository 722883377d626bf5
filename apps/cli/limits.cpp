#include "cli/limits.h"

namespace ludex::cli {

Result<Confinement> confinement_of(const LimitOptions& options, Author author) {
  const bool is_sandboxed = options.sandbox || (author == Author::strangers && !options.no_sandbox);
  Confinement confinement{options.memory_mib, is_sandboxed};
  if (!is_sandboxed) return confinement;
  if (confinement.memory_mib == 0) confinement.memory_mib = Confinement::usual_memory_mib;
  if (Status works = check_sandbox(); !works) {
    if (!options.sandbox)
      works.error().message += "; --no-sandbox runs the programs with all your rights";
    return Failure(works.error());
  }
  return confinement;
}

}  // namespace ludex::cli
