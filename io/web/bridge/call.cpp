#include <map>

#include "io/notation/taille_entries.hpp"
#include "io/report/json.hpp"
#include "io/web/bridge/asks.hpp"

namespace refait::web {
namespace {

Value answer_about(const Fields& /*request*/, const Warn& /*warn*/) {
  return Value::object({{"version", REFAIT_VERSION},
                        {"limits", Value::object({{"log_bytes", kMaxLogBytes},
                                                  {"taille_entries", kMaxTailleEntries},
                                                  {"field_bytes", kMaxFieldBytes},
                                                  {"target", kMaxPageTarget},
                                                  {"series_order", kMaxPageOrder},
                                                  {"memory_bytes", kMaxPageMemory},
                                                  {"seconds", kMaxPageSeconds}})}});
}

Value answer_rules(const Fields& request, const Warn& /*warn*/) {
  read_rules(request.object("rules"));
  return Value::object();
}

Value answer_text(const Fields& request, const Warn& /*warn*/) {
  return Value::object({{"text", read_file(request, kMaxFieldBytes)}});
}

Value reply_to(const Fields& request) {
  static const std::map<std::string, Value (*)(const Fields&, const Warn&)> kAsks{
      {"about", answer_about},   {"start", answer_start},   {"taille", answer_taille},
      {"import", answer_import}, {"export", answer_export}, {"rules", answer_rules},
      {"text", answer_text},     {"odds", answer_odds},     {"prison", answer_prison},
      {"hit", answer_hit},       {"series", answer_series}};
  const auto ask = kAsks.find(request.required("ask"));
  if (ask == kAsks.end()) throw InputError("ask: the core has no such answer");
  std::vector<std::string> warnings;
  Value result = ask->second(request, [&](std::string_view warning) {
    if (std::ranges::count(warnings, warning) == 0) warnings.emplace_back(warning);
  });
  return Value::object().set("result", std::move(result)).set("warnings", Value::array_of(warnings));
}

Value refusal(const char* kind, const char* message, const std::vector<Address>& others = {}) {
  Value names = Value::array();
  for (const Address& address : others) names.push(address.name());
  return Value::object(
      {{"refusal", Value::object({{"kind", kind}, {"message", message}, {"others", names}})}});
}

Value reply_or_refusal(const std::string& request) {
  try {
    return reply_to(Fields::parse(request));
  } catch (const TooManyAfter& error) {
    return refusal(error.card().unseen() ? "no_cards" : "too_many", error.what(), error.others());
  } catch (const UnmarkedRowEnd& error) {
    return refusal("row_over", error.what());
  } catch (const LimitError& error) {
    return refusal("limit", error.what());
  } catch (const Error& error) {
    return refusal("input", error.what());
  }
}

}  // namespace

std::string call(const std::string& request) { return json_line(reply_or_refusal(request), {}); }

}  // namespace refait::web
