#include "engine/storage/database.h"
#include "tests/app/cli/run_cli.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace whorl {

/// Each command is a new process, which knows no dictionary but those that it is shown.
class DictionaryCommandsTest : public QObject {
    Q_OBJECT

    test::PrintFolder lab_;
    QString dictionary_ = lab_.path("lab.whorldict");
    QString id_;

    static test::CliResult train(const QString& output, const QStringList& more) {
        return test::runCli(
            QStringList{"train-dictionary", output, "--patches", "3000", "--iterations", "3", "--json"} +
            more);
    }

    static QStringList compression(const QString& input, const QString& output,
                                   const QString& codec = "sparse") {
        return {"compress", input, output, "--codec", codec, "--ratio", "15", "--force"};
    }

    /// A print in a folder without the dictionary.
    QString labFile(const test::PrintFolder& folder, const QString& codec = "sparse") const {
        test::runCli(compression(folder.print(3), folder.path("print.sparse"), codec)
                     << "--dictionary" << dictionary_);
        return folder.path("print.sparse");
    }

    double quality(const QString& input, const QString& codec, const QStringList& more) const {
        test::runCli(compression(input, lab_.path("coded"), codec) + more);
        test::runCli({"convert", lab_.path("coded"), lab_.path("decoded.png"), "--force"});
        return test::psnr(decodeImage(readFile(lab_.path("decoded.png"))).grey,
                          decodeImage(readFile(input)).grey);
    }

private slots:
    void initTestCase() {
        const test::CliResult result =
            train(dictionary_, {lab_.print(1), lab_.print(2), "--atoms", "256", "--patch-size", "16",
                                "--picture", lab_.path("atoms.png")});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const QJsonObject line = result.lines().at(0);
        id_ = line["id"].toString();
        QCOMPARE(line["atoms"], 256);
        QCOMPARE(line["patch_size"], 16);
        QCOMPARE(line["patches"], 3000);
        QCOMPARE(readImageInfo(readFile(lab_.path("atoms.png"))).width, 16 * 17 + 1);
    }

    void aFileNeedsItsOwnDictionary() {
        for (const char* codec : {"sparse", "sparse-classic"}) {
            const test::PrintFolder folder;
            const QString file = labFile(folder, codec);
            const test::CliResult without = test::runCli({"convert", file, folder.path("out.png")});
            QCOMPARE(without.status, 1);
            WHORL_VERIFY_SAYS(without.errors, "print.sparse: it was coded with dictionary " + id_);
            QVERIFY(!QFile::exists(folder.path("out.png")));
            const QJsonObject info =
                test::runCli({"info", file, "--json", "--dictionary", dictionary_}).lines().value(0);
            QCOMPARE(info["dictionary"], id_);
            QCOMPARE(info["reconstruction"], true);
            QFile::copy(dictionary_, folder.path("beside.whorldict"));
            WHORL_VERIFY_SAYS(test::runCli({"extract", file}).errors, "learned reconstruction");
        }
    }

    void aCaseKeepsTheDictionaryOfWhatItEnrols() {
        const test::PrintFolder folder;
        const QString file = labFile(folder), target = folder.casePath();
        WHORL_VERIFY_SAYS(
            test::runCli({"enroll", target, file, "--subject", "A", "--dictionary", dictionary_}).errors,
            "learned reconstruction");
        QCOMPARE(test::runCli({"dictionaries", target, "--json"}).lines().value(0)["id"], id_);
        const test::CliResult search = test::runCli({"search", target, file, "--json"});
        WHORL_VERIFY_SAYS(search.errors, "learned reconstruction");
        QCOMPARE(search.lines().value(0)["candidates"][0]["subject"], "A");
        WHORL_VERIFY_SAYS(search.errors,
                          "A: " + QFileInfo(file).fileName() + ": it is a learned reconstruction");
        QCOMPARE(test::runCli({"export", target, folder.path("a.an2"), "--subject", "A"}).status, 0);
        QCOMPARE(test::runCli(compression(folder.print(3), folder.path("again"))
                              << "--dictionary" << "LAB" << "--case" << target)
                     .status,
                 0);
        QCOMPARE(test::contentOf(folder.path("again")), test::contentOf(file));

        // The case's copy is the same dictionary, without the pieces of prints.
        test::runCli({"dictionaries", target, "--save", id_, "--output", folder.path("saved")});
        QVERIFY(test::contentOf(dictionary_).startsWith(test::contentOf(folder.path("saved"))));
        QVERIFY(QFileInfo(dictionary_).size() - QFileInfo(folder.path("saved")).size() > 3000 * 256);
        QCOMPARE(test::runCli({"info", file, "--dictionary", folder.path("saved")}).status, 0);

        QCOMPARE(test::runCli({"check", target}).status, 0);
        Case(target).database().run("UPDATE dictionaries SET bytes = substr(bytes, 2)");
        const test::CliResult check = test::runCli({"check", target});
        WHORL_VERIFY_SAYS(check.errors + check.output, id_ + " has been altered");
    }

