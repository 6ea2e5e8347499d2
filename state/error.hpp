// The errors that refait throws. Each names the cause and, where there is one, the remedy.
// This header is installed.
#ifndef REFAIT_ERROR_HPP
#define REFAIT_ERROR_HPP

#include <memory>
#include <stdexcept>
#include <utility>

#include "../state/message.hpp"

#pragma GCC visibility push(default)
namespace refait {

class Error : public std::runtime_error {
 public:
  // The first five are those of an InputError.
  enum class Kind {
    input,
    wrong_type,  // such as a list for a number, or a field that the request does not have
    too_many,    // a card that the shoe cannot hold
    no_cards,    // any card after the shoe has run out
    row_over,    // a card for a row that has a missed card, and must have ended
    limit,
    file,
    other
  };

  explicit Error(Message message, Kind kind = Kind::other)
      : std::runtime_error(message.text()),
        message_(std::make_shared<const Message>(std::move(message))),
        kind_(kind) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const Message& message() const { return *message_; }  // what() as data

  // For a caller that knows more, such as the field at fault, and then throws it on.
  void restate(Message message) { *this = Error(std::move(message), kind_); }

 private:
  std::shared_ptr<const Message> message_;  // copying an exception must not throw
  Kind kind_;
};

// Bad usage or input. The program exits with 2.
class InputError : public Error {
 public:
  explicit InputError(Message message, Kind kind = Kind::input) : Error(std::move(message), kind) {}
};

// Past a stated limit of size or memory. The program exits with 3.
class LimitError : public Error {
 public:
  explicit LimitError(Message message) : Error(std::move(message), Kind::limit) {}
};

// A file cannot be read or written, is damaged, or is of a later format. The program exits with 4.
class FileError : public Error {
 public:
  explicit FileError(Message message) : Error(std::move(message), Kind::file) {}
};

// The caller asked the work to stop.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace refait
#pragma GCC visibility pop

#endif
