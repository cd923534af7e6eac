#include <gmock/gmock.h>

#include <string>

#include "support/program.hpp"

namespace heterodox {
namespace {

struct PinnedBench {
  const char* game;
  int depth;
  int nodes;
};

// A change that is meant to leave the search alone must leave these alone.
constexpr PinnedBench kPinnedBenches[]{
    {"exptime", 4, 18798},     {"attrition", 3, 4615},    {"entangled", 7, 12356},  {"step", 7, 18917},
    {"breaktimes", 7, 9166},   {"superchess", 7, 11007},  {"chess", 7, 10835},      {"nightrider", 7, 10523},
    {"losalamos", 7, 5418},    {"berolina", 7, 6944},     {"amazon", 7, 9535},      {"almost", 7, 7293},
    {"grasshopper", 7, 20292}, {"hoppelpoppel", 7, 8864}, {"newzealand", 7, 10577}, {"knightmate", 7, 13132},
    {"capablanca", 7, 13967},  {"janus", 7, 14405},       {"shako", 7, 12496},      {"cbtqueen", 7, 6473},
};

TEST(Bench, SearchesThePinnedNumberOfNodes) {
  for (const auto& [game, depth, nodes] : kPinnedBenches) {
    EXPECT_THAT(run_program({"bench", "-v", game, "--depth", std::to_string(depth), "--json"}).out,
                testing::StartsWith("{\"nodes\":" + std::to_string(nodes) + ","))
        << game;
  }
}

}  // namespace
}  // namespace heterodox
