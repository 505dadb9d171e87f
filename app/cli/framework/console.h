#pragma once

#include "engine/core/job.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QStringList>

#include <mutex>

namespace whorl::cli {

/// Results go to standard output; progress, warnings and failures to standard error. Usable from any thread.
class Console {
public:
    explicit Console(bool json);
    ~Console();

    /// Whether --json was given.
    bool json() const { return json_; }
    /// Draws a bar on a terminal, and is cancelled by Ctrl-C.
    const Job& job() const { return job_; }

    void print(const QJsonObject& object);
    /// Control characters within a line or cell are shown as spaces.
    void print(const QString& line);
    /// Aligns the columns. The first row is the heading, if there is one.
    void printTable(const QList<QStringList>& rows);

    void warn(const QString& message);
    void warn(const QStringList& messages);
    /// Notes a failure within a batch: finish() lists them all, and the exit status is 1.
    void fail(const QString& message);
    void fail(const QStringList& messages);
    /// Returns whether nothing failed.
    bool finish();

private:
    void write(std::FILE* stream, const QByteArray& line);
    void drawProgress(std::int64_t done, std::int64_t total);
    void clearProgress();

    bool json_;
    Job job_;
    std::mutex mutex_;
    QStringList failures_;
    QElapsedTimer sinceStart_;
    QElapsedTimer sinceDrawn_;
    bool progressShown_ = false;
};

} // namespace whorl::cli
