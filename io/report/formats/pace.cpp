#include "io/report/formats/pace.hpp"

namespace refait {
namespace {

constexpr double kSecondsToJudgePace = 1;
constexpr double kSecondsWorthAForecast = 5;

}  // namespace

void Pace::note(double share, double now) {
  if (share_ >= 1 || share < first_share_) {
    start_ = now;
    first_share_ = share;
    forecast_ = 0;
  }
  if (share == first_share_) last_unmoved_ = now;
  share_ = share;
  now_ = now;
}

std::optional<double> Pace::seconds_left() const {
  if (share_ == first_share_) return std::nullopt;
  return (now_ - last_unmoved_) * (1 - share_) / (share_ - first_share_);
}

std::optional<double> Pace::take_forecast() {
  const double left = seconds_left().value_or(0);
  if (now_ - last_unmoved_ < kSecondsToJudgePace || left < kSecondsWorthAForecast) return std::nullopt;
  if (seconds_spent() + left < 2 * forecast_) return std::nullopt;
  return forecast_ = seconds_spent() + left;
}

}  // namespace refait
