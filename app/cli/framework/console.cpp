#include "app/cli/framework/console.h"

#include "app/cli/framework/command.h"
#include "engine/formats/io/platform.h"

#include <QJsonDocument>

#include <csignal>

namespace whorl::cli {
namespace {

std::atomic<Job*> interruptibleJob = nullptr;

/// The first Ctrl-C asks the job to stop; a second ends the program.
void interruptJob(int signal) {
    if (Job* job = interruptibleJob)
        job->cancel();
    std::signal(signal, SIG_DFL);
}

/// Users' text must not drive the terminal.
QString printable(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return text;
}

} // namespace

Console::Console(bool json)
    : json_(json),
      job_(isTerminal(stderr)
               ? Job::ProgressHandler([this](auto done, auto total) { drawProgress(done, total); })
               : Job::ProgressHandler()) {
    sinceStart_.start();
    sinceDrawn_.start();
    interruptibleJob = &job_;
    std::signal(SIGINT, interruptJob);
    std::signal(SIGTERM, interruptJob);
#ifdef SIGXFSZ
    // A limit on file size then reads as a full disk, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

Console::~Console() {
    interruptibleJob = nullptr;
}

void Console::print(const QJsonObject& object) {
    write(stdout, QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void Console::print(const QString& line) {
    write(stdout, printable(line).toUtf8());
}

void Console::printTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        print(line);
    }
}

void Console::warn(const QString& message) {
    write(stderr, printable(Command::tr("warning: %1").arg(message)).toUtf8());
}

void Console::warn(const QStringList& messages) {
    for (const QString& message : messages)
        warn(message);
}

void Console::fail(const QString& message) {
    fail(QStringList{message});
}

void Console::fail(const QStringList& messages) {
    const std::lock_guard lock(mutex_);
    failures_.append(messages);
}

bool Console::finish() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        fail(Command::tr("the results could not be written to standard output; is the disk full?"));
    clearProgress();
    for (const QString& failure : failures_)
        write(stderr, printable(Command::tr("error: %1").arg(failure)).toUtf8());
    return failures_.isEmpty();
}

void Console::write(std::FILE* stream, const QByteArray& line) {
    const std::lock_guard lock(mutex_);
    clearProgress();
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

void Console::drawProgress(std::int64_t done, std::int64_t total) {
    constexpr int barWidth = 30;
    const std::lock_guard lock(mutex_);
    // Counting from 0 again is a new stretch of work, with a time of its own.
    if (done == 0)
        sinceStart_.restart();
    if (done <= 0 || done > total || sinceDrawn_.elapsed() < 200)
        return;
    sinceDrawn_.restart();
    const qint64 secondsLeft = sinceStart_.elapsed() * (total - done) / done / 1000;
    const QString line = Command::tr("[%1] %2%, %3:%4 left")
                             .arg(QString(barWidth * done / total, u'#').leftJustified(barWidth))
                             .arg(100 * done / total)
                             .arg(secondsLeft / 60)
                             .arg(secondsLeft % 60, 2, 10, QChar(u'0'));
    std::fprintf(stderr, "\r%s\033[K", qUtf8Printable(line));
    progressShown_ = true;
}

void Console::clearProgress() {
    if (std::exchange(progressShown_, false))
        std::fputs("\r\033[K", stderr);
}

} // namespace whorl::cli
