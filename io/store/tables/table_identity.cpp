#include "io/store/tables/table_identity.hpp"

#include "io/text/plural.hpp"
#include "state/format.hpp"

namespace refait {

TableIdentity TableIdentity::of(const ShoeFamily& family, const TableQuestion& question, const Shard& shard,
                                bool compact) {
  TableIdentity identity{family.kind(), family.cards(), family.packs(), 0,
                         family.size(), question,       shard,          compact};
  for (std::int64_t rank = 0; family.kind() == Family::listed && rank < family.size(); ++rank) {
    identity.list += hash_text(counts_text(family.shoe(rank)).append("\n").append(family.label(rank)), rank);
  }
  return identity;
}

std::string TableIdentity::description() const {
  std::string words =
      family == Family::listed
          ? fmt::format("list {:.8} of {} shoes", digest_text(list), shoes)
          : fmt::format("up to {} {} {}", counted(cards, "card"),
                        family == Family::left_up_to ? "left of" : "removed from", counted(packs, "pack"));
  if (!question.of_coups()) words += ", targets " + targets_text(question.targets);
  if (question.burn > 0) words += fmt::format(", {} burned", question.burn);
  if (question.joint) words += ", with the joint table";
  if (question.leads) words += ", with couleur";
  if (shard.count > 1) words += fmt::format(", shard {}/{}", shard.index, shard.count);
  if (compact) words += ", compact";
  return words;
}

bool TableIdentity::same_sharding(const TableIdentity& other) const {
  return whole() == other.whole() && shard.count == other.shard.count;
}

}  // namespace refait
