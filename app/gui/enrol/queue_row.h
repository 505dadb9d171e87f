#pragma once

#include "engine/workflows/enrol.h"

#include <QCoreApplication>
#include <QImage>

namespace whorl {

/// One file in the enrolment queue.
struct QueueRow {
    Q_DECLARE_TR_FUNCTIONS(whorl::QueueRow)
public:
    enum class Stage : std::uint8_t { Waiting, Enrolling, Enrolled, Refused };

    /// Grows along the queue, and stays when other rows go.
    std::int64_t key = 0;
    EnrolItem item;
    Stage stage = Stage::Waiting;

    /// What reading the file, or enrolling it, has shown.
    bool read = false;
    QImage thumbnail;
    std::vector<Sample> prints;
    QStringList problems;
    QStringList warnings;
    bool unusable = false;
    bool needsPpi = false;
    bool alreadyEnrolled = false;
    /// As another person's.
    bool held = false;

    bool editable() const { return stage == Stage::Waiting || stage == Stage::Refused; }
    /// Nothing is known against it.
    bool ready() const { return stage == Stage::Waiting && !unusable && !item.subject.trimmed().isEmpty(); }
    /// It will not be enrolled until the user does something.
    bool needsAttention() const { return editable() && !ready(); }

    void takeReading(const std::shared_ptr<const PreparedFile>& file);
    void takeOutcome(const EnrolOutcome& outcome);
    void forgetReading();

    QString positionText() const;
    QString ppiText() const;
    QString qualityText() const;
    QString statusText() const;

private:
    QString firstCause(const QStringList& messages) const;
};

} // namespace whorl
