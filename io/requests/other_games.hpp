// Poker, and the classic problems. Only their names are needed to ask them.
#pragma once

#include "io/requests/request.hpp"

namespace refait::requests {

std::unique_ptr<Request> poker_request();
std::unique_ptr<Request> race_request();
std::unique_ptr<Request> handful_request();
std::unique_ptr<Request> duel_request();
std::unique_ptr<Request> pool_request();
std::unique_ptr<Request> ruin_request();

}  // namespace refait::requests
