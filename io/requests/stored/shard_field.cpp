#include "io/requests/stored/shard_field.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "io/text/field_types.hpp"
#include "io/text/unicode.hpp"

namespace refait::requests {
namespace {

constexpr std::string_view kShardPlaceholder = "{shard}";
constexpr std::int64_t kMaxSlurmTask = 1'000'000'000;

std::int64_t shard_number(const Given& given, std::int64_t least, std::int64_t most) {
  return types::Whole::read(given, types::Whole("", least, most));
}

std::optional<std::int64_t> launcher_number(const char* variable, std::int64_t least, std::int64_t most) {
  const char* text = std::getenv(variable);
  if (text == nullptr) return std::nullopt;
  try {
    return shard_number({text}, least, most);
  } catch (Error& error) {
    error.restate(say("{}: {}", variable, error.message()));
    throw;
  }
}

Shard checked_shard(std::int64_t index, std::int64_t count) {
  if (index < 0 || index >= count) {
    throw InputError(say("there is no shard {}/{}; they count from 0, so the last is {}/{}", index, count,
                         count - 1, count));
  }
  return {index, count};
}

// False if the process is hidden, as it may be from a container.
bool process_file_has(std::int64_t process, const char* file, const std::string& words) {
  std::ostringstream text;
  text << std::ifstream(fmt::format("/proc/{}/{}", process, file)).rdbuf();
  return text.str().find(words) != std::string::npos;
}

// The process that Slurm started: a batch script, or a task of a step.
std::int64_t slurm_task() { return launcher_number("SLURM_TASK_PID", 0, kMaxSlurmTask).value_or(0); }

// After an exec, only the title of the script's parent shows it.
bool in_batch_script() {
  return process_file_has(slurm_task(), "cmdline", "/slurm_script") ||
         process_file_has(getppid(), "cmdline", ".batch]");
}

// sbatch hands on the variables of the step from which it was called. Even where the batch script is hidden,
// its own variables say that it is alone on its node, and how many nodes its job has.
bool slurm_step_is_stale() {
  const char* const tasks_here = std::getenv("SLURM_GTIDS");
  if (tasks_here == nullptr || tasks_here != std::string_view("0")) return false;
  const auto number = [](const char* variable) {
    return launcher_number(variable, 1, kMaxShards).value_or(1);
  };
  const std::int64_t nodes = number("SLURM_STEP_NUM_NODES");
  return in_batch_script() || nodes > number("SLURM_JOB_NUM_NODES") ||
         (nodes == 1 && number("SLURM_STEP_NUM_TASKS") > 1);
}

// It hands on MPI's too, and nothing tells them from those of a new launch of as many ranks.
void refuse_inherited_ranks(const char* size_variable, std::int64_t size) {
  const bool of_stale_step = size_variable == std::string_view("PMI_SIZE") && slurm_step_is_stale() &&
                             launcher_number("SLURM_STEP_NUM_TASKS", 1, kMaxShards) == size;
  if (of_stale_step ||
      (in_batch_script() &&
       process_file_has(slurm_task(), "environ", fmt::format("{}={}", size_variable, size) + '\0'))) {
    throw InputError(
        say("this job took {} from where it was submitted; put env -u {} before sbatch, or give I/N",
            size_variable, size_variable));
  }
}

// MPI comes first, since under Slurm it starts its own helpers with srun. SLURM_NTASKS will not do: a batch
// script has it too, and runs only once.
std::optional<Shard> rank_shard() {
  for (const auto& [rank_variable, size_variable] :
       {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
        {"PMI_RANK", "PMI_SIZE"},
        {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}}) {
    if (std::string_view(rank_variable).starts_with("SLURM") && slurm_step_is_stale()) continue;
    const auto rank = launcher_number(rank_variable, 0, kMaxShards);
    const auto size = launcher_number(size_variable, 1, kMaxShards);
    if (!rank || !size) continue;
    if (*size > 1) refuse_inherited_ranks(size_variable, *size);
    return checked_shard(*rank, *size);
  }
  for (const char* variable : {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMI_ID", "PMIX_RANK", "SLURM_PROCID"}) {
    if (launcher_number(variable, 0, kMaxShards).value_or(0) == 0) continue;
    throw InputError(say("{} gives a rank, but not the number of ranks; give I/N", variable));
  }
  return std::nullopt;
}

// An array may start anywhere and go in steps, as in --array=1-99:2.
std::optional<Shard> slurm_array_shard() {
  const auto task = launcher_number("SLURM_ARRAY_TASK_ID", 0, kMaxSlurmTask);
  const auto count = launcher_number("SLURM_ARRAY_TASK_COUNT", 1, kMaxShards);
  if (!task || !count) return std::nullopt;
  const std::int64_t first = launcher_number("SLURM_ARRAY_TASK_MIN", 0, kMaxSlurmTask).value_or(0);
  const std::int64_t step = launcher_number("SLURM_ARRAY_TASK_STEP", 1, kMaxSlurmTask).value_or(1);
  const auto last = launcher_number("SLURM_ARRAY_TASK_MAX", 0, kMaxSlurmTask);
  if ((*task - first) % step != 0 || (last && (*last - first) / step + 1 != *count)) {
    throw InputError(say("the Slurm array is not one range; list the parts' numbers in it, and give {}",
                         mention("shard", "$SLURM_ARRAY_TASK_ID/N")));
  }
  return checked_shard((*task - first) / step, *count);
}

// A launcher inside an array's task divides that task's part among its ranks.
Shard launched_shard() {
  const std::optional<Shard> ranks = rank_shard();
  const std::optional<Shard> tasks = slurm_array_shard();
  if (!ranks && !tasks) {
    throw InputError("this is neither under mpirun or srun nor in a Slurm array; give I/N");
  }
  const Shard rank = ranks.value_or(Shard{});
  const Shard task = tasks.value_or(Shard{});
  return {task.index * rank.count + rank.index, task.count * rank.count};
}

Given::List index_and_count(const Given& given) {
  if (given.is_list()) return given.items("a pair");
  const std::string text = given.text("a pair");
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw InputError(say("{} is neither I/N, as in 0/3, nor auto", quote_token(decode_bytes(text))));
  return {{text.substr(0, slash)}, {text.substr(slash + 1)}};
}

}  // namespace

ShardChoice ShardType::read(const Given& given, const FieldType& /*type*/) {
  if (const auto* word = given.as<std::string>(); word != nullptr && *word == "auto")
    return {launched_shard(), true};
  const Given::List pair = index_and_count(given);
  if (pair.size() != 2) throw InputError("give the shard's number, and the number of shards");
  return {checked_shard(shard_number(pair[0], 0, kMaxShards), shard_number(pair[1], 1, kMaxShards))};
}

Given ShardType::show(const ShardChoice& choice, const FieldType& /*type*/) {
  return {fmt::format("{}/{}", choice.shard.index, choice.shard.count)};
}

std::string ShardChoice::file_for(std::string name) const {
  if (launched && shard.count > 1 && name.find(kShardPlaceholder) == std::string::npos)
    throw InputError(
        about("shard", say("every part would go to '{}'; put {} in the name", name, kShardPlaceholder)));
  for (std::size_t at = 0; (at = name.find(kShardPlaceholder, at)) != std::string::npos;)
    name.replace(at, kShardPlaceholder.size(), std::to_string(shard.index));
  return name;
}

}  // namespace refait::requests
