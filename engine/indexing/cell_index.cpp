#include "engine/core/packed.h"
#include "engine/indexing/cell_scan.h"
#include "engine/indexing/index_damage.h"
#include "engine/indexing/index_kinds.h"
#include "engine/inference/convolution.h"
#include "engine/inference/shipped_models.h"
#include "engine/matching/candidate_pairs.h"

// The default index. The last 192 bits of a descriptor put it in one of 256 × 256 cells, and the first 64 are
// its signature. A code is each minutia's cell, then each one's signature, then each one's place.
namespace whorl {
namespace {

/// Of a print, the best. A search's time goes with this number, and the rest seldom decide.
constexpr int mostPostings = 64;
constexpr int signatureBytes = sizeof(std::uint64_t);
constexpr int coarsePlaceBytes = 3;
constexpr int postingBytes = sizeof(std::uint16_t) + signatureBytes + coarsePlaceBytes;
constexpr int cellsEachWay = CellTable::cellsEachWay;

/// How well each of the first minutiae fits each row of cells, and each column.
std::array<Tensor, 2> cellFits(const ScreeningRecord& record, int count) {
    constexpr int bits = 8 * (sizeof(Descriptor) - signatureBytes);
    static constexpr auto signsOfByte = [] {
        std::array<std::array<float, 8>, 256> signs{};
        for (int byte = 0; byte < 256; ++byte)
            for (int bit = 0; bit < 8; ++bit)
                signs[byte][bit] = (byte >> bit & 1) != 0 ? 1 : -1;
        return signs;
    }();
    Tensor signs(count, 1, bits);
    for (int minutia = 0; minutia < count; ++minutia)
        for (int byte = 0; byte < bits / 8; ++byte)
            std::ranges::copy(signsOfByte[*record.plane(minutia, signatureBytes + byte)],
                              signs.at(minutia, 0) + 8 * byte);
    const Model& layers = cellsModel();
    const auto fits = [&](int first) {
        return convolve(convolve(signs, layers[first], 1, Activation::None), layers[first + 1], 1,
                        Activation::None);
    };
    return {fits(0), fits(2)};
}

/// Fits are far below 2¹⁶ either way. As integers that carry their place, the best is found by vector code.
int bestFit(const float* fits) {
    int best = std::numeric_limits<int>::min();
    for (int place = 0; place < cellsEachWay; ++place)
        best = std::max(best, static_cast<int>(fits[place] * 1024) * cellsEachWay + place);
    return best & (cellsEachWay - 1);
}

std::uint64_t signatureOf(const ScreeningRecord& record, int minutia) {
    const Descriptor descriptor = record.descriptor(minutia);
    ByteView bytes(descriptor);
    return unpack<std::uint64_t>(bytes);
}

/// Nine bits each for x and y in steps of four pixels, and six for the direction. Wrapping round keeps
/// neighbours together in all but a thin seam of the largest prints.
void packCoarsePlace(Bytes& bytes, Point position, ByteAngle direction) {
    const auto steps = [](float coordinate) {
        return static_cast<unsigned>(static_cast<int>(coordinate) >> 2) & 511;
    };
    const unsigned place = steps(position.x) | steps(position.y) << 9 | (direction >> 2U) << 18;
    for (int byte = 0; byte < coarsePlaceBytes; ++byte)
        bytes.push_back(static_cast<std::uint8_t>(place >> 8 * byte));
}

PlacedMinutia coarsePlace(const std::uint8_t* bytes) {
    const unsigned place = bytes[0] | bytes[1] << 8 | bytes[2] << 16;
    return {{(place & 511) * 4 + 1.5F, (place >> 9 & 511) * 4 + 1.5F},
            static_cast<ByteAngle>((place >> 18) * 4 + 2)};
}

CellTable::Fits quantisedFits(const Tensor& fits) {
    CellTable::Fits levels(CellTable::cellsEachWay, fits.width);
    std::ranges::transform(fits.values, levels.cells().begin(), [](float fit) {
        return static_cast<std::int8_t>(std::clamp(fit * 24, -127.0F, 127.0F));
    });
    return levels;
}

class CellQuery : public IndexQuery {
public:
    explicit CellQuery(const PrintTemplate& query) {
        const ScreeningRecord record(query.screening);
        const bool mark = templateFeatures(query.detail).mark;
        for (int minutia = 0; minutia < record.size(); ++minutia) {
            table_.signatures.push_back(signatureOf(record, minutia));
            places_.push_back(record.placed(minutia));
        }
        table_.depth = mark && record.size() >= 4 ? 4 : 1;
        const auto [rows, columns] = cellFits(record, record.size());
        table_.likeliest = likeliestMinutiae(quantisedFits(rows), quantisedFits(columns), table_.depth);

        // A small query has few meetings to spare. A small entry gets as many chance meetings as a large one.
        const int farthest = mark || record.size() < 28 ? 19 : record.size() < 60 ? 16 : 15;
        for (int count = 0; count <= mostPostings; ++count)
            farthest_[count] =
                farthest +
                static_cast<int>(std::lround(1.6 * std::log2(1.0 * mostPostings / std::max(count, 8))));
    }

