#pragma once

#include "engine/synthesis/eyes/eye.h"
#include "tests/engine/workflows/print_folder.h"

namespace whorl::test {

inline EyePhoto generatedPhoto(int eye, EyePhotoOptions options = {}) {
    options.width = 320;
    return GeneratedEye(100 + eye).photograph(options);
}

/// Saves a photograph of a generated eye as a BMP; the seed 0 is for enrolling.
inline QString writeEye(const ScratchFolder& folder, int eye, const EyePhotoOptions& options = {}) {
    EyeImage image = generatedPhoto(eye, options).image;
    const QString name = QStringLiteral("eye%1-%2-%3-%4.bmp")
                             .arg(eye)
                             .arg(options.seed)
                             .arg(image.channels)
                             .arg(qRound(10 * options.openness));
    return folder.write(
        name, asText(encodeImage(Raster{image.channels, 8, std::move(image.bytes)}, ImageFormat::Bmp, {})));
}

class EyeFolder : public CaseFolder {
public:
    PrintSource eye(int number, const EyePhotoOptions& options = {},
                    Position position = Position::Iris) const {
        return {.path = writeEye(*this, number, options), .position = position};
    }

    /// Eye n becomes the right iris of subject "Sn".
    void enrolEyes(int count) {
        std::vector<EnrolItem> items;
        for (int number = 1; number <= count; ++number)
            items.push_back({eye(number, {}, Position::RightIris), QStringLiteral("S%1").arg(number)});
        enrolAll(items);
    }

    SearchOutcome searchTogether(const std::vector<PrintSource>& files, const SearchOptions& options = {}) {
        return searcher.search(target, Query{.files = files}, options, Job());
    }
};

} // namespace whorl::test
