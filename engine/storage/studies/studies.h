#pragma once

#include "engine/storage/samples.h"

#include <QStringList>

#include <map>

// Compression studies in a case. They are kept as they came out, and never computed again.
namespace whorl {

namespace audit_action {
inline constexpr char study[] = "study";
} // namespace audit_action

using StudyId = std::int64_t;

struct StudyRecord {
    struct Image {
        /// 0 for a file.
        SampleId sample = 0;
        Sha256 file{};
        QJsonObject figures = {};
    };

    StudyId id = 0;
    QDateTime time = {};
    /// Nothing personal.
    QJsonObject settings = {};
    /// When it was saved; `images` lacks those that have been removed since.
    int imageCount = 0;
    std::vector<Image> images = {};
};

/// Fills in the id and time, and adds the audit entry. Leaves out samples that the case no longer has.
void saveStudyRecord(Transaction& transaction, StudyRecord& study);
/// Newest first, without their images.
std::vector<StudyRecord> listStudyRecords(const Case& source);
/// Throws if the case has no such study.
StudyRecord loadStudyRecord(const Case& source, StudyId id);

/// Erases the figures and name of the sample, and of any file with its original's content.
void eraseFromStudies(Transaction& transaction, const Sample& sample);

/// A sentence for each study that is not as the audit trail's digests have it.
QStringList checkStudies(const Case& source, std::map<StudyId, QString> digests);

} // namespace whorl
