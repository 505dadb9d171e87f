#include "engine/core/packed.h"
#include "engine/indexing/index_damage.h"
#include "engine/indexing/index_kinds.h"
#include "engine/indexing/whitening.h"
#include "engine/matching/screening_record.h"

#include <numeric>

// Reference codes for prints. The matcher's scores of unrelated prints are chance, and differ from one
// impression to the next. The score here is the cosine between two prints' mean descriptors, which is steady,
// and the same at any angle.
namespace whorl {
namespace {

constexpr int descriptorBits = 8 * sizeof(Descriptor);
constexpr int profileLength = 48;

std::vector<float> meanDescriptor(const IndexedPrint& print) {
    const ScreeningRecord record(print.printTemplate.screening);
    const std::vector<Minutia> minutiae = templateFeatures(print.printTemplate.detail).minutiae;
    requireSoundIndex(std::ssize(minutiae) >= record.size());
    std::vector<float> mean(descriptorBits);
    float total = 1e-6F;
    for (int minutia = 0; minutia < record.size(); ++minutia) {
        const auto weight = static_cast<float>(minutiae[minutia].quality + 1);
        const Descriptor descriptor = record.descriptor(minutia);
        for (int bit = 0; bit < descriptorBits; ++bit)
            mean[bit] += (descriptor[bit / 8] >> bit % 8 & 1) * weight;
        total += weight;
    }
    for (float& value : mean)
        value /= total;
    return mean;
}

std::vector<float> profileOf(const Projection& whitening, std::span<const float> mean) {
    std::vector<float> profile = whitening(mean);
    const float norm = std::sqrt(std::inner_product(profile.begin(), profile.end(), profile.begin(), 1e-12F));
    for (float& value : profile)
        value /= norm;
    return profile;
}

/// Gives a profile's score against each of these.
Projection scorerOf(const std::vector<std::vector<float>>& references) {
    Projection scorer{std::vector<float>(profileLength),
                      {static_cast<int>(references.size()), profileLength}};
    for (int column = 0; column < scorer.matrix.width(); ++column)
        for (int row = 0; row < profileLength; ++row)
            scorer.matrix(column, row) = references[column][row];
    return scorer;
}

class CodeIndex : public PrintIndex {
public:
    CodeIndex(const IndexSettings& settings, ByteView rules)
        : rules_(rules.begin(), rules.end()),
          whitening_(Projection::unpack(rules, descriptorBits)),
          scorer_(Projection::unpack(rules, whitening_.matrix.width())),
          coder_(rules),
          references_(coder_.length()) {
        requireSoundIndex(coder_.length() == settings.references &&
                          scorer_.matrix.width() == coder_.length());
        for (CodesReason::Symbol& symbol : references_) {
            symbol.reference = unpack<std::int32_t>(rules);
            symbol.pattern = unpack<PatternClass>(rules);
        }
    }

    Bytes code(const IndexedPrint& print) const override {
        return coder_.encode(scorer_(profileOf(whitening_, meanDescriptor(print))));
    }
    std::unique_ptr<IndexQuery> prepare(const IndexedPrint& query) const override {
        return std::make_unique<Query>(*this, code(query));
    }
    Bytes rules() const override { return rules_; }

private:
    struct Query : IndexQuery {
        Query(const CodeIndex& of, Bytes code) : index(of), own(std::move(code)) {}

        Affinity affinity(ByteView code) const override {
            return static_cast<Affinity>(index.coder_.length() - index.coder_.distance(own, code));
        }
        RetrievalReason explain(ByteView code) const override {
            CodesReason reason{index.coder_.base(), index.references_, index.coder_.distance(own, code)};
            const std::vector<int> query = index.coder_.symbols(own), known = index.coder_.symbols(code);
            for (std::size_t i = 0; i < reason.symbols.size(); ++i) {
                reason.symbols[i].query = query[i];
                reason.symbols[i].known = known[i];
            }
            return reason;
        }

        const CodeIndex& index;
        Bytes own;
    };

    Bytes rules_;
    Projection whitening_;
    Projection scorer_;
    ReferenceCoder coder_;
    std::vector<CodesReason::Symbol> references_;
};

} // namespace

Bytes trainCodeIndex(const IndexSettings& settings, std::span<const IndexedPrint* const> prints) {
    // The references are generated, so that erasing a person never touches one.
    constexpr int poolSize = 600;
    static const std::vector<IndexedPrint> pool = generatedIndexPrints(0, poolSize);
    Grid<float> means(descriptorBits, poolSize);
    for (int i = 0; i < poolSize; ++i)
        std::ranges::copy(meanDescriptor(pool[i]), means.row(i));
    const Projection whitening = principalProjection(means, profileLength, 0.3F);
    std::vector<std::vector<float>> profiles(poolSize);
    for (int i = 0; i < poolSize; ++i)
        profiles[i] = profileOf(whitening, {means.row(i), descriptorBits});

    Projection scorer = scorerOf(profiles);
    ImpostorScores scores(poolSize, static_cast<int>(prints.size()));
    for (int row = 0; row < scores.height(); ++row)
        std::ranges::copy(scorer(profileOf(whitening, meanDescriptor(*prints[row]))), scores.row(row));
    const std::vector<int> chosen = chooseReferences(scores, settings.references, settings.choice);
    scorer.matrix = columnsOf(scorer.matrix, chosen);

    Bytes rules;
    whitening.pack(rules);
    scorer.pack(rules);
    ReferenceCoder(columnsOf(scores, chosen), settings.base).pack(rules);
    for (const int reference : chosen) {
        pack<std::int32_t>(rules, reference + 1);
        pack(rules, templateFeatures(pool[reference].printTemplate.detail).pattern);
    }
    return rules;
}

std::unique_ptr<PrintIndex> codeIndex(const IndexSettings& settings, ByteView rules) {
    return std::make_unique<CodeIndex>(settings, rules);
}

} // namespace whorl
