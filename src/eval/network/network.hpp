#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "eval/cues/cues.hpp"
#include "eval/network_source.hpp"
#include "eval/weights.hpp"

namespace heterodox {

// Version 2 adds the rules' terms that are stored by name, and version 3 the cues. A network is written as
// the first version that can hold it.
inline constexpr int kNetworkVersion = 3;
inline constexpr std::string_view kNetworkExtension = ".hnn";
inline constexpr std::size_t kMaxNetworkBytes = std::size_t{8} << 20U;

// The number of hidden units is a multiple of the first, up to the second.
inline constexpr int kHiddenUnitStep = 16;
inline constexpr int kMaxHiddenUnits = 256;

// What 1.0 is in the hidden layer and in the output weights, and what an output of 1.0 is in centipawns.
inline constexpr int kHiddenOne = 255;
inline constexpr int kOutputOne = 64;
inline constexpr int kCentipawnsPerOutput = 200;
// So that an activation times a weight fits in 16 bits.
inline constexpr int kMaxOutputWeight = 127;
// Keeps every sum of weights within 32 bits.
inline constexpr int kMaxLinearWeight = 1 << 17;

inline constexpr int kWeightsPerCue = 2 * kCueUnits;
inline constexpr int kCueWeightCount = (cue::kEnd - cue::kFirst) * kWeightsPerCue;

struct NamedTerms {
  std::string name;
  int first = 0;
  int size = 0;

  bool operator==(const NamedTerms&) const = default;
};
std::vector<NamedTerms> named_terms(const Rules& rules);

// A trained evaluation: linear weights, plus a hidden layer that learns what they miss. The layer is computed
// from each side's view; its units are clipped to [0, 1] and squared.
class Network {
 public:
  std::string game;  // For messages only.
  std::uint64_t rules_hash = 0;
  Weights linear;
  std::vector<NamedTerms> named;             // Which of `linear.terms` have no fixed place.
  std::vector<std::int16_t> biases;          // One per hidden unit.
  std::vector<std::int16_t> input_weights;   // By input, then by unit.
  std::vector<std::int16_t> output_weights;  // For the mover's view, then for the other's.
  // By cue: for its owner's view, then for the other's. Empty in the first networks, which weigh the terms of
  // eval/terms/ instead.
  std::vector<std::int16_t> cue_weights;

  bool has_cues() const { return !cue_weights.empty(); }
  int hidden_units() const { return static_cast<int>(biases.size()); }
  bool operator==(const Network&) const = default;
};

std::vector<std::string> games_with_built_in_networks();

std::string network_bytes(const Network& network);
// Throws `InputError`, which starts with `name`, if the bytes are damaged or are not for these rules.
NetworkPtr parse_network(std::string_view bytes, std::string_view name, const Rules& rules);

}  // namespace heterodox
