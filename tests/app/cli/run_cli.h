#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace whorl::test {

struct CliResult {
    /// -1 if it did not exit by itself.
    int status = -1;
    QString output;
    QString errors;

    /// The output as one JSON object a line.
    QList<QJsonObject> lines() const {
        QList<QJsonObject> objects;
        for (const QString& line : output.split(u'\n', Qt::SkipEmptyParts))
            objects.append(QJsonDocument::fromJson(line.toUtf8()).object());
        return objects;
    }
};

inline CliResult finishCli(QProcess& process) {
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

inline CliResult runCli(const QStringList& arguments) {
    QProcess process;
    process.start(WHORL_CLI, arguments);
    return finishCli(process);
}

} // namespace whorl::test
