#pragma once

#include "engine/formats/image/codec_list.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/print.h"

#include <QStringList>

// An image file saved again in another format, or compressed to a size.
namespace whorl {

struct Conversion {
    /// Its resolution, if given, is written as the tag.
    PrintSource input;
    /// Further pages, or an ANSI/NIST file's further prints, go beside it: scan.png, scan-2.png, scan-3.png.
    QString output;
    /// Reduces a finer image to grey at 500 ppi, as NIST SP 500-289 has it. Nothing is scaled up.
    bool to500Ppi = false;
    Overwrite overwrite = Overwrite::No;
    /// For the files beside the output, which a file dialog never asked about.
    Overwrite overwriteFurther = Overwrite::No;
};

struct Compression {
    enum class Measure { Ratio, Bitrate };
    static constexpr double minRatio = 1;
    static constexpr double maxRatio = 10'000;
    static constexpr double minBitrate = 0.01;
    static constexpr double maxBitrate = 8;

    QString codec;
    /// A ratio limits the whole file to pixels ÷ ratio bytes. A bit rate is WSQ's own parameter, and for
    /// the other codecs a limit in bits a pixel.
    Measure measure = Measure::Ratio;
    double amount = 15;
    /// For a sparse codec, in place of the shipped one.
    std::optional<Dictionary> dictionary = {};
};

struct ConvertedImage {
    QString path;
    int width = 0;
    int height = 0;
    std::optional<double> ppi;
    std::size_t bytes = 0;
    /// What the new file lacks of the old, and where it departs from accepted practice.
    QStringList warnings;

    double ratio() const { return double(width) * height / bytes; }
};

/// To the format that the output's ending names. The input is never replaced.
std::vector<ConvertedImage> convertImages(const Conversion& conversion, const Job& job);

/// In grey, whatever the output's ending.
std::vector<ConvertedImage> compressImages(const Conversion& conversion, const Compression& compression,
                                           const Job& job);

/// "out.wsq: 800 × 750 pixels, 500 ppi, 40,000 bytes, 15.0:1".
QString describe(const ConvertedImage& image);

} // namespace whorl
