#include "engine/formats/image/image_limits.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/wsq/segments.h"
#include "engine/formats/wsq/symbols.h"
#include "engine/formats/wsq/wsq.h"

#include <algorithm>
#include <cmath>

namespace whorl::wsq {
namespace {

/// The first band of each of the three blocks, and the end of the last.
constexpr std::array blockStarts{0, 19, 52, codedBandCount};

Frame frameOf(const GreyImage& image) {
    checkImageSize(image.width(), image.height());
    std::uint64_t sum = 0;
    std::uint8_t darkest = 255;
    std::uint8_t lightest = 0;
    for (int y = 0; y < image.height(); ++y) {
        std::uint32_t rowSum = 0;
        for (const std::uint8_t pixel : std::span(image.row(y), image.width())) {
            rowSum += pixel;
            darkest = std::min(darkest, pixel);
            lightest = std::max(lightest, pixel);
        }
        sum += rowSum;
    }
    const double mean = double(sum) / image.cells().size();
    const double range = std::max(mean - darkest, lightest - mean);
    return {image.width(), image.height(), asStored(mean), range > 0 ? asStored(range / 128) : 1};
}

/// The symbols of one block, gathered first because the code depends on their counts.
class Block {
public:
    void addBand(const Plane& band, const Bins& bins) {
        const auto deadZone = static_cast<float>(bins.zeroWidth / 2);
        const auto perBin = static_cast<float>(1 / bins.width);
        constexpr std::size_t chunkSize = 1024;
        std::array<int, chunkSize> places;
        for (std::size_t start = 0; start < band.cells().size(); start += chunkSize) {
            const float* values = &band.cells()[start];
            const int count = std::min(chunkSize, band.cells().size() - start);
            // Most values fall in the zero bin, unpredictably: list the others without a branch.
            int found = 0;
            for (int at = 0; at < count; ++at) {
                places[found] = at;
                found += std::abs(values[at]) > deadZone ? 1 : 0;
            }
            int next = 0;
            for (const int at : std::span(places).first(found)) {
                zeros_ += at - next;
                endRun();
                const int magnitude = static_cast<int>((std::abs(values[at]) - deadZone) * perBin) + 1;
                addBin(values[at] < 0 ? -magnitude : magnitude);
                next = at + 1;
            }
            zeros_ += count - next;
        }
    }

    void endRun() {
        for (; zeros_ > 0xFFFF; zeros_ -= 0xFFFF)
            add(Run16, 0xFFFF);
        if (zeros_ > LongestDirectRun)
            add(zeros_ > 0xFF ? Run16 : Run8, zeros_);
        else if (zeros_ > 0)
            add(zeros_, 0);
        zeros_ = 0;
    }

    void countInto(SymbolCounts& counts) const {
        for (const std::uint32_t token : tokens_)
            ++counts[token & 0xFF];
    }

    void write(ByteWriter& writer, int tableNumber, const HuffmanCode& code) const {
        // Each codeword, with room left after it for its extra bits.
        std::array<std::pair<std::uint32_t, int>, 256> words{};
        for (const HuffmanCodeword& word : code)
            words[word.symbol] = {std::uint32_t{word.bits} << bitsAfter(word.symbol),
                                  word.length + bitsAfter(word.symbol)};
        writeBlockHeader(writer, tableNumber);
        CodedBitWriter bits;
        for (const std::uint32_t token : tokens_) {
            const auto& [word, length] = words[token & 0xFF];
            bits.put(word | token >> 8, length);
        }
        bits.finish(writer);
    }

private:
    void add(int symbol, int extraBits) { tokens_.push_back(symbol | extraBits << 8); }

    void addBin(int bin) {
        if (const int direct = bin + DirectBinZero; direct >= LowestDirectBin && direct <= HighestDirectBin)
            add(direct, 0);
        else if (bin > 0)
            add(bin > 0xFF ? Positive16 : Positive8, bin);
        else
            add(-bin > 0xFF ? Negative16 : Negative8, -bin);
    }

    std::vector<std::uint32_t> tokens_;
    int zeros_ = 0;
};

void writeBlocks(ByteWriter& writer, int tableNumber, std::span<const Block> blocks) {
    SymbolCounts counts{};
    for (const Block& block : blocks)
        block.countInto(counts);
    // Other decoders need a table with something in it, even for a blank image.
    if (std::ranges::max(counts) == 0)
        counts[1] = 1;
    const HuffmanCode code = bestHuffmanCode(counts);
    writeHuffmanTable(writer, tableNumber, code);
    for (const Block& block : blocks)
        block.write(writer, tableNumber, code);
}

} // namespace

Encoder::Encoder(const GreyImage& image)
    : frame_(frameOf(image)), subbands_(decompose(image, frame_)), statistics_(measureBands(subbands_)) {}

Bytes Encoder::encode(double bitrate, std::optional<double> ppi) const {
    if (!(bitrate > 0 && bitrate <= maxBitrate))
        fail(Text::tr("the WSQ bit rate must be above 0 and at most %1").arg(maxBitrate));
    const Quantiser quantiser = chooseQuantiser(statistics_, bitrate);
    std::array<Block, blockStarts.size() - 1> blocks;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        for (int band = blockStarts[block]; band < blockStarts[block + 1]; ++band)
            if (quantiser.bands[band].width > 0)
                blocks[block].addBand(subbands_[band], quantiser.bands[band]);
        blocks[block].endRun();
    }
    ByteWriter writer;
    writeMarker(writer, StartOfImage);
    writeNistComment(writer, frame_, bitrate, ppi);
    writeFilters(writer, standardFilters());
    writeQuantiser(writer, quantiser);
    writeFrame(writer, frame_);
    writeBlocks(writer, 0, std::span(blocks).first(1));
    writeBlocks(writer, 1, std::span(blocks).subspan(1));
    writeMarker(writer, EndOfImage);
    return writer.finish();
}

} // namespace whorl::wsq
