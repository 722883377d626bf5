// without_locks ERRNO COMMAND...
// Runs the command as if on a file system that has no locks.
#include <fcntl.h>
#include <seccomp.h>
#include <unistd.h>

#include <string>

int main(int /*count*/, char** words) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  for (const scmp_datum_t request : {F_GETLK, F_SETLK, F_OFD_GETLK, F_OFD_SETLK}) {
    const scmp_arg_cmp is_request{1, SCMP_CMP_EQ, request};
    seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(std::stoi(words[1])), SCMP_SYS(fcntl), 1,
                           &is_request);
  }
  if (seccomp_load(filter) == 0) execvp(words[2], words + 2);
  return 1;
}
