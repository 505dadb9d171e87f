#include "engine/workflows/irises/iris_references.h"

#include "engine/iris/iris.h"
#include "engine/synthesis/eyes/eye.h"
#include "engine/workflows/internal/pipeline.h"

#include <numeric>

namespace whorl {
namespace {

constexpr int irisPool = 280, irisReferences = 250;
/// Cuts are learned from this many irises at most; too few are made up with generated ones.
constexpr std::size_t leastIrisesToLearnFrom = 30, mostIrisesToLearnFrom = 400;

} // namespace

IrisReferences::IrisReferences(std::span<const KnownCode> gallery, const Job& job) {
    constexpr std::uint64_t firstSeed = 7'000'000;
    const std::size_t real = std::min(gallery.size(), mostIrisesToLearnFrom);
    const std::size_t rows = std::max(real, leastIrisesToLearnFrom);
    std::vector<IrisCode> generated(irisPool + rows - real);
    runTogether(generated.size(), [&](std::size_t index) {
        job.throwIfCancelled();
        generated[index] = encodeUnwrapped(GeneratedEye(firstSeed + index).unwrapped());
    });
    references_ = std::vector<CodeProbe>(generated.begin(), generated.begin() + irisPool);

    ImpostorScores pool(irisPool, static_cast<int>(rows));
    runTogether(rows, [&](std::size_t row) {
        std::ranges::copy(scoresOf(row < real ? gallery[row] : KnownCode(generated[irisPool + row - real])),
                          pool.row(static_cast<int>(row)));
    });
    const std::vector<int> chosen = chooseReferences(pool, irisReferences, ReferenceChoice::Variance);
    references_.clear();
    for (const int column : chosen)
        references_.emplace_back(generated[column]);
    coder_.emplace(columnsOf(pool, chosen), 3);

    codes_.resize(gallery.size());
    runTogether(gallery.size(), [&](std::size_t entry) {
        job.throwIfCancelled();
        codes_[entry] = codeOf(gallery[entry]);
    });
}

int IrisReferences::squaredDistance(ByteView code, std::size_t entry) const {
    const std::vector<int> query = coder_->symbols(code), known = coder_->symbols(codes_[entry]);
    return std::inner_product(query.begin(), query.end(), known.begin(), 0, std::plus(),
                              [](int a, int b) { return (a - b) * (a - b); });
}

std::vector<float> IrisReferences::scoresOf(const KnownCode& iris) const {
    std::vector<float> scores;
    scores.reserve(references_.size());
    // Chance scores have a long tail, which the root takes in, so that the three levels fill more evenly.
    for (const CodeProbe& reference : references_)
        scores.push_back(std::sqrt(static_cast<float>(reference.score(iris))));
    return scores;
}

} // namespace whorl
