#include "engine/core/error.h"
#include "engine/formats/manifest/folder_pattern.h"
#include "tests/fuzz/seeds.h"

#include <QStringEncoder>

using namespace whorl;

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const QString table = "Title\n\nFile;Subject;Position;ppi;query\na\\b.png;\"0\"\"7\";left "
                          "index;1.000;q\r\nc;=\"1\";7;500,0;\n";
    std::vector<Bytes> seeds;
    for (const QByteArray& text :
         {table.toUtf8(), table.toUtf8().replace(';', '\t'), QByteArray("file,subject\na,1\n"),
          QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(table)),
          QByteArray("{subject}/*_{position}-{ppi}\n7/a_left_iris-500.png")})
        seeds.emplace_back(text.begin(), text.end());
    return test::writeSeeds({*arguments, static_cast<std::size_t>(*count)}, seeds);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const ByteView content(data, size);
    try {
        if (asText(content).startsWith('{')) {
            // A pattern, then names as long as a file system allows.
            const QStringList lines = QString::fromUtf8(asText(content)).left(255).split('\n');
            matchFileNames("lab", lines.mid(1), lines.first());
            return 0;
        }
        for (const ManifestRow& row : parseManifest(content, "lab", ManifestUse::Enrolment))
            if (row.subject.isEmpty() || row.line < 2 || row.ppi.value_or(500) < 50)
                std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
