// What an error or a warning has to say, as data that each front end puts in its own terms.
// This header is installed.
#ifndef REFAIT_STATE_MESSAGE_HPP
#define REFAIT_STATE_MESSAGE_HPP

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)
namespace refait {
inline namespace v1 {

// Where something stands in what the user wrote. Numbers count from 1, and 0 stands for none.
struct Place {
  std::string source{};  // a file; empty for text that was given directly
  std::int64_t line = 0;
  std::int64_t column = 0;           // in characters
  std::int64_t item = 0;             // of a list
  std::optional<std::string> key{};  // of a rules file

  [[nodiscard]] std::string name() const;  // "shoe.csv, line 3, column 7"
};

// One piece of a message.
struct Term {
  enum class Role { words, value, setting };

  Role role = Role::words;
  std::string text{};  // in English. For a setting it may be empty, or such as "the memory limit"
  // A setting is a field of a request, perhaps with a value to give it, or another request.
  std::string field{}, value{}, request{};
};

struct Message {
  Message() = default;
  Message(const char* words) : Message(std::string(words)) {}
  Message(std::string words) : terms{{Term::Role::words, std::move(words)}} {}

  std::vector<Term> terms{};
  std::string field{};  // of the request, such as "max-memory"; empty if no one field is at fault
  Place place{};
  std::int64_t batch_line = 0;  // the position of a batch that all this is about

  // The words, with {} for each other term. It is the same whatever the values, so it can be translated.
  [[nodiscard]] std::string cause() const;

  // The first setting that it names, other than the field at fault. Null if there is none.
  [[nodiscard]] const Term* remedy() const;

  // In English. `spell` gives a front end's own name for a setting, or an empty one if it has none.
  using Spell = std::function<std::string(const Term& setting)>;
  [[nodiscard]] std::string text(const Spell& spell = {}) const;
};

}  // namespace v1
}  // namespace refait
#pragma GCC visibility pop

#endif
