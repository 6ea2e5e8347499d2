#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "io/commands/command_files.hpp"
#include "io/commands/common_options.hpp"
#include "io/commands/shard_option.hpp"
#include "io/commands/solve_options.hpp"
#include "io/notation/position_text.hpp"
#include "io/report/storage_report.hpp"
#include "io/report/table_export.hpp"
#include "io/store/table_building.hpp"
#include "io/store/table_reading.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

Progress interruptible_progress(FrontEnd& front_end, std::string label) {
  return [&front_end, draw = front_end.progress(std::move(label))](double share) {
    if (front_end.interrupted()) {
      front_end.tell(Gravity::information, "the rows written so far are kept, and the same command resumes");
      throw Cancelled();
    }
    draw(share);
  };
}

TableWriteOptions table_write_options(std::string_view command, const Arguments& arguments,
                                      FrontEnd& front_end, const std::string& path) {
  const std::vector<Command> commands = table_command().subcommands;
  const auto check_draft = [&front_end,
                            files = files_of(*std::ranges::find(commands, command, &Command::name),
                                             arguments)](const FileUse& draft) {
    std::vector<FileUse> all = files;
    all.push_back(draft);
    front_end.check_files(all);
  };
  front_end.hold_interrupts(true);  // so that the work ends between two commits, leaving no journal behind
  return {.force = arguments.has("--force"),
          .announce =
              [&front_end, path](const TablePlan& plan) {
                front_end.tell(Gravity::information, table_plan_text(path, plan));
              },
          .warn = front_end.warnings(),
          .preparing = interruptible_progress(front_end, "preparing"),
          .writing = interruptible_progress(front_end, "writing"),
          .check_draft = check_draft};
}

ShoeFamily read_family(const Arguments& arguments, FrontEnd& front_end, std::uint64_t max_memory) {
  arguments.allow_only_one_of({"--removed-up-to", "--left-up-to", "--from"});
  if (const auto path = read_file_name(arguments, "--from")) {
    arguments.allow_only_one_of({"--from", "--packs"});
    return read_listed_shoes(text_opener(arguments, path->substr(path->starts_with('@') ? 1 : 0))(),
                             max_memory, front_end.warnings());
  }
  for (const Family kind : {Family::removed_up_to, Family::left_up_to}) {
    if (const auto cards = arguments.integer(fmt::format("--{}", name(kind)), 0, kMaxCards)) {
      return ShoeFamily::up_to(kind, *cards,
                               arguments.integer("--packs", 1, kMaxPacks).value_or(kDefaultPacks));
    }
  }
  throw InputError("say which shoes the table holds: --removed-up-to K, --left-up-to N or --from SHOES");
}

// The options that build this table.
std::string options_of(const TableIdentity& table) {
  std::string words =
      table.family == Family::listed
          ? fmt::format("--from (list {:.8} of {} shoes)", digest_text(table.list), table.shoes)
          : fmt::format("--{} {} --packs {}", name(table.family), table.cards, table.packs);
  if (!table.question.of_coups()) words += " --targets " + targets_text(table.question.targets);
  if (table.question.burn > 0) words += fmt::format(" --burn {}", table.question.burn);
  if (table.question.joint) words += " --joint";
  if (table.question.leads) words += " --couleur";
  if (table.shard.count > 1) words += fmt::format(" --shard {}/{}", table.shard.index, table.shard.count);
  if (table.compact) words += " --compact";
  return words;
}

ExitCode print_table(FrontEnd& front_end, const std::string& path, const TableHeader& header) {
  front_end.print(table_report(path, header, options_of(header.identity)));
  return ExitCode::done;
}

ExitCode run_table_build(const Arguments& arguments, FrontEnd& front_end) {
  const auto [shard, path] = read_shard(arguments, read_file_name(arguments, "FILE").value());
  arguments.allow_only_one_of({"--targets", "--joint"});
  arguments.allow_only_one_of({"--targets", "--couleur"});
  const std::vector<std::int64_t> targets = arguments.integers("--targets", 0, kMaxTargetSum);
  const TableBuildOptions build{
      .question = {.burn = arguments.integer("--burn", 0, kMaxCards).value_or(0),
                   .joint = arguments.has("--joint"),
                   .leads = arguments.has("--couleur"),
                   .targets = {targets.begin(), targets.end()}},
      .shard = shard,
      .engine = read_engine(arguments),
      .threads = static_cast<int>(arguments.integer("--threads", 1, kMaxTableThreads).value_or(0)),
      .max_memory = read_max_memory(arguments),
      .compact = arguments.has("--compact"),
      .max_seconds = read_max_seconds(arguments)};
  const ShoeFamily family = read_family(arguments, front_end, build.max_memory);
  return print_table(
      front_end, path,
      build_table(path, family, build, table_write_options("build", arguments, front_end, path)));
}

ExitCode run_table_merge(const Arguments& arguments, FrontEnd& front_end) {
  const std::string path = read_file_name(arguments, "OUT").value();
  std::vector<std::string> parts;
  for (const std::string& part : arguments.texts("IN"))
    std::ranges::move(tables_at(part), std::back_inserter(parts));
  arguments.allow_only_one_of({"--compact", "--plain"});
  std::optional<bool> compact;
  if (arguments.has("--compact") || arguments.has("--plain")) compact = arguments.has("--compact");
  return print_table(
      front_end, path,
      merge_tables(path, parts, table_write_options("merge", arguments, front_end, path), compact));
}

