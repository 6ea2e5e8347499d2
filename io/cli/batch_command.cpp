#include "io/cli/batch_lines.hpp"
#include "io/cli/common_options.hpp"
#include "io/cli/solve_options.hpp"
#include "io/notation/plural.hpp"
#include "io/report/batch_report.hpp"
#include "io/store/text_file.hpp"
#include "solver/batch/batch_solver.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

// A program that keeps the pipe open may never read standard error, which would then fill up.
constexpr std::int64_t kMostBatchWarnings = 20;

// What a run of lines has to say.
struct BatchOutput {
  std::string text;
  std::vector<std::string> warnings;
  std::int64_t refused = 0;
  std::string first_error;
  bool bad_table = false;
};

template <class Result>
class BatchRun {
 public:
  BatchRun(const Arguments& arguments, Console& console, const std::string& path)
      : console_(console),
        lines_(arguments, console),
        report_(console.style(), std::same_as<Result, ApproximateAnalysis>, lines_.default_rules(),
                lines_.default_extras()),
        context_(arguments, console),
        solver_(without_progress(context_.options()),
                static_cast<int>(arguments.integer("--threads", 1, kMaxBatchThreads).value_or(0))),
        reader_(open_text(path, read_encoding(arguments)), batch_keys(), console.warnings()) {}

  ExitCode run() {
    // Long decimals make long lines, of which fewer may wait.
    constexpr std::int64_t kUsualDigits = 50;
    const std::int64_t waiting =
        1 + kMostWaitingPositions * kUsualDigits /
                std::max<std::int64_t>(kUsualDigits, console_.style().digits.value_or(0));
    const TakeRun take = [this](std::int64_t most) {
      return take_run(BatchSolver::run_length<Result>(most));
    };
    work_on_stream(solver_.threads(), waiting * solver_.threads(),
                   [&take]() -> const TakeRun& { return take; });
    if (answered_ == 0) {
      console_.write(report_.heading());
      console_.warn("the batch holds no position");
    }
    if (total_.refused == 0) return ExitCode::done;
    console_.error(fmt::format("{} of {} had no answer; the first was {}", total_.refused,
                               counted(answered_, "line"), total_.first_error));
    return total_.bad_table ? ExitCode::bad_file : ExitCode::bad_input;
  }

 private:
  static SolveOptions without_progress(SolveOptions options) {
    options.progress = nullptr;
    return options;
  }

  // A text that fails midway still has its earlier lines answered.
  ItemRun take_run(std::int64_t most) {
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
              return [this, items, output = answer(lines)] { hand_over(output, items); };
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
      }
    }
    const std::vector<Answered<Result>> answers = solver_.answer<Result>(positions);
    for (std::size_t next = 0; BatchLine & line : lines) {
      const BatchTag tag{line.number, std::move(line.label)};
      if (line.fault.empty()) {
        const std::size_t index = next++;
        const auto& [odds, failure, stats] = answers[index];
        if (odds) {
          output.text += report_.answer(tag, positions[index].position, houses[index]->rules, *odds, stats);
          continue;
        }
        line.fault = message_of(failure, output);
      }
      output.text += report_.refusal(tag, with_flags(line.fault));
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

  void hand_over(const BatchOutput& output, std::int64_t lines) {
    for (const std::string& warning : output.warnings) {
      if (++warnings_ <= kMostBatchWarnings) console_.warn(warning);
      if (warnings_ == kMostBatchWarnings + 1) console_.warn("further warnings are not shown");
    }
    if (answered_ == 0) console_.write(report_.heading());
    console_.write(output.text);
    answered_ += lines;
    if (total_.refused == 0) total_.first_error = output.first_error;
    total_.refused += output.refused;
    total_.bad_table = total_.bad_table || output.bad_table;
    solver_.save();
  }

  Console& console_;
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

ExitCode run_batch(const Arguments& arguments, Console& console) {
  const std::string path = read_file_name(arguments, "FILE").value_or("-");
  if (path == "-" && arguments.text("--rules") == "-")
    throw InputError("the positions and --rules cannot both read standard input; give a file");
  if (!arguments.has("--approximate")) return BatchRun<Analysis>(arguments, console, path).run();
  arguments.allow_only_one_of({"--approximate", "--exact"});
  arguments.allow_only_one_of({"--approximate", "--split-fractions"});
  return BatchRun<ApproximateAnalysis>(arguments, console, path).run();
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

}  // namespace refait::cli
