#pragma once

#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/finger.h"
#include "engine/workflows/enrol.h"
#include "engine/workflows/search.h"
#include "tests/support/scratch_folder.h"

#include <map>

namespace whorl::test {

/// A clear flat print at 500 ppi, generated once.
inline const GreyImage& generatedImage(int finger, int touch = 0) {
    static std::map<std::pair<int, int>, GreyImage> made;
    GreyImage& image = made[{finger, touch}];
    if (image.empty())
        image = GeneratedFinger(100 + finger)
                    .impression({.seed = static_cast<std::uint64_t>(touch), .damage = 0.1F})
                    .image;
    return image;
}

/// A scratch folder that generated prints are saved in.
class PrintFolder : public ScratchFolder {
public:
    QString writeImage(const QString& name, const GreyImage& image,
                       std::optional<double> ppi = workingPpi) const {
        return write(name, asText(encodeImage(image, *imageFormatForWriting(name), ppi)));
    }

    /// Touch 0 is for enrolling, and the others for searching.
    QString print(int finger, int touch = 0) const {
        return writeImage(QStringLiteral("finger%1-%2.bmp").arg(finger).arg(touch),
                          generatedImage(finger, touch));
    }
};

/// The same with an open case in it.
class CaseFolder : public PrintFolder {
public:
    std::vector<EnrolOutcome> enrolAll(const std::vector<EnrolItem>& items,
                                       const EnrolOptions& options = {}) {
        std::vector<EnrolOutcome> outcomes;
        enrol(target, items, options, Job(),
              [&](const EnrolOutcome& outcome) { outcomes.push_back(outcome); });
        return outcomes;
    }

    EnrolOutcome enrolOne(const PrintSource& source, const QString& subject,
                          const EnrolOptions& options = {}) {
        return enrolAll({{source, subject}}, options).at(0);
    }

    /// Finger n becomes position n of subject "Sn".
    void enrolFingers(int count) {
        std::vector<EnrolItem> items;
        for (int finger = 1; finger <= count; ++finger)
            items.push_back({{.path = print(finger), .position = static_cast<Position>(finger)},
                             QStringLiteral("S%1").arg(finger)});
        enrolAll(items);
    }

    SearchOutcome search(const PrintSource& source, const SearchOptions& options = {}) {
        return searcher.search(target, Query{.files = {source}}, options, Job());
    }

    void reopenReadOnly() {
        QFile::setPermissions(casePath(), QFile::ReadOwner);
        target = Case(casePath());
    }

    Case target{casePath(), Case::Mode::Create};
    Searcher searcher;
};

} // namespace whorl::test
