// A row in the table of a request's fields. It ties a name to a member, whose first value is the default.
// From these tables come every front end's options, keywords, keys and help.
#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <string_view>
#include <vector>

#include "io/text/given.hpp"

namespace refait {

// A type derives from this, and has a static read(given, type), which throws the cause alone. If it also has
// show(member, type), which gives what would read as the member, then a member that was set directly is held
// to the same rules, and help states the default.
struct FieldType {
  // What a front end should offer. From `cards` on they may name files, which are checked as they are read.
  // None offers a hidden field by name.
  enum class Shape {
    flag,
    whole,
    packs,
    amount,
    wholes,
    word,
    choice,
    pair,
    tags,
    ramp,
    cards,
    counts,
    log,
    text_file,
    file,
    shoes,
    hidden
  };

  Shape shape;
  const char* placeholder = "";  // "N", or the choices: "en|fr|it"
  std::int64_t least = 0, most = 0;

  // Of a value that may name a file.
  std::optional<FileAccess> access{};
  const char* noun = nullptr;  // in messages, instead of the field's name
  bool or_folder = false;      // it may name a folder of tables
};

// Where each of some fields was given, for members whose values cannot tell whether they were.
using GivenPlaces = std::map<std::string_view, Place>;

template <class T>
concept Optional = requires(T member) { member.has_value(); };

class Field {
 public:
  enum class Role { option, operand, optional_operand };

  // In `words`, <> stands for the field's value and <name> for another field. The member must outlive this.
  template <class Member, std::derived_from<FieldType> Type>
  Field(std::string_view its_name, Member& member, const Type& its_type, const char* words)
      : name(its_name),
        type(its_type),
        help(words),
        several(Bound<Member, Type>::Several::value),
        member_(&member),
        read_(Bound<Member, Type>::read),
        show_(Bound<Member, Type>::show),
        is_set_(Bound<Member, Type>::is_set) {}

  // For a table's rows. The names have spaces between them.
  [[nodiscard]] Field excluding(std::string_view names) && { return excludes = names, *this; }
  [[nodiscard]] Field needing(std::string_view other) && { return needs = other, *this; }
  [[nodiscard]] Field as(Role its_role) && { return role = its_role, *this; }

  // Both throw an error that names the field.
  void set(const Given& given, const Place& place = {}) const;  // a field of `several` gains one more
  void check() const;

  [[nodiscard]] bool is_set() const { return places != nullptr ? places->contains(name) : is_set_(member_); }
  [[nodiscard]] Given value() const { return show_(member_, type); }  // empty if there is none to show
  [[nodiscard]] std::vector<std::string> paths() const;
  [[nodiscard]] Message in_words() const {
    return type.noun != nullptr ? type.noun : say("{}", mention(name));
  }

  // With the default. `spell` names the other fields, and `value` this one's.
  [[nodiscard]] std::string help_text(const Message::Spell& spell, std::string_view value) const;

  std::string_view name;
  FieldType type;
  const char* help;
  bool several;
  Role role = Role::option;
  std::string_view excludes{}, needs{};
  GivenPlaces* places = nullptr;

 private:
  template <class Member, class Type>
  struct Bound {
    using Value = decltype(Type::read(Given(), std::declval<FieldType>()));
    using Several = std::is_same<Member, std::vector<Value>>;

    static void read(void* place, const Given& given, const FieldType& type) {
      Value value = Type::read(given, type);
      if (place == nullptr) return;
      Member& member = *static_cast<Member*>(place);
      if constexpr (Several::value) {
        member.push_back(std::move(value));
      } else if constexpr (requires { Type::store(member, value); }) {
        Type::store(member, value);
      } else if constexpr (Optional<Member> && !Optional<Value>) {
        member = static_cast<typename Member::value_type>(std::move(value));
      } else {
        member = static_cast<Member>(std::move(value));
      }
    }

    static Given show(const void* place, [[maybe_unused]] const FieldType& type) {
      [[maybe_unused]] const Member& member = *static_cast<const Member*>(place);
      Given shown;
      if constexpr (requires { Type::show(member, type); }) {
        shown = Type::show(member, type);
      } else if constexpr (requires { Type::show(*member, type); }) {
        if (member) shown = Type::show(*member, type);
      } else if constexpr (Several::value) {
        shown.value = Given::List();
        for (const Value& one : member) shown.push(Type::show(one, type));
      }
      return shown;
    }

    static bool is_set(const void* place) {
      [[maybe_unused]] const Member& member = *static_cast<const Member*>(place);
      if constexpr (requires { member.empty(); }) {
        return !member.empty();
      } else if constexpr (std::is_constructible_v<bool, const Member&>) {
        return static_cast<bool>(member);
      }
      return true;
    }
  };

  void* member_;
  void (*read_)(void*, const Given&, const FieldType&);
  Given (*show_)(const void*, const FieldType&);
  bool (*is_set_)(const void*);
};

using Fields = std::vector<Field>;

Fields join(std::initializer_list<Fields> tables);
Fields noted_in(GivenPlaces& given, Fields fields);
Fields only(Fields fields, std::string_view names);  // with spaces between the names

const Field* find_field(const Fields& fields, std::string_view name);  // null if there is none
Field& row_of(Fields& fields, std::string_view name);                  // there must be one

// Throws InputError if there is no such field.
void fill(const Fields& fields, std::string_view name, const Given& given);

// Refuses fields that exclude each other, one without another that it needs, and a missing operand.
void check_together(const Fields& fields);

}  // namespace refait
