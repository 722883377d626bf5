#pragma once

#include "text/source.h"

namespace ludex {

/// Fails if the input begins as a picture, an archive or the like does. `head` is what has been
/// read of it, and grows by no more than it takes to tell.
Status refuse_other_files(const Source& input, std::string& head);

}  // namespace ludex
