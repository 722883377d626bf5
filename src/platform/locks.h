#pragma once

#include <string>

#include "platform/files.h"

// How one Ludex keeps out of another's way. A file's locks are all of fcntl's kind, as SQLite's
// are: over NFS, flock() becomes such a lock on the whole file, and collides with them.
namespace ludex {

enum class Claim { alone, shared };

enum class Readers { owner, everyone };

/// For reading and writing. It is made for those readers if it is not there. Errors name the file.
Result<Descriptor> open_to_claim(const std::string& path, Readers readers);

/// Marks a file that is open for writing as in use, until it is closed. False if another claim is
/// in the way. It fails if the file system has no locks.
Result<bool> claim(const Descriptor& file, Claim how = Claim::alone);

/// Waits until no other process has its turn at a file that is open for writing, and has it for as
/// long as it lives.
class Turn {
 public:
  explicit Turn(const Descriptor& file);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn();

 private:
  const Descriptor& file_;
};

/// Whether other machines may have the file open too.
bool is_on_network(const Descriptor& file);

/// Whether any program has a lock on the file. It fails if the file system has no locks.
Result<bool> is_claimed(const std::string& path);

/// Waits until nobody else holds the folder of this file, and holds it until the descriptor is
/// closed. Where folders cannot be locked, it holds nothing.
Descriptor hold_folder_of(const std::string& path);

}  // namespace ludex
