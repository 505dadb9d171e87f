#include "engine/formats/image/image_limits.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/wsq/block_encoder.h"
#include "engine/formats/wsq/segments.h"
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

void writeBlocks(ByteWriter& writer, int tableNumber, std::span<const BlockEncoder> blocks) {
    SymbolCounts counts{};
    for (const BlockEncoder& block : blocks)
        std::ranges::transform(counts, block.counts(), counts.begin(), std::plus());
    // Other decoders need a table with something in it, even for a blank image.
    if (std::ranges::max(counts) == 0)
        counts[1] = 1;
    const HuffmanCode code = bestHuffmanCode(counts);
    writeHuffmanTable(writer, tableNumber, code);
    for (const BlockEncoder& block : blocks) {
        writeBlockHeader(writer, tableNumber);
        block.write(writer, code);
    }
}

} // namespace

Encoder::Encoder(const GreyImage& image)
    : frame_(frameOf(image)), subbands_(decompose(image, frame_)), statistics_(measureBands(subbands_)) {}

Bytes Encoder::encode(double bitrate, std::optional<double> ppi) const {
    if (std::isnan(bitrate) || bitrate <= 0 || bitrate > maxBitrate)
        fail(Text::tr("the WSQ bit rate must be above 0 and at most %1").arg(maxBitrate));
    const Quantiser quantiser = chooseQuantiser(statistics_, bitrate);
    std::array<BlockEncoder, blockStarts.size() - 1> blocks;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        for (int band = blockStarts[block]; band < blockStarts[block + 1]; ++band)
            if (quantiser.bands[band].width > 0)
                blocks[block].addBand(subbands_[band], quantiser.bands[band]);
        blocks[block].finish();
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
