#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/formats/io/file.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

namespace whorl {

class FileTest : public QObject {
    Q_OBJECT
private slots:
    void readingNamesTheFileAndTheCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ünï 100%1.png");
        QVERIFY(test::errorOf([&] { readFile(path); }).startsWith(path + ": cannot be opened"));
        QVERIFY(test::errorOf([&] { readFile(folder.path()); }).contains("folder"));
        writeFile(path, {}, Overwrite::No);
        QVERIFY(test::errorOf([&] { readFile(path); }).contains("empty"));
        writeFile(path, Bytes(11), Overwrite::Yes);
        QVERIFY(test::errorOf([&] { readFile(path, 10); }).contains("limit"));
    }

    void aFileIsReplacedOnlyWhenToldAndStaysPrivate() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, Bytes{1}, Overwrite::No);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(test::errorOf([&] { writeFile(path, Bytes{2}, Overwrite::No); }).contains("already exists"));
        QCOMPARE(readFile(path), Bytes{1});
        writeFile(path, Bytes{3}, Overwrite::Yes);
        QCOMPARE(readFile(path), Bytes{3});
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
    }

    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        writeFile(path, Bytes{1}, Overwrite::No);
        // A limit on file size stands in for a full disk.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString message = test::errorOf([&] { writeFile(path, Bytes(1000), Overwrite::Yes); });
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY(message.startsWith(path + ": cannot be written"));
        QCOMPARE(readFile(path), Bytes{1});
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
    }

    void aSectionsErrorsGiveOffsetsInTheWholeFile() {
        const Bytes bytes{1, 2, 3, 4, 5, 6};
        ByteReader reader(bytes);
        QCOMPARE(reader.u16(), 0x0102);
        ByteReader section = reader.section(3);
        QCOMPARE(section.u8(), 3);
        QVERIFY(test::errorOf([&] { section.u32(); }).endsWith("at byte 3"));
        QCOMPARE(ByteReader(bytes, std::endian::little).u32(), 0x04030201U);
    }

    void aNumberIsNeverCutToFit() {
        ByteWriter writer;
        writer.u16(0x0102);
        QCOMPARE(writer.finish(), (Bytes{1, 2}));
        QVERIFY(test::errorOf([&] { writer.u8(256); }).contains("256"));
    }
};

WHORL_TEST(FileTest)

} // namespace whorl

#include "file_test.moc"
