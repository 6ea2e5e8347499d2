// The errors that refait throws. Each message names the cause and, where there is one, the remedy.
// This header is installed.
#ifndef REFAIT_ERROR_HPP
#define REFAIT_ERROR_HPP

#include <stdexcept>

#pragma GCC visibility push(default)
namespace refait {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Bad usage or input. The program exits with 2.
class InputError : public Error {
 public:
  using Error::Error;
};

// Past a stated limit of size or memory. The program exits with 3.
class LimitError : public Error {
 public:
  using Error::Error;
};

// A file cannot be read or written, is damaged, or is of a later format. The program exits with 4.
class FileError : public Error {
 public:
  using Error::Error;
};

// The caller asked the work to stop.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace refait
#pragma GCC visibility pop

#endif
