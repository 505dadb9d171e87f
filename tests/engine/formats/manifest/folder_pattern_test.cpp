#include "engine/formats/manifest/folder_pattern.h"

#include "engine/formats/io/file.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTemporaryDir>

namespace whorl {

class FolderPatternTest : public QObject {
    Q_OBJECT
private slots:
    void readsNames_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("subject");
        QTest::addColumn<int>("position");
        QTest::newRow("code") << "{subject}_{position}" << "007_02.png" << "007" << 2;
        QTest::newRow("name") << "{subject}_{position}" << "A_1_plain_left_thumb.TIF" << "A_1" << 12;
        QTest::newRow("iris") << "{subject}_{position}" << "7_left_iris.png" << "7"
                              << codeOf(Position::LeftIris);
        QTest::newRow("no ending") << "{subject}.{position}" << "deep/er/7.10" << "7" << 10;
        QTest::newRow("ending") << "F{Subject}-*-{position}.png" << "f12-x-y-3.PNG" << "12" << 3;
        QTest::newRow("folders") << "{subject}\\{position}" << "2024/0042/6.wsq" << "0042" << 6;
    }

    void readsNames() {
        QFETCH(QString, pattern);
        QFETCH(QString, file);
        const FolderMatch match = matchFileNames("/lab", {file}, pattern);
        QCOMPARE(match.rows.size(), 1U);
        QCOMPARE(match.rows[0].file, "/lab/" + file);
        QTEST(match.rows[0].subject, "subject");
        QTEST(codeOf(*match.rows[0].position), "position");
    }

    void listsAFolderAndWhatDoesNotFit() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("sub"));
        for (const char* name : {"sub/2_1_1000.png", "1_1_500.png", "1_toe_500.png", ".1_2_500.png"})
            writeFile(folder.filePath(name), Bytes{1}, Overwrite::No);
        const FolderMatch match = matchFolder(folder.path(), "{subject}_{position}_{ppi}");
        QCOMPARE(match.rows.size(), 2U);
        QCOMPARE(match.rows[1],
                 (ManifestRow{folder.filePath("sub/2_1_1000.png"), "2", Position::RightThumb, 1000, {}, 0}));
        QCOMPARE(match.unmatched, QStringList{"1_toe_500.png"});
    }

    void aWrongPatternIsExplained() {
        const auto errorFor = [](const char* pattern) {
            return test::errorOf([&] { matchFileNames({}, {}, pattern); });
        };
        QVERIFY(errorFor("{position}").contains("needs {subject}"));
        QVERIFY(errorFor("{subject}_{finger}").contains("{finger}"));
        QVERIFY(errorFor("{subject}{position}").contains("where"));
        QVERIFY(errorFor("{subject}_{subject}").contains("twice"));
    }

    void manyWildcardsStillFinish() {
        QVERIFY(
            matchFileNames({}, {QString(200, '_')}, QString("*_").repeated(30) + "{subject}x").rows.empty());
    }
};

WHORL_TEST(FolderPatternTest)

} // namespace whorl

#include "folder_pattern_test.moc"
