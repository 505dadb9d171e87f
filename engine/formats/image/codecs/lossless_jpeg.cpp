#include "engine/formats/huffman/huffman_code.h"
#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/exif.h"
#include "engine/formats/image/image_text.h"

#include <algorithm>
#include <map>

// ITU-T T.81, annex H, which libjpeg-turbo 2 does not decode.
namespace whorl {
namespace {

enum JpegMarker {
    BaselineFrame = 0xC0,
    LosslessFrame = 0xC3,
    HuffmanTables = 0xC4,
    FirstRestart = 0xD0,
    EndOfJpeg = 0xD9,
    StartOfScan = 0xDA,
    RestartInterval = 0xDD,
    JfifSegment = 0xE0,
};

QString damagedLosslessJpeg(const QString& cause) {
    return ImageText::tr("the lossless JPEG image is damaged: %1").arg(cause);
}

int predictSample(int predictor, int left, int above, int corner) {
    switch (predictor) {
    case 1:
        return left;
    case 2:
        return above;
    case 3:
        return corner;
    case 4:
        return left + above - corner;
    case 5:
        return left + ((above - corner) >> 1);
    case 6:
        return above + ((left - corner) >> 1);
    default:
        return (left + above) >> 1;
    }
}

int readDifference(CodedBits& bits, const HuffmanDecoder& decoder) {
    const HuffmanCodeword word = decoder.find(bits.peek());
    const int size = word.symbol;
    const int extra = size < 16 ? size : 0;
    if (word.length == 0 || size > 16 || bits.left() < word.length + extra)
        bits.fail(damagedLosslessJpeg(ImageText::tr("its pixels break off")));
    bits.skip(word.length);
    const int value = bits.take(extra);
    return size == 16 ? 32768 : 2 * value < 1 << size ? value - (1 << size) + 1 : value;
}

class LosslessJpegReader {
public:
    explicit LosslessJpegReader(ByteView file) : reader_(file) { reader_.skip(2); }

    void read(PixelSink& sink) {
        for (int marker = readMarker(reader_); marker != EndOfJpeg; marker = readMarker(reader_)) {
            ByteReader segment = readSegment(reader_);
            if (marker == LosslessFrame && components_.empty()) {
                readFrame(segment);
            } else if (marker == StartOfScan) {
                const Scan scan = readScan(segment);
                image_.lossy = scan.droppedBits > 0;
                if (samples_.empty() && !sink.begin(image_))
                    return;
                readPixels(scan);
            } else {
                readTable(marker, segment);
            }
        }
        if (components_.empty() || !std::ranges::all_of(components_, &Component::decoded))
            reader_.fail(damagedLosslessJpeg(ImageText::tr("its pixels break off")));
        for (int y = 0; y < samples_.height(); ++y) {
            if (image_.layout.bits == 16)
                sink.putRow(y, samples_.row(y));
            else
                sink.putRow(y, Bytes(samples_.row(y), samples_.row(y + 1)).data());
        }
    }

private:
    struct Component {
        int id = 0;
        bool decoded = false;
    };
    struct Scan {
        /// Each component's place in a pixel, and its table.
        std::vector<std::pair<int, const HuffmanDecoder*>> components;
        int predictor = 1;
        int droppedBits = 0;
    };

    void readTable(int marker, ByteReader& segment) {
        // NBIS marks its tables as AC tables, so the class is passed over.
        while (marker == HuffmanTables && !segment.atEnd()) {
            const int number = segment.u8() & 15;
            tables_.insert_or_assign(number, HuffmanDecoder(readHuffmanCode(segment)));
        }
        if (marker == RestartInterval)
            restartInterval_ = segment.u16();
        if (marker == JfifSegment && components_.empty() && segment.startsWith("JFIF")) {
            segment.skip(7);
            const int unit = segment.u8();
            const int x = segment.u16();
            image_.resolution = resolutionIn(unit + 1, x, segment.u16());
        }
    }

