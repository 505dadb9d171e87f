#include "tests/faults/trials/works.h"

#include "engine/storage/database.h"
#include "engine/storage/templates.h"
#include "engine/workflows/export.h"
#include "engine/workflows/indexing/distractors.h"
#include "tests/engine/workflows/cards/card_folder.h"
#include "tests/engine/workflows/evidence/examined_case.h"

#include <QDir>

namespace whorl::test {
namespace {

struct StartingPoint {
    PrintFolder inputs;
    QByteArray current;
    QByteArray outdated;
    QByteArrayList traces{"SECRET-7", "Secret Name", "secret.bmp"};

    StartingPoint() {
        ExaminedCase made;
        const QString print = made.writeImage("secret.bmp", generatedImage(1));
        const Sample secret =
            made.enrolOne({.path = print, .position = Position::RightThumb}, "SECRET-7").added.at(0);
        made.enrolOne({.path = made.print(2), .position = Position::RightIndex}, "S2");
        Transaction transaction(made.target);
        setSubjectDetails(transaction, secret.subject, {{"Name", "Secret Name"}});
        addDistractors(transaction, 300, Job());
        transaction.commit();
        const SampleId mark = made.addMark(1);
        made.freeze(mark);
        made.conclude(mark, made.searchMark(mark), 1, Decision::Identification);
        made.addMark(3);
        exportSubject(made.target, "S2", inputs.path("s2.an2"), {}, Job());
        current = test::contentOf(made.casePath());

        const Bytes detail = templateDetail(made.target, secret.id, secret.templateVersion).value();
        for (const QByteArray& whole : {test::contentOf(print), asText(detail).toByteArray()})
            for (int fifths = 2; fifths <= 3; ++fifths)
                traces << whole.mid(whole.size() * fifths / 5, 48);
        made.target.database().runScript("UPDATE samples SET template_version = 999 WHERE template_version");
        outdated = test::contentOf(made.casePath());
    }

    /// More than one commit's worth, all different. The last is the finger that left M2.
    void writePrints() const {
        constexpr int count = 36;
        constexpr int side = 200;
        QByteArray manifest = "file,subject\n";
        QDir().mkpath(inputs.path("prints"));
        const GreyImage& whole = generatedImage(4);
        for (int number = 1; number <= count; ++number) {
            GreyImage piece(side, side);
            for (int y = 0; y < side; ++y)
                for (int x = 0; x < side; ++x)
                    piece(x, y) =
                        whole(x + (whole.width() - side) / 2, y + (whole.height() - side) / 2 + number);
            const QString name = QStringLiteral("prints/%1.bmp").arg(number);
            inputs.writeImage(name, number == count ? generatedImage(3) : piece);
            manifest += name.toUtf8() + ",P" + QByteArray::number(number) + '\n';
        }
        inputs.write("prints.csv", manifest);
        inputs.print(3, 1);
        inputs.write("probes.csv", "file,subject\nfinger3-1.bmp,P36\n");
    }

    void writeCards() const {
        for (const int seed : {1, 2})
            inputs.writeImage(QStringLiteral("card%1.png").arg(seed), cardPage(7, seed));
        inputs.write("cards.csv", "file,subject\ncard1.png,C1\ncard2.png,C2\n");
    }
};

const StartingPoint& startingPoint() {
    static const StartingPoint made;
    return made;
}

} // namespace

QString Work::output() const {
    return arguments.split(u' ').filter("OUT.").value(0);
}

const std::vector<Work>& allWorks() {
    static const std::vector<Work> works{
        {"enrolment", "enroll CASE --manifest IN/prints.csv --threads 2"},
        {"cards", "enroll-card CASE --manifest IN/cards.csv --accept"},
        {"indexing", "index CASE --method lsh"},
        {"markup", "marker CASE"},
        {"expungement", "remove CASE --subject SECRET-7"},
        {"migration", "list CASE"},
        {"backup", "backup CASE OUT.whorl --force"},
        {"export", "export CASE OUT.an2 --subject SECRET-7 --compress --force"},
        {"report", "report CASE OUT.pdf --force"},
        {"search", "search CASE IN/prints/36.bmp --mark"},
        {"marks", "add-marks CASE IN/prints/1.bmp IN/prints/2.bmp"},
        {"conversion", "convert IN/prints/36.bmp OUT.png --force"},
        {"reference codes", "index CASE --method reference-codes"},
        {"update", "update CASE"},
        {"check", "check CASE"},
        {"chart", "chart CASE OUT.pdf --mark M1"},
        {"true size", "true-size CASE OUT.pdf --mark M1 --subject S2"},
        {"printed card", "print-card CASE OUT.pdf --subject S2"},
        {"history", "history CASE --output OUT.pdf"},
        {"inbox", "inbox CASE"},
        {"demo", "demo OUT.whorl --people 1 --cards 0"},
        {"compression", "compress IN/prints/36.bmp OUT.sparse --codec sparse --ratio 20"},
        {"unpacking", "unpack IN/s2.an2 OUT.folder"},
        {"study", "compare-codecs IN/prints/36.bmp --ratios 15 --case CASE"},
        {"evaluation", "evaluate --gallery IN/prints.csv --probes IN/probes.csv"},
        {"training", "train-dictionary OUT.whorldict IN/prints --atoms 256 --patches 400 --iterations 2"},
    };
    return works;
}

const Work& workNamed(const QString& name) {
    const auto found = std::ranges::find(allWorks(), name, &Work::name);
    if (found == allWorks().end())
        qFatal("no work is named %s", qPrintable(name));
    return *found;
}

QByteArray startingCase(const Work& work) {
    return work.name == u"migration" ? contentOf(WHORL_RELEASED_CASES "/format-1.whorl")
           : work.name == u"update"  ? startingPoint().outdated
                                     : startingPoint().current;
}

QByteArrayList tracesOfSecret() {
    return startingPoint().traces;
}

QString inputPath(const QString& name) {
    const QString path = startingPoint().inputs.path(name);
    if (!QFile::exists(path))
        name.startsWith(u"card") ? startingPoint().writeCards() : startingPoint().writePrints();
    return path;
}

} // namespace whorl::test
