// Errors and warnings name what the user can change, and never a flag or a keyword. They use these phrases,
// so that a front end can find each one and add its own name for the setting.
#pragma once

#include <string_view>

namespace refait::remedy {

inline constexpr std::string_view kMemoryLimit = "the memory limit";
inline constexpr std::string_view kTimeLimit = "the time limit";
inline constexpr std::string_view kSeries = "the approximation series";
inline constexpr std::string_view kBurn = "the burn setting";
inline constexpr std::string_view kEnglish = "read the cards as English";
inline constexpr std::string_view kFrench = "read the cards as French";
inline constexpr std::string_view kItalian = "read the cards as Italian";
inline constexpr std::string_view kEncoding = "name the file's encoding";
inline constexpr std::string_view kAudit = "an audit can count its refaits";
inline constexpr std::string_view kReadAsLog = "read it as a log";
inline constexpr std::string_view kListOfShoes = "a table's list of shoes";
inline constexpr std::string_view kBuildTable = "building a table";
inline constexpr std::string_view kForce = "allow it to be replaced";
inline constexpr std::string_view kShards = "split it into shards";
inline constexpr std::string_view kClearCache = "clearing the cache";
inline constexpr std::string_view kPlot = "the requested plot";
inline constexpr std::string_view kNoSample = "a sample of no rows";
inline constexpr std::string_view kSevenCards = "hands of seven cards";

}  // namespace refait::remedy