    void readFrame(ByteReader& segment) {
        precision_ = segment.u8();
        image_.height = segment.u16();
        image_.width = segment.u16();
        const int count = segment.u8();
        if (precision_ < 2 || precision_ > 16 || (count != 1 && count != 3))
            segment.fail(damagedLosslessJpeg(ImageText::tr("its frame header is impossible")));
        for (int index = 0; index < count; ++index) {
            components_.push_back({segment.u8()});
            if (segment.take(2)[0] != 0x11 && count > 1)
                segment.fail(ImageText::tr("lossless JPEG with subsampled colour is not supported"));
        }
        image_.layout = PixelLayout::plain(count, precision_ > 8 ? 16 : 8);
        image_.layout.maxValue = (1 << precision_) - 1;
        checkImageSize(image_.width, image_.height);
        // A sample takes at least one bit.
        ByteReader(reader_).skip(image_.width * image_.height * count / 8);
    }

    Scan readScan(ByteReader& segment) {
        Scan scan;
        for (int count = segment.u8(); count > 0; --count) {
            const auto component = std::ranges::find(components_, segment.u8(), &Component::id);
            const auto table = tables_.find(segment.u8() >> 4);
            if (component == components_.end() || std::exchange(component->decoded, true) ||
                table == tables_.end())
                segment.fail(damagedLosslessJpeg(ImageText::tr("a scan lacks its component or table")));
            scan.components.emplace_back(component - components_.begin(), &table->second);
        }
        scan.predictor = segment.u8();
        scan.droppedBits = segment.take(2)[1] & 15;
        if (scan.components.empty() || scan.predictor < 1 || scan.predictor > 7 ||
            scan.droppedBits >= precision_ || restartInterval_ % image_.width != 0)
            segment.fail(damagedLosslessJpeg(ImageText::tr("a scan header is impossible")));
        return scan;
    }

    void readPixels(const Scan& scan) {
        if (samples_.empty())
            samples_ = Grid<std::uint16_t>(image_.width * components_.size(), image_.height);
        const int rows = restartInterval_ > 0 ? restartInterval_ / image_.width : image_.height;
        for (int top = 0; top < samples_.height(); top += rows) {
            if (top > 0 && readMarker(reader_) != FirstRestart + (top / rows - 1) % 8)
                reader_.fail(damagedLosslessJpeg(ImageText::tr("its pixels break off")));
            CodedBits bits(reader_);
            for (int y = top; y < std::min(top + rows, samples_.height()); ++y)
                readRow(bits, scan, samples_.row(y), y > top ? samples_.row(y - 1) : nullptr);
            if (bits.left() >= 16)
                bits.fail(damagedLosslessJpeg(ImageText::tr("it holds more pixels than its size")));
        }
    }

    void readRow(CodedBits& bits, const Scan& scan, std::uint16_t* row, const std::uint16_t* above) const {
        const int step = components_.size();
        const int shift = scan.droppedBits;
        for (int pixel = 0; pixel < samples_.width(); pixel += step) {
            for (const auto& [place, table] : scan.components) {
                const int at = pixel + place;
                const int expected = pixel == 0 ? (above ? above[at] : 1 << (precision_ - 1)) >> shift
                                     : above    ? predictSample(scan.predictor, row[at - step] >> shift,
                                                                above[at] >> shift, above[at - step] >> shift)
                                                : row[at - step] >> shift;
                const unsigned value = ((expected + readDifference(bits, *table)) & 0xFFFFU) << shift;
                if (value >> precision_ != 0)
                    bits.fail(damagedLosslessJpeg(ImageText::tr("a pixel is out of range")));
                row[at] = value;
            }
        }
    }

    ByteReader reader_;
    StoredImage image_;
    int precision_ = 8;
    int restartInterval_ = 0;
    std::vector<Component> components_;
    std::map<int, HuffmanDecoder> tables_;
    Grid<std::uint16_t> samples_;
};

} // namespace

bool isLosslessJpeg(ByteView file) try {
    ByteReader reader(file);
    for (reader.skip(2);; readSegment(reader)) {
        const int marker = readMarker(reader);
        if (marker == StartOfScan || (marker >= BaselineFrame && marker <= LosslessFrame))
            return marker == LosslessFrame;
    }
} catch (const Error&) {
    // The ordinary JPEG reader forgives more, and reports the rest.
    return false;
}

void readLosslessJpeg(ByteView file, PixelSink& sink) {
    LosslessJpegReader(file).read(sink);
}

} // namespace whorl