    void anUpdateLearnsWhatWasCodedBadly() {
        // Twice as close as ridges, which the first atoms have not met.
        const auto rings = [&](int seed) {
            const GreyImage wide = test::exampleImage(seed, 520 + 2 * seed, 500);
            GreyImage close(wide.width() / 2, wide.height() / 2);
            for (int y = 0; y < close.height(); ++y)
                for (int x = 0; x < close.width(); ++x)
                    close(x, y) = wide(2 * x, 2 * y);
            return lab_.writeImage(QString("rings%1.png").arg(seed), close);
        };
        const QString updated = lab_.path("updated.whorldict");
        const QJsonObject line = train(updated, {rings(1), "--update", dictionary_}).lines().value(0);
        QVERIFY(line["new_patches"].toInt() > 0);
        QCOMPARE(line["patches"], 3000 + line["new_patches"].toInt());
        for (const auto& [codec, least] : {std::pair("sparse", 0.0), {"sparse-classic", 1.0}}) {
            const double gain = quality(rings(9), codec, {"--dictionary", updated}) -
                                quality(rings(9), codec, {"--dictionary", dictionary_});
            QVERIFY2(gain > least, qPrintable(QString("%1 gains %2 dB").arg(codec).arg(gain)));
        }
        WHORL_VERIFY_SAYS(train(dictionary_, {rings(1), "--update", dictionary_, "--force"}).errors,
                          "so it stays");
    }

    void badInputIsNamed() {
        const test::PrintFolder folder;
        const QString out = folder.path("new.whorldict"), print = folder.print(1);
        WHORL_VERIFY_SAYS(train(out, {print}).errors, "too few for 4096 atoms");
        WHORL_VERIFY_SAYS(train(out, {folder.writeImage("blank.png", GreyImage(99, 99, 255))}).errors,
                          "nothing new to learn");
        WHORL_VERIFY_SAYS(train(out, {folder.write("notes.png", "words")}).errors, "notes.png");
        WHORL_VERIFY_SAYS(train(print, {print, "--force"}).errors, "finger1-0.bmp");
        QVERIFY(!QFile::exists(out));

        QByteArray damaged = test::contentOf(dictionary_);
        damaged[5000] = static_cast<char>(~damaged[5000]);
        const auto errorsWith = [&](const QString& dictionary) {
            return test::runCli(compression(print, folder.path("out")) << "--dictionary" << dictionary)
                .errors;
        };
        WHORL_VERIFY_SAYS(errorsWith(folder.write("changed", damaged)), "changed: the dictionary is damaged");
        WHORL_VERIFY_SAYS(errorsWith(folder.write("cut", test::contentOf(dictionary_).chopped(9))),
                          "cut short");
        WHORL_VERIFY_SAYS(errorsWith(print), "not a Whorl dictionary");
        WHORL_VERIFY_SAYS(
            test::runCli({"compress", print, folder.path("out"), "--codec", "sparse", "--ratio", "10000"})
                .errors,
            "cannot fit this image into 20 bytes");
    }
};

WHORL_TEST(DictionaryCommandsTest)

} // namespace whorl

#include "dictionary_commands_test.moc"
