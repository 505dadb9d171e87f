#include "engine/iris/score_scale.h"

namespace whorl {
namespace {

struct ScaleKnot {
    double likeness;
    double score;
};
using ScaleKnots = std::array<ScaleKnot, 7>;

// Read off the pairs of different eyes in two collections, one in colour and one in near-infrared, at
// whichever is worse. Past 40 the last stretch goes on straight, as nothing has been measured there.
constexpr ScaleKnots codeKnots{{{0, 0}, {4.5, 0.5}, {5.8, 3}, {7.3, 10}, {8.5, 20}, {9.4, 30}, {10.3, 40}}};
constexpr ScaleKnots keyPointKnots{{{0, 0}, {2, 0.5}, {3, 2}, {4, 6}, {5, 12}, {7, 26}, {9, 40}}};
constexpr ScaleKnots runLengthKnots{{{0, 0}, {4, 0.1}, {8.6, 3}, {15.5, 10}, {25, 20}, {36, 30}, {60, 40}}};

} // namespace

double irisScore(IrisMethod method, double likeness) {
    const ScaleKnots& knots = method == IrisMethod::Code    ? codeKnots
                              : method == IrisMethod::Glrlm ? runLengthKnots
                                                            : keyPointKnots;
    std::size_t upper = 1;
    while (upper + 1 < knots.size() && knots[upper].likeness < likeness)
        ++upper;
    const ScaleKnot low = knots[upper - 1], high = knots[upper];
    const double share = (likeness - low.likeness) / (high.likeness - low.likeness);
    return std::round(std::max(0.0, low.score + (high.score - low.score) * share) * 100) / 100;
}

} // namespace whorl