    Affinity affinity(ByteView code) const override {
        Hits hits;
        const std::span<const CellHit> met = meetings(code, hits);
        // Most entries end here, and their places are never read.
        if (met.size() <= 1)
            return static_cast<Affinity>(met.empty() ? 0 : likeness(code, met.front()));
        CandidatePairs pairs;
        place(code, met, pairs);
        Shares shares;
        int best = 0;
        for (int pair = 0; pair < pairs.size(); ++pair)
            best = std::max(best, pairs.support(pair, shares));
        return static_cast<Affinity>(best);
    }

    RetrievalReason explain(ByteView code) const override {
        Hits hits;
        CandidatePairs pairs;
        place(code, meetings(code, hits), pairs);
        CellsReason reason{static_cast<int>(code.size() / postingBytes), pairs.size(), 0};
        Shares shares{};
        for (int pair = 0; pair < pairs.size(); ++pair) {
            pairs.support(pair, shares);
            reason.agreeing =
                std::max(reason.agreeing, static_cast<int>(shares.size() - std::ranges::count(shares, 0)));
        }
        return reason;
    }

private:
    using Shares = std::array<int, CandidatePairs::capacity>;
    using Hits = std::array<CellHit, 4 * mostPostings>;

    std::span<const CellHit> meetings(ByteView code, Hits& hits) const {
        const int count = static_cast<int>(code.size() / postingBytes);
        requireSoundIndex(code.size() % postingBytes == 1 && count <= mostPostings);
        if (places_.empty())
            return {};
        const int found = scanCells(table_, code.data(), code.data() + count * sizeof(std::uint16_t), count,
                                    farthest_[count], hits.data());
        return std::span(hits).first(std::min(found, CandidatePairs::capacity));
    }

    int likeness(ByteView code, CellHit hit) const {
        return farthest_[code.size() / postingBytes] + 4 - hit.distance;
    }

    void place(ByteView code, std::span<const CellHit> met, CandidatePairs& pairs) const {
        const std::uint8_t* places =
            code.data() + code.size() / postingBytes * (postingBytes - coarsePlaceBytes);
        for (const CellHit hit : met)
            pairs.add({hit.query, hit.known}, places_[hit.query],
                      coarsePlace(places + hit.known * coarsePlaceBytes), likeness(code, hit));
    }

    CellTable table_;
    std::vector<PlacedMinutia> places_;
    /// The most bits in which two signatures that meet may differ, by the size of the entry.
    std::array<int, mostPostings + 1> farthest_{};
};

class CellIndex : public PrintIndex {
public:
    Bytes code(const IndexedPrint& print) const override {
        const ScreeningRecord record(print.printTemplate.screening);
        const int count = std::min(record.size(), mostPostings);
        const auto [rows, columns] = cellFits(record, count);
        Bytes bytes;
        bytes.reserve(count * postingBytes + 1);
        for (int minutia = 0; minutia < count; ++minutia)
            pack(bytes, static_cast<std::uint16_t>(bestFit(rows.at(minutia, 0)) * cellsEachWay +
                                                   bestFit(columns.at(minutia, 0))));
        for (int minutia = 0; minutia < count; ++minutia)
            pack(bytes, signatureOf(record, minutia));
        for (int minutia = 0; minutia < count; ++minutia)
            packCoarsePlace(bytes, record.position(minutia), record.direction(minutia));
        bytes.push_back(0); // so that no code is empty
        return bytes;
    }
    std::unique_ptr<IndexQuery> prepare(const IndexedPrint& query) const override {
        return std::make_unique<CellQuery>(query.printTemplate);
    }
    Bytes rules() const override { return {}; }
};

} // namespace

std::unique_ptr<PrintIndex> cellIndex() {
    return std::make_unique<CellIndex>();
}

} // namespace whorl
