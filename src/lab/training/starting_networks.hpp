#pragma once

#include <string>
#include <vector>

#include "eval/network/recipe.hpp"

namespace heterodox {

struct StartingNetwork {
  std::string source;  // "the network of chess".
  Network network;
};

// What a fit for this game may start from: the general evaluation, and the networks of games with the same
// board and pieces. Those are the built-in ones, and that of `base`, which may be null. None has more than
// `units`.
std::vector<StartingNetwork> starting_networks(const Rules& rules, const RulesPtr& base, int units);

}  // namespace heterodox
