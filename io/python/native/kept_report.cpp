#include "io/python/native/kept_report.hpp"

#include <utility>

namespace refait::python {
namespace {

// What the allocator adds to each block, at most.
constexpr std::size_t kBlockOverhead = 24;

// A vector that grows holds its old and its new memory at once.
constexpr double kGrowth = 2;

std::size_t bytes_within(const Value& value) {
  std::size_t bytes = value.text().size() + value.items().capacity() * sizeof(Value) +
                      value.names().capacity() * sizeof(std::string);
  if (value.kind() == Value::Kind::quantity) {
    const mpq_class& quantity = value.quantity();
    bytes += sizeof(mpq_class) + 3 * kBlockOverhead +
             sizeof(mp_limb_t) * (mpz_size(quantity.get_num_mpz_t()) + mpz_size(quantity.get_den_mpz_t()));
  }
  for (const Value& item : value.items()) bytes += bytes_within(item);
  return bytes + (value.items().empty() ? 0 : 2 * kBlockOverhead);
}

}  // namespace

void KeptReport::keep_record(Value record, const std::optional<Error>& refusal) {
  if (refusal && !keeping_.refusals) throw Error(*refusal);
  if (keeping_.in_columns) {
    add_to_columns(record, refusal.has_value());
  } else {
    memory_.claim(kGrowth * sizeof(Value) + static_cast<double>(bytes_within(record)));
    list_.push(std::move(record));
  }
  ++records_;
}

void KeptReport::add_to_columns(const Value& record, bool refused) {
  constexpr std::size_t kTextOverhead = 100;
  if (!refused) memory_.claim(kGrowth * static_cast<double>(sizeof(double) * columns_.add(record, records_)));
  for (std::size_t field = 0; field < record.items().size(); ++field) {
    const Value& item = record.items()[field];
    if (item.kind() != Value::Kind::text) continue;
    memory_.claim(static_cast<double>(kTextOverhead + item.text().size()));
    texts_[record.names()[field]][records_] = item.text();
  }
}

void KeptReport::keep(std::string_view list, Report rest) {
  if (keeping_.in_columns) {
    // A row past the last, so that the columns exist even if no record had them.
    columns_.add(rest.csv_blank, records_);
  } else if (rest.data.items().empty()) {
    rest.data = std::move(list_);
  } else if (!list.empty()) {
    Value whole = Value::object();
    whole.set(list, std::move(list_));
    for (std::size_t field = 0; field < rest.data.items().size(); ++field)
      whole.set(rest.data.names()[field], rest.data.items()[field]);
    rest.data = std::move(whole);
  }
  report_ = std::make_shared<const Report>(std::move(rest));
}

}  // namespace refait::python
