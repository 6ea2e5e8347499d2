// Every request by its name, for the front ends that offer them all.
#pragma once

#include <span>

#include "io/requests/request.hpp"

namespace refait::requests {

struct Command {
  std::string_view words;  // "odds", "table" or "table build"
  const char* summary;
  const char* example;  // a whole command line, which the tests run in an empty folder
  std::unique_ptr<Request> (*make)() = nullptr;  // null for a group, such as "table"

  [[nodiscard]] std::string_view group() const {
    return words.substr(0, words.find(' ') == words.npos ? 0 : words.find(' '));
  }
  [[nodiscard]] std::string_view name() const { return words.substr(words.find(' ') + 1); }
};

// In the order of help.
std::span<const Command> commands();

const Command* find_command(std::string_view words);  // null if there is none

}  // namespace refait::requests
