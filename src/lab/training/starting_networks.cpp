#include "lab/training/starting_networks.hpp"

#include <algorithm>

#include "eval/general/general_evaluation.hpp"
#include "machine/user_networks.hpp"
#include "variant/catalogue.hpp"

namespace heterodox {
namespace {

bool have_same_pieces(const Variant& one, const Variant& other) {
  const auto move_alike = [](const PieceType& type, const PieceType& twin) {
    return std::ranges::equal(type.routes, twin.routes, {}, &Route::target, &Route::target);
  };
  return one.board == other.board && std::ranges::equal(one.pieces, other.pieces, move_alike);
}

// The relative's weights for pieces and cues, and the general evaluation's for what the rules add.
Network adapted(const Rules& rules, const Network& general, const Rules& relative, const Network& network) {
  const RowShape shape{network.hidden_units()};
  const std::vector<float> given = rows_from_network(relative, shape, network);
  std::vector<float> rows = rows_from_network(rules, shape, general);
  const auto take = [&](int first, int end) {
    std::copy(given.begin() + first * shape.width(), given.begin() + end * shape.width(),
              rows.begin() + first * shape.width());
  };
  for (const Cue& counted : cue::kOfPawnShape) take(counted.first, counted.end());
  take(cue::kFirst, kFirstInputRow + 2 * rules.variant().kinds() * rules.variant().board.squares());
  return network_from_rows(rules, shape, rows);
}

}  // namespace

std::vector<StartingNetwork> starting_networks(const Rules& rules, const RulesPtr& base, int units) {
  const NetworkPtr general = GeneralEvaluation::built_in().network_for(rules);
  std::vector<StartingNetwork> starts{{"the general evaluation", *general}};
  const auto offer = [&](const Rules& relative, const NetworkPtr& network) {
    if (!network || !network->has_cues() || network->hidden_units() > units) return;
    const bool is_own = network->rules_hash == general->rules_hash;
    starts.push_back({"the network of " + relative.variant().name,
                      is_own ? *network : adapted(rules, *general, relative, *network)});
  };
  if (base && have_same_pieces(base->variant(), rules.variant())) offer(*base, best_network(*base));
  for (const std::string& name : games_with_built_in_networks()) {
    Variant variant = load_builtin(name);
    if (!have_same_pieces(variant, rules.variant())) continue;
    const RulesPtr relative = compile_rules(std::move(variant));
    offer(*relative, built_in_network(*relative));
  }
  return starts;
}

}  // namespace heterodox
