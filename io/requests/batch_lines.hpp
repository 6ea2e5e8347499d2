// A line of a batch fills the fields of `odds`, so that the two cannot differ in what they mean.
#pragma once

#include <memory>

#include "io/notation/rules_file.hpp"
#include "io/requests/odds_requests.hpp"
#include "io/sheets/batch_reader.hpp"
#include "solver/batch/batch_position.hpp"

namespace refait::requests {

// Those of its fields that a line may give.
Fields line_fields(OddsRequest& odds);

// What the lines of a batch start from. Any thread may read it.
struct BatchDefaults {
  // Reads the rules file, and checks the rest.
  BatchDefaults(OddsRequest asked, Context& context);

  OddsRequest odds;
  std::optional<RulesFile> file{};
  std::vector<Setting> shoe_of_file{};  // its packs and burn
  std::shared_ptr<const Rules> rules{};
  std::shared_ptr<const Offer> offer{};  // shared, since making one can cost more than an answer
};

// Each thread needs its own.
class BatchLines final : Context {
 public:
  // A line is data, perhaps a stranger's. Unless files are allowed it learns nothing of any, save those that
  // the caller gave it as files rather than as text.
  BatchLines(const BatchDefaults& defaults, Context& context, bool allow_files);
  BatchLines(const BatchLines&) = delete;
  BatchLines& operator=(const BatchLines&) = delete;

  struct Asked {
    BatchPosition position;
    std::shared_ptr<const Rules> rules;
  };

  // Throws as `odds` would.
  [[nodiscard]] Asked read(BatchLine& line, const Warn& warn);

 private:
  void tell(Level /*level*/, const Message& message) override { (*warn_)(message); }
  bool exists(const std::string& path) override { return may_open(path) && outer_.exists(path); }
  TextSource open_file(const std::string& path) override;
  [[nodiscard]] bool may_open(const std::string& path) const;

  const BatchDefaults& defaults_;
  Context& outer_;
  bool allow_files_;
  std::vector<std::string> callers_files_;  // of the line being read
  const Warn* warn_ = nullptr;
  OddsRequest odds_;
  Fields fields_ = line_fields(odds_);
  Fields rule_fields_ = odds_.game.rule_fields();
};

}  // namespace refait::requests
