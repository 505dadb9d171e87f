#pragma once

#include "tests/benchmarks/features/feature.h"

#include <QTemporaryDir>

namespace whorl::bench {

class TimedUser;

/// Features of the window that follow one another, in a process and a WorkFolder of their own.
struct Session {
    QString name;
    void (*work)(TimedUser&);
    /// Of the screen.
    int density = 1;
};

std::vector<Session> sessions();

/// Starts this program again with --session, which calls workSession().
Measures timeSession(const Session& session, const QTemporaryDir& folder, int scale);
/// Prints its measures for timeSession() to read.
void workSession(const QString& name, int scale);

void workShell(TimedUser& user);
void workTools(TimedUser& user);
void workEnrolment(TimedUser& user);
void workCards(TimedUser& user);
void workGallery(TimedUser& user);
void workSearch(TimedUser& user);
void workCanvas(TimedUser& user);
void workExamination(TimedUser& user);
void workHistory(TimedUser& user);
void workCompression(TimedUser& user);
void workEvaluation(TimedUser& user);

} // namespace whorl::bench
