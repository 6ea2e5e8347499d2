// The settings and the other requests that messages point to from below the requests.
#pragma once

#include "state/say.hpp"

namespace refait::remedy {

inline constexpr Mention kMemoryLimit{"the memory limit", "max-memory"};
inline constexpr Mention kTimeLimit{"the time limit", "max-seconds"};
inline constexpr Mention kSeries{.words = "the approximation series", .request = "series"};
inline constexpr Mention kBurn{"the burn setting", "burn"};
inline constexpr Mention kEnglish{"read the cards as English", "lang", "en"};
inline constexpr Mention kFrench{"read the cards as French", "lang", "fr"};
inline constexpr Mention kItalian{"read the cards as Italian", "lang", "it"};
inline constexpr Mention kEncoding{"name the file's encoding", "encoding"};
inline constexpr Mention kAudit{.words = "an audit can count its refaits", .request = "audit"};
inline constexpr Mention kReadAsLog{"read it as a log", "log"};
inline constexpr Mention kListOfShoes{
    .words = "a table's list of shoes", .field = "from", .request = "table build"};
inline constexpr Mention kBuildTable{.words = "building a table", .request = "table build"};
inline constexpr Mention kForce{"allow it to be replaced", "force", "true"};
inline constexpr Mention kShards{"split it into shards", "shard"};
inline constexpr Mention kClearCache{.words = "clearing the cache", .request = "cache clear"};
inline constexpr Mention kPlot{"the requested plot", "plot"};
inline constexpr Mention kNoSample{"a sample of no rows", "sample", "0"};
inline constexpr Mention kSevenCards{"hands of seven cards", "cards", "7"};

}  // namespace refait::remedy
