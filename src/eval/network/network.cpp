#include "eval/network/network.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>

#include "core/embedded_file.hpp"
#include "eval/network/inputs.hpp"
#include "eval/network/weight_file.hpp"
#include "variant/catalogue.hpp"

namespace heterodox {

std::span<const EmbeddedFile> network_files();

namespace {

// After the mark and the version come the rules' hash and the lists of `Network`. From version 2 the named
// terms follow, and in version 3 the cues.
constexpr WeightFormat kNetworkFormat{"HDXNET\r\n", "network", kNetworkVersion};

// Calls `visit(name, first, size)` for each case of each cue.
template <class Visit>
void for_each_cue_case(Visit visit) {
  for (const Cue& counted : cue::kAll) {
    for (int which = 0; which < counted.cases; ++which)
      visit(fmt::format("{} {}", counted.name, which), counted.first + which * counted.stride(),
            counted.stride());
  }
}

void put_cues(WeightWriter& writer, const Network& network) {
  std::uint32_t cases = 0;
  for (const Cue& counted : cue::kAll) cases += counted.cases;
  writer.put(cases);
  for_each_cue_case([&](const std::string& name, int first, int size) {
    writer.put_list(name);
    writer.put_list(std::span(network.linear.terms).subspan(first, size));
    writer.put_list(std::span(network.cue_weights)
                        .subspan((first - cue::kFirst) * kWeightsPerCue, size * kWeightsPerCue));
  });
}

// Cues that the program does not know are passed over, and those that the file lacks have no weight.
void take_cues(WeightReader& reader, Network& network) {
  std::map<std::string, TermGroup> places;
  for_each_cue_case([&](const std::string& name, int first, int size) { places[name] = {first, size}; });
  network.cue_weights.resize(kCueWeightCount);
  for (auto left = reader.take<std::uint32_t>(); left > 0; --left) {
    std::string name;
    std::vector<Tapered> linear;
    std::vector<std::int16_t> hidden;
    reader.take_list(name);
    reader.take_list(linear);
    reader.take_list(hidden);
    const auto place = places.find(name);
    if (place == places.end()) continue;
    const auto [first, size] = place->second;
    std::copy_n(linear.begin(), std::min<int>(size, std::ssize(linear)), &network.linear.terms[first]);
    std::copy_n(hidden.begin(), std::min<int>(size * kWeightsPerCue, std::ssize(hidden)),
                &network.cue_weights[(first - cue::kFirst) * kWeightsPerCue]);
  }
}

bool fits_game(const Network& network, const Rules& rules) {
  const Variant& variant = rules.variant();
  const int units = network.hidden_units();
  const auto is_modest = [](Tapered weight) {
    return std::max(std::llabs(weight.opening), std::llabs(weight.ending)) <= kMaxLinearWeight;
  };
  return units > 0 && units <= kMaxHiddenUnits && units % kHiddenUnitStep == 0 &&
         std::ssize(network.input_weights) == InputLayout(rules).size() * units &&
         std::ssize(network.output_weights) == 2 * units &&
         std::ssize(network.linear.squares) == variant.kinds() * variant.board.squares() &&
         std::ranges::all_of(network.linear.terms, is_modest) &&
         std::ranges::all_of(network.linear.squares, is_modest) &&
         std::ranges::all_of(network.output_weights,
                             [](int weight) { return std::abs(weight) <= kMaxOutputWeight; });
}

// Terms that the rules no longer have are passed over, and those that the file lacks have no weight.
void take_named_terms(WeightReader& reader, const Rules& rules, Network& network) {
  network.named = named_terms(rules);
  network.linear.terms.resize(cue::kEnd);
  for (auto left = reader.version() >= 2 ? reader.take<std::uint32_t>() : 0; left > 0; --left) {
    std::string name;
    std::vector<Tapered> weights;
    reader.take_list(name);
    reader.take_list(weights);
    const auto terms = std::ranges::find(network.named, name, &NamedTerms::name);
    if (terms == network.named.end()) continue;
    std::copy_n(weights.begin(), std::min<int>(terms->size, std::ssize(weights)),
                &network.linear.terms[terms->first]);
  }
}

}  // namespace

std::vector<NamedTerms> named_terms(const Rules& rules) {
  std::vector<NamedTerms> named;
  for (const FeatureInfo& feature : rules.hooks().features) {
    if (feature.first >= kFirstNamedTerm) named.push_back({feature.name, feature.first, feature.size});
  }
  return named;
}

std::string network_bytes(const Network& network) {
  const std::uint32_t version = network.has_cues() ? 3 : network.named.empty() ? 1 : 2;
  WeightWriter writer(kNetworkFormat, version);
  writer.put(network.rules_hash);
  writer.put_list(network.game);
  const std::span terms(network.linear.terms);
  writer.put_list(terms.first(std::min<std::size_t>(terms.size(), kFirstNamedTerm)));
  writer.put_list(network.linear.squares);
  writer.put_list(network.biases);
  writer.put_list(network.input_weights);
  writer.put_list(network.output_weights);
  if (version >= 2) writer.put(static_cast<std::uint32_t>(network.named.size()));
  for (const NamedTerms& named : network.named) {
    writer.put_list(named.name);
    writer.put_list(terms.subspan(named.first, named.size));
  }
  if (network.has_cues()) put_cues(writer, network);
  return writer.finish();
}

NetworkPtr parse_network(std::string_view bytes, std::string_view name, const Rules& rules) {
  const Variant& variant = rules.variant();
  WeightReader reader(kNetworkFormat, bytes, name);
  reader.check_sum();
  auto network = std::make_shared<Network>();
  network->rules_hash = reader.take<std::uint64_t>();
  reader.take_list(network->game);
  if (network->rules_hash != rules_hash(variant)) {
    reader.refuse(fmt::format("was trained for other rules ({}), not those of {}", in_quotes(network->game),
                              variant.name));
  }
  reader.take_list(network->linear.terms);
  reader.take_list(network->linear.squares);
  reader.take_list(network->biases);
  reader.take_list(network->input_weights);
  reader.take_list(network->output_weights);
  const bool terms_fit = std::ssize(network->linear.terms) <= kFirstNamedTerm;
  take_named_terms(reader, rules, *network);
  if (reader.version() >= 3) take_cues(reader, *network);
  if (!reader.finish() || !terms_fit || !fits_game(*network, rules))
    reader.refuse("is damaged: its weights do not fit the game");
  return network;
}

#ifndef __EMSCRIPTEN__  // A browser fetches the one that it needs.
NetworkPtr built_in_network(const Rules& rules) {
  const std::uint64_t wanted = rules_hash(rules.variant());
  for (const EmbeddedFile& file : network_files()) {
    if (WeightReader(kNetworkFormat, file.bytes, file.path).take<std::uint64_t>() == wanted) {
      return parse_network(file.bytes, file.path, rules);
    }
  }
  return nullptr;
}

std::vector<std::string> games_with_built_in_networks() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : network_files())
    names.emplace_back(file.path.substr(0, file.path.size() - kNetworkExtension.size()));
  return names;
}
#endif

}  // namespace heterodox
