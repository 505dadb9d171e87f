#include "engine/formats/manifest/folder_pattern.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace whorl {
namespace {

class NamePattern {
    Q_DECLARE_TR_FUNCTIONS(NamePattern)
public:
    explicit NamePattern(QString pattern) {
        static const QRegularExpression token(R"(\{[^{}]*\}|\*+|[^{}*]+|.)");
        pattern = pattern.trimmed().replace('\\', '/');
        depth_ = static_cast<int>(pattern.count('/'));
        for (const auto& match : token.globalMatch(pattern))
            add({kindOf(match.captured()), match.captured()});
        if (!has(Kind::Subject))
            fail(tr("The pattern needs {subject}, as in {subject}_{position}."));
    }

    std::optional<ManifestRow> match(const QString& path) const {
        static const QRegularExpression ending(R"(\.[A-Za-z][A-Za-z0-9]{0,4}$)");
        const QString name = path.section('/', -1 - depth_);
        for (const QString& text : {QString(name).remove(ending), name}) {
            ManifestRow row;
            DeadEnds deadEnds;
            if (matchFrom(0, text, row, deadEnds))
                return row;
        }
        return std::nullopt;
    }

private:
    enum class Kind : std::uint8_t { Literal, Anything, Subject, Position, Ppi };
    struct Part {
        Kind kind;
        QString text;
    };
    /// A part, and the length of the rest that it failed on. Keeps backtracking polynomial.
    using DeadEnds = std::set<std::pair<std::size_t, qsizetype>>;

    static Kind kindOf(const QString& token) {
        const QString word = token.toLower().remove(' ');
        if (word == "{subject}")
            return Kind::Subject;
        if (word == "{position}")
            return Kind::Position;
        if (word == "{ppi}")
            return Kind::Ppi;
        if (token.startsWith('{') || token.startsWith('}'))
            fail(tr("\"%1\" means nothing in a pattern. Use {subject}, {position}, {ppi} and *.").arg(token));
        return token.startsWith('*') ? Kind::Anything : Kind::Literal;
    }

    bool has(Kind kind) const { return std::ranges::count(parts_, kind, &Part::kind) > 0; }

    void add(const Part& part) {
        if (part.kind > Kind::Anything && has(part.kind))
            fail(tr("The pattern has %1 twice.").arg(part.text));
        if (part.kind != Kind::Literal && !parts_.empty() && parts_.back().kind != Kind::Literal)
            fail(tr("Nothing in the pattern tells where %1 ends and %2 begins.")
                     .arg(parts_.back().text, part.text));
        parts_.push_back(part);
    }

    static bool fill(Kind kind, const QString& text, ManifestRow& row) {
        switch (kind) {
        case Kind::Subject:
            row.subject = text.trimmed();
            return !row.subject.isEmpty();
        case Kind::Position:
            row.position = positionFromText(text);
            return row.position.has_value();
        case Kind::Ppi:
            row.ppi = ppiFromText(text);
            return row.ppi.has_value();
        default:
            return true;
        }
    }

    /// Each part takes the shortest text that lets the rest match, so "7_left_iris" is subject 7.
    bool matchFrom(std::size_t index, QStringView rest, ManifestRow& row, DeadEnds& deadEnds) const {
        if (index == parts_.size())
            return rest.isEmpty();
        const Part& part = parts_[index];
        if (part.kind == Kind::Literal)
            return rest.startsWith(part.text, Qt::CaseInsensitive) &&
                   matchFrom(index + 1, rest.mid(part.text.size()), row, deadEnds);
        if (deadEnds.contains({index, rest.size()}))
            return false;
        const qsizetype longest = rest.contains('/') ? rest.indexOf('/') : rest.size();
        for (qsizetype size = 0; size <= longest; ++size)
            if (matchFrom(index + 1, rest.mid(size), row, deadEnds) &&
                fill(part.kind, rest.left(size).toString(), row))
                return true;
        deadEnds.insert({index, rest.size()});
        return false;
    }

    std::vector<Part> parts_;
    int depth_ = 0;
};

} // namespace

QStringList listFolder(const QString& folder, const Job& job) {
    const QDir root(QDir(folder).absolutePath());
    if (!root.exists() || !root.isReadable())
        fail(NamePattern::tr("%1: not a folder that can be read.").arg(folder));
    QStringList files;
    for (QDirIterator entries(root.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        job.throwIfCancelled();
        if (static_cast<std::size_t>(files.size()) == maxManifestRows)
            fail(NamePattern::tr("%1: holds more than %2 files. Enrol its subfolders one by one.")
                     .arg(folder, QLocale().toString(qulonglong{maxManifestRows})));
        files += root.relativeFilePath(entries.next());
    }
    files.sort();
    return files;
}

FolderMatch matchFileNames(const QString& folder, const QStringList& files, const QString& pattern) {
    const NamePattern names(pattern);
    const QDir root(folder);
    FolderMatch result;
    for (const QString& file : files) {
        if (auto row = names.match(file)) {
            row->file = root.filePath(file);
            result.rows.push_back(std::move(*row));
        } else {
            result.unmatched += file;
        }
    }
    return result;
}

FolderMatch matchFolder(const QString& folder, const QString& pattern, const Job& job) {
    return matchFileNames(folder, listFolder(folder, job), pattern);
}

} // namespace whorl
