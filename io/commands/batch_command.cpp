#include <map>

#include "io/commands/batch_lines.hpp"
#include "io/commands/common_options.hpp"
#include "io/commands/solve_options.hpp"
#include "io/notation/plural.hpp"
#include "io/report/batch_report.hpp"
#include "solver/batch/batch_solver.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

// A program that keeps the pipe open may never read standard error, which would then fill up.
constexpr std::int64_t kMostBatchWarnings = 20;

// What a run of lines has to say.
struct BatchOutput {
  std::string text;
  std::vector<std::pair<Value, std::exception_ptr>> records;  // instead, for a keeper
  std::vector<std::string> warnings;
  std::int64_t refused = 0;
  std::string first_error;
  bool bad_table = false;
};

template <class Result>
class BatchRun {
 public:
  BatchRun(const Arguments& arguments, FrontEnd& front_end, const std::string& path)
      : front_end_(front_end),
        output_(front_end.output()),
        lines_(arguments, front_end),
        report_(front_end.style(), std::same_as<Result, ApproximateAnalysis>, lines_.default_rules(),
                lines_.default_extras()),
        context_(arguments, front_end),
        solver_(only_stopping(context_.options()),
                static_cast<int>(arguments.integer("--threads", 1, kMaxBatchThreads).value_or(0))),
        reader_(text_opener(arguments, path)(), batch_keys(), front_end.warnings()) {}

  ExitCode run() {
    // Long decimals make long lines, of which fewer may wait.
    constexpr std::int64_t kUsualDigits = 50;
    const std::int64_t waiting =
        1 + kMostWaitingPositions * kUsualDigits /
                std::max<std::int64_t>(kUsualDigits, front_end_.style().digits.value_or(0));
    const TakeRun take = [this](std::int64_t most) {
      return take_run(BatchSolver::run_length<Result>(most));
    };
    work_on_stream(solver_.threads(), waiting * solver_.threads(),
                   [&take]() -> const TakeRun& { return take; });
    if (output_.keeper != nullptr) {
      output_.keeper->keep("", {.csv_blank = report_.blank_record()});
    } else if (answered_ == 0) {
      output_.write(report_.heading());
    }
    if (answered_ == 0) front_end_.warn("the batch holds no position");
    if (total_.refused == 0) return ExitCode::done;
    front_end_.tell(Gravity::error, fmt::format("{} of {} had no answer; the first was {}", total_.refused,
                                                counted(answered_, "line"), total_.first_error));
    return total_.bad_table ? ExitCode::bad_file : ExitCode::bad_input;
  }

 private:
  // The length of a stream is unknown, so there is no progress to show.
  SolveOptions only_stopping(SolveOptions options) {
    options.progress = [this](double) {
      if (front_end_.interrupted()) throw Cancelled();
    };
    return options;
  }

  // A text that fails midway still has its earlier lines answered.
  ItemRun take_run(std::int64_t most) {
    if (front_end_.interrupted()) throw Cancelled();
    std::vector<BatchLine> lines;
    try {
      while (!reading_failure_ && std::ssize(lines) < most) {
        std::optional<BatchLine> line = reader_.next(lines.empty());
        if (!line) break;
        lines.push_back(std::move(*line));
      }
    } catch (const Error&) {
      reading_failure_ = std::current_exception();
    }
    if (lines.empty() && reading_failure_) std::rethrow_exception(reading_failure_);
    const std::int64_t items = std::ssize(lines);
    return {items, [this, items, lines = std::move(lines)]() mutable -> HandOver {
              return [this, items, output = answer(lines)]() mutable { hand_over(output, items); };
            }};
  }

  // Exact positions share no work, and one at a time they stay in the processor's cache.
  BatchOutput answer(std::span<BatchLine> lines) {
    BatchOutput output;
    const std::size_t together = std::same_as<Result, Analysis> ? 1 : lines.size();
    for (; !lines.empty(); lines = lines.subspan(together)) answer_together(lines.first(together), output);
    return output;
  }

