#include "engine/core/packed.h"
#include "engine/indexing/cell_scan.h"
#include "engine/indexing/index_damage.h"
#include "engine/indexing/index_kinds.h"
#include "engine/inference/convolution.h"
#include "engine/inference/shipped_models.h"
#include "engine/matching/candidate_pairs.h"

#include <cstdlib>

// The default index. The last 192 bits of a descriptor put it in one of 256 × 256 cells, and the first 64 are
// its signature. A code is each minutia's cell, then each one's signature, then each one's place.
namespace whorl {
namespace {

int tune(const char* name, int usual) {
    const char* v = std::getenv(name);
    return v ? std::atoi(v) : usual;
}

constexpr int signatureBytes = sizeof(std::uint64_t);
constexpr int coarsePlaceBytes = 3;
constexpr int postingBytes = sizeof(std::uint16_t) + signatureBytes + coarsePlaceBytes;
constexpr int cellsEachWay = 256;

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

std::vector<std::uint8_t> likeliestMinutiae(const std::array<Tensor, 2>& fits, int depth) {
    // A fit in the high bits and the minutia in the low seven, so that vector code keeps the best few.
    using Ranked = std::array<std::int16_t, cellsEachWay>;
    const int count = fits[0].width;
    std::vector<Ranked> rows(count), columns(count);
    const auto level = [](float fit) { return std::clamp(static_cast<int>(fit * 24), -127, 127) * 128; };
    for (int minutia = 0; minutia < count; ++minutia)
        for (int place = 0; place < cellsEachWay; ++place) {
            rows[minutia][place] = static_cast<std::int16_t>(level(fits[0].at(minutia, 0)[place]));
            columns[minutia][place] =
                static_cast<std::int16_t>(level(fits[1].at(minutia, 0)[place]) + minutia);
        }

    std::vector<std::uint8_t> likeliest(static_cast<std::size_t>(CellTable::cells) * depth);
    std::vector<Ranked> best(depth);
    for (int row = 0; row < cellsEachWay; ++row) {
        for (Ranked& ranked : best)
            ranked.fill(std::numeric_limits<std::int16_t>::min());
        for (int minutia = 0; minutia < count; ++minutia) {
            Ranked offered = columns[minutia];
            for (std::int16_t& value : offered)
                value = static_cast<std::int16_t>(value + rows[minutia][row]);
            for (Ranked& ranked : best)
                for (int column = 0; column < cellsEachWay; ++column) {
                    const std::int16_t held = ranked[column], other = offered[column];
                    ranked[column] = std::max(held, other);
                    offered[column] = std::min(held, other);
                }
        }
        for (int column = 0; column < cellsEachWay; ++column)
            for (int rank = 0; rank < depth; ++rank)
                likeliest[(row * cellsEachWay + column) * depth + rank] = best[rank][column] & 127;
    }
    return likeliest;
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
        table_.depth = record.size() < 4 ? 1 : mark ? tune("MD", 4) : tune("PD", 1);
        table_.farthest = mark ? tune("MF", 17) : tune("PF", 14);
        table_.likeliest = likeliestMinutiae(cellFits(record, record.size()), table_.depth);
        bonus_ = tune("BO", 2);
    }

    Affinity affinity(ByteView code) const override {
        CandidatePairs pairs;
        gather(code, pairs);
        Shares shares;
        int best = 0;
        for (int pair = 0; pair < pairs.size(); ++pair)
            best = std::max(best, pairs.support(pair, shares));
        return static_cast<Affinity>(best);
    }

    RetrievalReason explain(ByteView code) const override {
        CandidatePairs pairs;
        gather(code, pairs);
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

    void gather(ByteView code, CandidatePairs& pairs) const {
        const int count = static_cast<int>(code.size() / postingBytes);
        requireSoundIndex(code.size() % postingBytes == 1 && count <= mostDescribed);
        if (places_.empty())
            return;
        const std::uint8_t* signatures = code.data() + count * sizeof(std::uint16_t);
        const std::uint8_t* places = signatures + count * signatureBytes;
        std::array<CellHit, 4 * mostDescribed> hits;
        const int found = scanCells(table_, code.data(), signatures, count, hits.data());
        for (const CellHit hit : std::span(hits).first(std::min(found, CandidatePairs::capacity)))
            pairs.add({hit.query, hit.known}, places_[hit.query],
                      coarsePlace(places + hit.known * coarsePlaceBytes),
                      table_.farthest + bonus_ - hit.distance);
    }

    CellTable table_;
    std::vector<PlacedMinutia> places_;
    int bonus_;
};

class CellIndex : public PrintIndex {
public:
    Bytes code(const IndexedPrint& print) const override {
        const ScreeningRecord record(print.printTemplate.screening);
        const int count = std::min(record.size(), tune("MP", 96));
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