ExitCode run_table_info(const Arguments& arguments, FrontEnd& front_end) {
  const std::string path = read_file_name(arguments, "FILE").value();
  return print_table(front_end, path, read_table_header(path));
}

void warn_if_unfinished(FrontEnd& front_end, const std::string& path, const TableHeader& info) {
  if (info.complete()) return;
  front_end.warn(fmt::format("'{}' has only {} of its {} rows; the command that began it will finish it",
                             path, info.rows, info.identity.rows()));
}

ExitCode run_table_verify(const Arguments& arguments, FrontEnd& front_end) {
  const std::string path = read_file_name(arguments, "FILE").value();
  const TableCheckOptions options{.sample = arguments.integer("--sample", 0, kMaxSample),
                                  .max_memory = read_max_memory(arguments),
                                  .reading = front_end.progress("reading"),
                                  .solving = front_end.progress("solving the sample")};
  const TableCheck check = verify_table(path, options);
  warn_if_unfinished(front_end, path, check.info);
  front_end.print(table_check_report(path, check, options_of(check.info.identity)));
  return ExitCode::done;
}

ExitCode run_table_export(const Arguments& arguments, FrontEnd& front_end) {
  const std::string path = read_file_name(arguments, "FILE").value();
  const TableExport table(path);
  if (arguments.text("--format") == "npy") {
    for (const char* shaping : {"--exact", "--digits"}) {
      if (arguments.has(shaping))
        throw InputError(fmt::format("--format npy writes doubles; leave out {}", shaping));
    }
    if (isatty(STDOUT_FILENO) == 1)
      throw InputError("--format npy is not text; send it to a file with > NAME.npy");
    table.write_npy(front_end.output().write);
  } else {
    warn_if_unfinished(front_end, path, table.header());
    const Output output = front_end.output();
    output.keeper != nullptr ? table.hand_to(*output.keeper, front_end.progress("reading"))
                             : table.write_lines(front_end.style(), output.write);
  }
  return ExitCode::done;
}

}  // namespace

Command table_command() {
  const Option file{"FILE", "", "The table", {FileAccess::database_read, "the table"}};
  const Option force{"--force", "", "Replace another table, or a damaged one, once the new one is complete"};
  const Option memory{"--max-memory", "SIZE", "Use no more memory than this (default 4GiB)"};
  const Option compact{"--compact", "", "Pack the rows in far less room, where SQL cannot read them"};
  const Options exporting{{"FILE",
                           "",
                           "The table, or a folder with all its shards",
                           {.access = FileAccess::database_read, .noun = "the table", .or_folder = true}},
                          {"--format", "text|json|csv|npy",
                           "CSV (the default), JSON Lines, or NumPy's array of doubles by rank"}};
  const Options build{
      {"FILE",
       "",
       "The table; {shard} in its name becomes the shard's number",
       {FileAccess::database_written, "the table"}},
      {"--removed-up-to", "K", "Every shoe with at most K cards gone from the packs"},
      {"--left-up-to", "N", "Every shoe with at most N cards left of the packs"},
      {"--from",
       "SHOES",
       "The shoes of a CSV file, ten counts to a row; - is standard input",
       {FileAccess::read}},
      {"--packs", "N", "Full packs that the shoes come from (default 6)"},
      {"--burn", "N", "Unseen cards that are never dealt (default 0)"},
      {"--joint", "", "Also keep the joint table of the two totals"},
      {"--couleur", "", "Also keep what couleur needs when the colours are uneven"},
      {"--targets", "X[,X',...]",
       "Keep the chance that successive rows hit these totals, instead of the game's odds"},
      compact,
      {"--shard", "I/N|auto", "Build part I of N, from 0; auto asks MPI or Slurm"},
      {"--threads", "N", "Threads to use (default: every core)"},
      {"--engine", "auto|recursion|polynomial", "Which engine solves (default auto: the cheaper)"},
      memory,
      {"--max-seconds", "S", "Refuse targets that are expected to take longer for one shoe (default 3600)"},
      {"--cache", "FILE", "No effect: a table is never built from the cache", {.used = false}},
      force};
  const Options merge{{"OUT", "", "The whole table", {FileAccess::database_written, "the result"}},
                      {"IN...",
                       "",
                       "Its shards in any order, or a folder of them",
                       {.access = FileAccess::database_read, .noun = "a part", .or_folder = true}},
                      compact,
                      {"--plain", "", "Keep the rows as text, even if the shards are compact"},
                      force};
  return {.name = "table",
          .summary = "Build and use lookup tables of many shoes",
          .example = "refait table build end.table --left-up-to 9",
          .subcommands = {
              {"build", "Solve a family of shoes into a table, or resume doing so",
               "refait table build end.table --left-up-to 9 --couleur", build, run_table_build},
              {"info",
               "Show what a table holds",
               "refait table build t --left-up-to 8 && refait table info t",
               {file},
               run_table_info},
              {"verify",
               "Check every row, and solve a sample afresh by the other engine",
               "refait table build t --left-up-to 8 && refait table verify t",
               {file, {"--sample", "N", "Rows to solve afresh in full (default: a quick sample)"}, memory},
               run_table_verify},
              {"export", "Write every row as CSV, as JSON Lines or as an array of doubles",
               "refait table build t --removed-up-to 1 && refait table export t --exact", exporting,
               run_table_export},
              {"merge", "Join the shards of a table",
               "refait table build a --left-up-to 8 --shard 0/2 && refait table build b --left-up-to 8 "
               "--shard 1/2 "
               "&& refait table merge t a b",
               merge, run_table_merge},
          }};
}

}  // namespace refait::commands
