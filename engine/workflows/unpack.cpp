#include "engine/workflows/unpack.h"

#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/ansi_nist/record_image.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <tbb/parallel_for.h>

namespace whorl {
namespace {

class Unpacker {
    Q_DECLARE_TR_FUNCTIONS(Unpacker)
public:
    Unpacker(const QString& path, const QString& folder, Overwrite overwrite)
        : path_(path),
          folder_(folder),
          overwrite_(overwrite),
          transaction_(ansi_nist::openTransaction(path)),
          entries_(transaction_.records.size()) {
        for (const ansi_nist::Sample& sample : ansi_nist::samplesOf(transaction_))
            entries_[sample.record].position = sample.position;
        for (int index = 0; index < std::ssize(entries_); ++index)
            if (transaction_.records[index].data)
                entries_[index].file =
                    stemOf(index) + (ansi_nist::hasImage(transaction_, index) ? ".png" : ".bin");
    }

    Unpacked run(const Job& job) {
        const QStringList files = outcome().files;
        for (const QString& earlier : folder_.entryList({"record*_type*.png"}, QDir::Files))
            if (!files.contains(earlier))
                fail(tr("%1: it has another file's images, such as %2, which would pass for this one's. "
                        "Choose another folder.")
                         .arg(folder_.path(), earlier));
        for (const QString& file : files)
            checkOverwrite(folder_.filePath(file), overwrite_);
        if (!folder_.mkpath("."))
            fail(tr("%1: the folder cannot be made.").arg(folder_.path()));
        const int count = static_cast<int>(entries_.size());
        std::atomic<int> done = 0;
        tbb::parallel_for(0, count, [&](int index) {
            job.throwIfCancelled();
            if (!entries_[index].file.isEmpty())
                writeData(index);
            job.report(++done, count);
        });
        QJsonArray records;
        for (int index = 0; index < count; ++index)
            records.append(recordJson(index));
        writeFile(folder_.filePath(fieldsFile),
                  asBytes(QJsonDocument(QJsonObject{{"records", records}}).toJson()), overwrite_);
        return outcome();
    }

private:
    static constexpr char fieldsFile[] = "fields.json";

    struct Entry {
        std::optional<Position> position;
        QString file;
        QString problem;
    };

    /// From numbers alone: no text in the transaction has a say in a path.
    QString stemOf(int index) const {
        const QString stem = QString("record%1_type%2")
                                 .arg(index + 1, 3, 10, QChar('0'))
                                 .arg(transaction_.records[index].type);
        const auto position = entries_[index].position;
        return position ? stem + (isIris(*position) ? "_" : "_position") + positionKey(*position) : stem;
    }

    void writeData(int index) {
        Entry& entry = entries_[index];
        Bytes png;
        try {
            if (ansi_nist::hasImage(transaction_, index)) {
                const DecodedRaster image =
                    naming(path_, [&] { return ansi_nist::recordRaster(transaction_, index); });
                png = encodeImage(image.raster, ImageFormat::Png, image.info.ppi);
            }
        } catch (const Error& error) {
            entry.problem = messageOf(error);
            entry.file = stemOf(index) + ".bin";
        }
        writeFile(folder_.filePath(entry.file), png.empty() ? *transaction_.records[index].data : png,
                  overwrite_);
    }

    QJsonObject recordJson(int index) const {
        const ansi_nist::Record& record = transaction_.records[index];
        QJsonArray fields;
        for (const ansi_nist::Field& field : ansi_nist::fieldsInUtf8(transaction_, record)) {
            QJsonArray subfields;
            for (const QStringList& items : field.subfields())
                subfields.append(QJsonArray::fromStringList(items));
            QJsonObject object{{"tag", ansi_nist::fieldTag(record.type, field.number)},
                               {"subfields", subfields}};
            if (const QString mnemonic = ansi_nist::fieldMnemonic(record.type, field.number);
                !mnemonic.isEmpty())
                object["mnemonic"] = mnemonic;
            fields.append(object);
        }
        QJsonObject object{{"type", record.type}, {"fields", fields}};
        if (!entries_[index].file.isEmpty())
            object["file"] = entries_[index].file;
        return object;
    }

    Unpacked outcome() const {
        Unpacked result;
        for (const Entry& entry : entries_) {
            if (!entry.file.isEmpty())
                result.files += entry.file;
            if (!entry.problem.isEmpty())
                result.problems += entry.problem;
        }
        result.files += fieldsFile;
        return result;
    }

    QString path_;
    QDir folder_;
    Overwrite overwrite_;
    ansi_nist::Transaction transaction_;
    std::vector<Entry> entries_;
};

} // namespace

Unpacked unpackTransaction(const QString& path, const QString& folder, Overwrite overwrite, const Job& job) {
    return Unpacker(path, QDir(folder).absolutePath(), overwrite).run(job);
}

} // namespace whorl
