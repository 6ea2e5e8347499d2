// A line of a batch as the arguments of `odds`, so that the two cannot differ in what they mean.
#pragma once

#include <memory>

#include "io/commands/command.hpp"
#include "io/notation/batch_reader.hpp"
#include "io/notation/house_settings.hpp"
#include "solver/batch/batch_position.hpp"

namespace refait::commands {

// The options of `odds` that a batch takes too, as defaults for its lines.
Options batch_default_options();

// Those and the rest that a line may give, without their dashes.
std::vector<std::string> batch_keys();

// Any thread may use it.
class BatchLines {
 public:
  // Reads and checks the defaults.
  BatchLines(const Arguments& arguments, FrontEnd& front_end);

  [[nodiscard]] const Rules& default_rules() const { return house_->rules; }
  [[nodiscard]] Extras default_extras() const { return extras_; }

  struct Asked {
    BatchPosition position;
    std::shared_ptr<const House> house;
  };

  // Throws as `odds` would.
  [[nodiscard]] Asked read(const BatchLine& line, const Warn& warn) const;

 private:
  [[nodiscard]] Arguments arguments_of(const BatchLine& line) const;

  FrontEnd& front_end_;
  std::vector<NamedText> defaults_;
  Extras extras_;
  HouseSettings rules_file_;
  std::shared_ptr<const House> house_;
  std::shared_ptr<const Offer> offer_;
};

}  // namespace refait::commands
