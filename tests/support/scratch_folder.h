#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace whorl::test {

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A folder that goes when the test ends.
class ScratchFolder {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString casePath() const { return path(QStringLiteral("test.whorl")); }

    /// Returns the file's path.
    QString write(const QString& name, QByteArrayView content) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), content.size()) != content.size())
            qFatal("cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

private:
    QTemporaryDir folder_;
};

} // namespace whorl::test
