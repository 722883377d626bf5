#pragma once

#include "text/json_output.h"

namespace ludex::velmar {

/// The shapes that the parts of a card file can have, by name, for an editor to build its forms
/// from. `Shape` in web/src/wire.ts gives their meaning. Whether a part makes sense is left to the
/// reader.
Json form_shapes();

}  // namespace ludex::velmar