  void answer_together(std::span<BatchLine> lines, BatchOutput& output) {
    std::vector<BatchPosition> positions;
    positions.reserve(lines.size());
    std::vector<std::shared_ptr<const House>> houses;
    std::map<const BatchLine*, std::exception_ptr> failures;
    for (BatchLine& line : lines) {
      try {
        reader_.finish(line);
        auto [position, house] = lines_.read(line, [&](std::string_view warning) {
          if (std::ssize(output.warnings) <= kMostBatchWarnings)
            output.warnings.push_back(fmt::format("line {}: {}", line.number, warning));
        });
        report_.check_room(*position.offer, position.extras);
        positions.push_back(std::move(position));
        houses.push_back(std::move(house));
      } catch (const Error& error) {
        line.fault = error.what();
        failures[&line] = std::current_exception();
      }
    }
    const std::vector<Answered<Result>> answers = solver_.answer<Result>(positions);
    for (std::size_t next = 0; BatchLine & line : lines) {
      const BatchTag tag{line.number, std::move(line.label)};
      if (line.fault.empty()) {
        const std::size_t index = next++;
        const auto& [odds, failure, stats] = answers[index];
        if (odds) {
          const Situation& position = positions[index].position;
          if (output_.keeper != nullptr) {
            output.records.emplace_back(
                report_.answer_record(tag, position, houses[index]->rules, *odds, stats), nullptr);
          } else {
            output.text += report_.answer(tag, position, houses[index]->rules, *odds, stats);
          }
          continue;
        }
        line.fault = message_of(failure, output);
        failures[&line] = failure;
      }
      if (output_.keeper != nullptr) {
        output.records.emplace_back(BatchReport::refusal_record(tag, with_flags(line.fault)),
                                    failures.at(&line));
      } else {
        output.text += report_.refusal(tag, with_flags(line.fault));
      }
      if (output.refused++ == 0) output.first_error = fmt::format("line {}: {}", line.number, line.fault);
    }
  }

  // The only files that solving reads are the tables.
  static std::string message_of(const std::exception_ptr& failure, BatchOutput& output) {
    try {
      std::rethrow_exception(failure);
    } catch (const Error& error) {
      output.bad_table = output.bad_table || dynamic_cast<const FileError*>(&error) != nullptr;
      return error.what();
    }
  }

  void hand_over(BatchOutput& output, std::int64_t lines) {
    for (const std::string& warning : output.warnings) {
      if (++warnings_ <= kMostBatchWarnings) front_end_.warn(warning);
      if (warnings_ == kMostBatchWarnings + 1) front_end_.warn("further warnings are not shown");
    }
    if (output_.keeper != nullptr) {
      for (auto& [record, refusal] : output.records) output_.keeper->keep_record(std::move(record), refusal);
    } else {
      if (answered_ == 0) output_.write(report_.heading());
      output_.write(output.text);
    }
    answered_ += lines;
    if (total_.refused == 0) total_.first_error = output.first_error;
    total_.refused += output.refused;
    total_.bad_table = total_.bad_table || output.bad_table;
    solver_.save();
  }

  FrontEnd& front_end_;
  Output output_;
  BatchLines lines_;
  BatchReport report_;
  SolveContext context_;
  BatchSolver solver_;
  BatchReader reader_;
  std::exception_ptr reading_failure_;
  std::int64_t answered_ = 0;
  std::int64_t warnings_ = 0;
  BatchOutput total_;
};

ExitCode run_batch(const Arguments& arguments, FrontEnd& front_end) {
  const std::string path = read_file_name(arguments, "FILE").value_or("-");
  if (path == "-" && arguments.text("--rules") == "-")
    throw InputError("the positions and --rules cannot both read standard input; give a file");
  if (!arguments.has("--approximate")) return BatchRun<Analysis>(arguments, front_end, path).run();
  arguments.allow_only_one_of({"--approximate", "--exact"});
  arguments.allow_only_one_of({"--approximate", "--split-fractions"});
  return BatchRun<ApproximateAnalysis>(arguments, front_end, path).run();
}

}  // namespace

Command batch_command() {
  const Options own{{"[FILE]",
                     "",
                     "A position on each line, as JSON Lines or CSV (default: standard input)",
                     {FileAccess::read, "the positions"}},
                    {"--approximate", "", "Doubles with a proven error bound, instead of fractions"},
                    {"--threads", "N", "Threads to use (default: every core)"}};
  return {.name = "batch",
          .summary = "The odds of many positions, a line for each, as they arrive",
          .example = R"(echo '{"seen": "Kh 7s", "noir": "9h"}' | refait batch --format json)",
          .options = join({own, batch_default_options()}),
          .run = run_batch};
}

}  // namespace refait::commands
