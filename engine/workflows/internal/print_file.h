#pragma once

#include "engine/core/eye_image.h"
#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/minutiae/minutiae_record.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/print.h"

namespace whorl {

/// Any file as the prints that it holds. Errors give the cause; the caller adds the place.
class PrintFile {
public:
    struct Part {
        /// As PrintSource::part counts.
        int index = 0;
        Position position = Position::Unknown;
        bool hasImage = true;
        /// The file calls it a crime-scene mark.
        bool mark = false;
        /// As the file has it, whatever the source says.
        Position statedPosition = Position::Unknown;
        /// The Type-9 records that describe its image. The source's `part` can pick one in its place.
        std::vector<int> markup = {};
        /// Only this piece of the image.
        std::optional<Cutout> cut = {};
    };

    struct Content {
        GreyImage image;
        std::optional<double> taggedPpi;
        /// In place of an image.
        std::optional<PrintFeatures> recorded;
        /// Set if `image` was cut out, and so may show a form and other prints too.
        std::optional<Cutout> cut = {};
        bool reconstruction = false;
        /// Of an iris: `image` in colour, if it has any, and what the source says of its place.
        EyeImage eye = {};
        std::optional<GivenOutline> outline = {};
    };

    /// `bytes` must outlive it.
    PrintFile(ByteView bytes, PrintSource source);

    const PrintSource& source() const { return source_; }
    /// Those that the source asks for, with their positions settled. Never empty.
    const std::vector<Part>& parts() const { return parts_; }
    /// Of several parts, those that the source's position picks; all of them if it is unknown.
    std::vector<Part> partsAtPosition() const;
    /// The file's path, with the page or record if it has several.
    QString placeOf(const Part& part) const;
    /// Safe on several threads at once.
    Content read(const Part& part) const;
    /// The image of the part with this index, uncut.
    DecodedImage decodeWhole(int index) const;
    /// A part's image, in colour and 16 bits if it has them.
    DecodedRaster readRaster(const Part& part) const;

    SubjectDetails details() const;
    MissingFingers missingFingers() const;

private:
    enum class Kind : std::uint8_t { Image, Transaction, Minutiae };

    void findParts();

    ByteView bytes_;
    PrintSource source_;
    Kind kind_ = Kind::Image;
    ansi_nist::Transaction transaction_;
    std::vector<MinutiaeView> views_;
    std::vector<Part> parts_;
    bool severalParts_ = false;
};

/// readFile(), but never of the open case: closing any handle on that would drop this program's locks.
Bytes readPrintFile(const QString& path, const QString& casePath);

/// What finds a stored sample again in its original.
PrintSource sourceOf(const Sample& sample);

} // namespace whorl
