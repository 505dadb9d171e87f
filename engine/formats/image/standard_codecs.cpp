#include "engine/formats/image/standard_codecs.h"

#include "engine/compression/rate_control.h"
#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/wsq/wsq.h"

namespace whorl {
namespace {

class WsqCodec : public Codec {
    std::string_view name() const override { return "wsq"; }

    Bytes compressToSize(const GreyImage& image, std::optional<double> ppi, std::size_t maxBytes,
                         const Job& job) const override {
        constexpr double stepsPerBit = 1000;
        const wsq::Encoder encoder(image);
        const auto encode = [&](int steps) { return encoder.encode(steps / stepsPerBit, ppi); };
        return largestThatFits(encode, 1, wsq::maxBitrate * stepsPerBit, maxBytes, job);
    }

    std::optional<Bytes> compressAtBitrate(const GreyImage& image, std::optional<double> ppi,
                                           double bitrate) const override {
        return wsq::encode(image, bitrate, ppi);
    }
};

class JpegCodec : public Codec {
    std::string_view name() const override { return "jpeg"; }

    Bytes compressToSize(const GreyImage& image, std::optional<double> ppi, std::size_t maxBytes,
                         const Job& job) const override {
        // Here every step of the table has reached the baseline's limit of 255.
        constexpr int coarsestPercent = 2550;
        const Raster raster{1, 8, image};
        const auto encode = [&](int fineness) { return writeJpeg(raster, coarsestPercent - fineness, ppi); };
        return largestThatFits(encode, 0, coarsestPercent, maxBytes, job);
    }
};

class Jpeg2000Codec : public Codec {
    std::string_view name() const override { return "jpeg2000"; }

    Bytes compressToSize(const GreyImage& image, std::optional<double> ppi, std::size_t maxBytes,
                         const Job& job) const override {
        const Raster raster{1, 8, image};
        // OpenJPEG does not count every header byte, so it may need asking for less.
        for (double margin = 16;; margin *= 2) {
            job.throwIfCancelled();
            if (Bytes file = writeJpeg2000(raster, maxBytes - margin, ppi);
                file.size() <= maxBytes || margin >= maxBytes)
                return file;
        }
    }
};

class AvifCodec : public Codec {
    std::string_view name() const override { return "avif"; }

    Bytes compressToSize(const GreyImage& image, std::optional<double> ppi, std::size_t maxBytes,
                         const Job& job) const override {
        constexpr int coarsest = 63;
        constexpr double growth = 1.07;
        const auto encode = [&](int fineness) { return writeAvif(image, coarsest - fineness, ppi); };
        return largestThatFits(encode, 0, coarsest, growth, maxBytes, job);
    }
};

} // namespace

const Codec& avifCodec() {
    static const AvifCodec codec;
    return codec;
}

const Codec& wsqCodec() {
    static const WsqCodec codec;
    return codec;
}

const Codec& jpegCodec() {
    static const JpegCodec codec;
    return codec;
}

const Codec& jpeg2000Codec() {
    static const Jpeg2000Codec codec;
    return codec;
}

} // namespace whorl
