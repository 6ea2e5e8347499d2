#include <map>

#include "io/report/formats/json.hpp"
#include "io/report/formats/message_data.hpp"
#include "io/taille/taille_entries.hpp"
#include "io/web/bridge/asks.hpp"

namespace refait::web {
namespace {

Value answer_about(Ask& /*ask*/) {
  return Value::object({{"version", REFAIT_VERSION},
                        {"limits", Value::object({{"log_bytes", kMaxLogBytes},
                                                  {"taille_entries", kMaxTailleEntries},
                                                  {"field_bytes", kMaxFieldBytes},
                                                  {"target", kMaxPageTarget},
                                                  {"series_order", kMaxPageOrder},
                                                  {"memory_bytes", kMaxPageMemory},
                                                  {"seconds", kMaxPageSeconds}})}});
}

Value answer_rules(Ask& ask) {
  static_cast<void>(ask.rules());
  return Value::object();
}

Value reply_to(Ask&& ask) {
  static const std::map<std::string, Value (*)(Ask&)> kAsks{
      {"about", answer_about},   {"start", answer_start},   {"taille", answer_taille},
      {"import", answer_import}, {"export", answer_export}, {"rules", answer_rules},
      {"odds", answer_odds},     {"prison", answer_prison}, {"hit", answer_hit},
      {"series", answer_series}};
  const auto answer = kAsks.find(ask.required("ask"));
  if (answer == kAsks.end()) throw InputError(about("ask", "the core has no such answer"));
  Value result = answer->second(ask);
  return Value::object().set("result", std::move(result)).set("warnings", ask.warnings_data());
}

Value reply_or_refusal(const std::string& request) {
  try {
    return reply_to(Ask(request));
  } catch (const Error& error) {
    Value others = Value::array();
    if (const auto* many = dynamic_cast<const TooManyAfter*>(&error)) {
      for (const Address& address : many->others()) others.push(address.name());
    }
    return Value::object({{"refusal", error_data(error).set("others", others)}});
  }
}

}  // namespace

std::string call(const std::string& request) { return json_line(reply_or_refusal(request), {}); }

}  // namespace refait::web
