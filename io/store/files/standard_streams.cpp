#include "io/store/files/standard_streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "state/error.hpp"

namespace refait {

void hold_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) != -1) continue;
    // open() takes the lowest free number, which is this one.
    if (open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
      throw FileError("a standard stream is closed, and /dev/null cannot take its place; leave it open");
    }
  }
}

void divert_standard_error() {
  close(STDERR_FILENO);
  if (open("/dev/tty", O_WRONLY | O_NOCTTY) < 0) hold_standard_streams();
}

}  // namespace refait
