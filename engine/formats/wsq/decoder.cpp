#include "engine/formats/wsq/band_filler.h"
#include "engine/formats/wsq/segments.h"
#include "engine/formats/wsq/wsq.h"

#include <map>

namespace whorl::wsq {
namespace {

/// Walks a file's segments, keeping the tables as they stand.
class FileReader {
public:
    explicit FileReader(ByteView file) : reader_(file) {
        if (readMarker(reader_) != StartOfImage)
            reader_.fail(Text::tr("this is not a WSQ image"));
        block_ = nextBlock();
        if (!block_ || !frame_ || !quantiser_)
            reader_.fail(damaged(Text::tr("its frame header, its quantiser or its data is missing")));
    }

    Header header() const { return {frame_->width, frame_->height, ppi_}; }

    GreyImage decode() {
        BandFiller filler(*frame_, *quantiser_);
        for (; block_; block_ = nextBlock()) {
            const auto code = codes_.find(block_->u8());
            if (code == codes_.end())
                block_->fail(damaged(Text::tr("a block's Huffman table is missing")));
            const HuffmanDecoder decoder(code->second);
            do
                filler.read(CodedBits(reader_), decoder);
            while (skipRestart());
        }
        if (!filler.complete())
            reader_.fail(damaged(Text::tr("it holds fewer coefficients than its size")));
        if (!filters_)
            reader_.fail(damaged(Text::tr("its filters are missing")));
        return reconstruct(filler.finish(), *frame_, *filters_);
    }

private:
    /// The header of the next block; none at the end of the image, after which anything may follow.
    std::optional<ByteReader> nextBlock() {
        for (int marker = readMarker(reader_); marker != EndOfImage; marker = readMarker(reader_)) {
            if (marker < StartOfFrame || marker > Comment || (marker == StartOfFrame && frame_))
                reader_.fail(damaged(Text::tr("a marker is unknown or out of place")));
            const ByteReader segment = readSegment(reader_);
            if (marker == StartOfBlock)
                return segment;
            keep(marker, segment);
        }
        return std::nullopt;
    }

    void keep(int marker, ByteReader segment) {
        if (marker == StartOfFrame)
            frame_ = readFrame(segment);
        else if (marker == TransformTable)
            filters_ = readFilters(segment);
        else if (marker == QuantisationTable)
            quantiser_ = readQuantiser(segment);
        else if (marker == Comment && !ppi_)
            ppi_ = readPpi(segment);
        while (marker == HuffmanTable && !segment.atEnd()) {
            const int number = segment.u8();
            codes_[number] = readHuffmanCode(segment);
        }
    }

    bool skipRestart() {
        ByteReader ahead = reader_;
        const int marker = readMarker(ahead);
        if (marker < FirstRestart || marker > LastRestart)
            return false;
        reader_ = ahead;
        return true;
    }

    ByteReader reader_;
    std::optional<ByteReader> block_;
    std::optional<Frame> frame_;
    std::optional<FilterBank> filters_;
    std::optional<Quantiser> quantiser_;
    std::optional<double> ppi_;
    std::map<int, HuffmanCode> codes_;
};

} // namespace

Header readHeader(ByteView file) {
    return FileReader(file).header();
}

GreyImage decode(ByteView file) {
    return FileReader(file).decode();
}

} // namespace whorl::wsq
