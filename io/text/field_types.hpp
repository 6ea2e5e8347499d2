// The types of field that any request may have. Each takes text as a person writes it, or a value of its own
// kind.
#pragma once

#include "io/text/field.hpp"

namespace refait::types {

struct Flag : FieldType {
  Flag() : FieldType{Shape::flag} {}
  static bool read(const Given& given, const FieldType& type);
};

// Below its range it is an InputError, and above it a LimitError.
struct Whole : FieldType {
  Whole(const char* word, std::int64_t from, std::int64_t to) : FieldType{Shape::whole, word, from, to} {}
  static std::int64_t read(const Given& given, const FieldType& type);
  static Given show(std::int64_t number, const FieldType& /*type*/) { return {number}; }
};

// A member of 0 stands for none, though 0 cannot be given.
struct WholeOrNone : Whole {
  using Whole::Whole;
  static Given show(std::int64_t number, const FieldType& /*type*/) {
    return number == 0 ? Given() : Given{number};
  }
};

// "31,31", one number, or a list.
struct Wholes : FieldType {
  Wholes(const char* word, std::int64_t from, std::int64_t to) : FieldType{Shape::wholes, word, from, to} {}
  static Given::Wholes read(const Given& given, const FieldType& type);

  template <class Number>
  static void store(std::vector<Number>& member, const Given::Wholes& numbers) {
    member.assign(numbers.begin(), numbers.end());
  }
  template <class Number>
  static Given show(const std::vector<Number>& numbers, const FieldType& /*type*/) {
    return numbers.empty() ? Given() : Given{Given::Wholes(numbers.begin(), numbers.end())};
  }
};

// A fraction of 0 or more.
struct Amount : FieldType {
  explicit Amount(const char* word) : FieldType{Shape::amount, word} {}
  static mpq_class read(const Given& given, const FieldType& type);
  static Given show(const mpq_class& number, const FieldType& /*type*/) { return {number}; }
};

mpq_class signed_amount(const Given& given);

struct Seconds : Amount {
  Seconds() : Amount("S") {}
  static double read(const Given& given, const FieldType& type) { return Amount::read(given, type).get_d(); }
  static Given show(double seconds, const FieldType& type);
};

// In bytes.
struct Size : FieldType {
  Size() : FieldType{Shape::whole, "SIZE"} {}
  static std::uint64_t read(const Given& given, const FieldType& type);
  static Given show(std::uint64_t bytes, const FieldType& type);
};

// The member counts the words from 0, as an enum does.
struct Choice : FieldType {
  explicit Choice(const char* words) : FieldType{Shape::choice, words} {}
  static std::size_t read(const Given& given, const FieldType& type);
  static Given word(std::size_t index, const FieldType& type);

  template <class Index>
    requires std::is_scalar_v<Index>
  static Given show(Index index, const FieldType& type) {
    return word(static_cast<std::size_t>(index), type);
  }
};

// It is never empty.
struct Word : FieldType {
  explicit Word(const char* word) : FieldType{Shape::word, word} {}
  static std::string read(const Given& given, const FieldType& type);
};

// The name of a stored file.
struct Path : FieldType {
  explicit Path(FileAccess use, const char* its_noun = nullptr, bool folder = false,
                const char* word = "FILE")
      : FieldType{.shape = Shape::file,
                  .placeholder = word,
                  .access = use,
                  .noun = its_noun,
                  .or_folder = folder} {}
  static std::string read(const Given& given, const FieldType& type);
  static Given show(const std::string& path, const FieldType& /*type*/) { return {path}; }
};

// A file of text to read, stored or in hand.
struct TextFile : FieldType {
  explicit TextFile(const char* its_noun = nullptr, const char* word = "FILE")
      : FieldType{
            .shape = Shape::text_file, .placeholder = word, .access = FileAccess::read, .noun = its_noun} {}
  static TextOrFile read(const Given& given, const FieldType& type);
  static Given show(const TextOrFile& text, const FieldType& /*type*/) { return {text.path}; }
};

}  // namespace refait::types
