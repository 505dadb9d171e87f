#include "tests/benchmarks/features/inputs.h"

#include "engine/formats/csv/csv_writer.h"
#include "engine/formats/io/failure.h"
#include "engine/synthesis/card.h"
#include "engine/synthesis/eyes/eye.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/export.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/inbox/unsolved_marks.h"
#include "engine/workflows/indexing/distractors.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/pipeline.h"
#include "tests/benchmarks/support/images.h"
#include "tests/engine/workflows/evidence/examined_case.h"

#include <QDir>

#include <filesystem>
#include <unistd.h>

namespace whorl::bench {
namespace {

QString personId(std::size_t person) {
    return QStringLiteral("P%1").arg(person + 1);
}

class InputMaker {
public:
    InputMaker(const QString& folder, int seed, int scale)
        : folder_(folder),
          scale_(scale),
          firstPerson_(1000 * static_cast<std::uint64_t>(seed) + 10 * scale) {}

    void make() const {
        writePeople();
        writeEyes();
        writeLargeImages();
        writePerson();
        writeCase();
    }

private:
    using Rows = QList<QVariantList>;

    QString path(const QString& name) const { return folder_.filePath(name); }

    /// The same as InkedHands have: P1's from 0, and P2's from 10.
    GeneratedFinger finger(std::size_t index) const { return GeneratedFinger(10 * firstPerson_ + 1 + index); }

    template <class Image>
    void write(const QString& name, const Image& image, std::optional<double> ppi = workingPpi) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), encodeImage(image, *imageFormatForWriting(name), ppi), Overwrite::Yes);
    }

    void writeManifest(const QString& name, Rows rows) const {
        rows.prepend({"file", "subject", "position"});
        writeFile(path(name), asBytes(csvText(rows)), Overwrite::Yes);
    }

    std::vector<EnrolItem> itemsIn(const QString& manifest) const {
        return enrolItemsOf(readManifest(path(manifest), ManifestUse::Enrolment));
    }

    void writePeople() const {
        Rows gallery, probes, cards;
        runInOrder(2 * scale_, Job(), [&](std::size_t person) -> Delivery {
            const InkedHands hands(firstPerson_ + person);
            const QString id = personId(person);
            Rows known, others, scans;
            for (int index = 0; index < 10; ++index) {
                const QString name = QStringLiteral("%1_%2.png").arg(id).arg(index + 1);
                write("prints/" + name, hands.rolled.at(index));
                known.append({"prints/" + name, id, index + 1});
                if (person % 2 == 0 && index % 2 == 0) {
                    write("probes/" + name, hands.plain.at(index));
                    others.append({"probes/" + name, id, QVariant()});
                }
            }
            if (person % 2 == 0) {
                const QString scan = "cards/" + id + ".jpg";
                write(scan, tinted(generateCard(shippedLayout(), &hands, id.toStdString(),
                                                firstPerson_ + person, {}, {.radians = 0.03F})
                                       .page));
                scans.append({scan, id, QVariant()});
                write("study/" + id + ".png", finger(10 * person).impression().image);
            }
            return [&, known, others, scans] {
                gallery += known;
                probes += others;
                cards += scans;
            };
        });
        writeManifest("gallery.csv", gallery);
        writeManifest("probes.csv", probes);
        writeManifest("cards.csv", cards);
        write("probe.png", finger(0).impression({.seed = 2}).image);
        write("mark.png", finger(0).mark({.seed = 3, .difficulty = 0.3F}).image);
    }

    void writeEyes() const {
        Rows gallery, probes;
        for (int person = 0; person < 5 * scale_; ++person) {
            const GeneratedEye eye(firstPerson_ + person);
            const auto photograph = [&](const QString& name, std::uint64_t seed) -> QVariantList {
                EyeImage image = eye.photograph({.seed = seed}).image;
                write(name, Raster{image.channels, 8, std::move(image.bytes)}, std::nullopt);
                return {name, personId(person), "right-iris"};
            };
            gallery << photograph("eyes/" + personId(person) + ".bmp", 0);
            if (person < 2 * scale_)
                probes << photograph("eye-probes/" + personId(person) + ".bmp", 1);
            if (person == 0)
                photograph("eye.png", 2);
        }
        writeManifest("eyes.csv", gallery);
        writeManifest("eye-probes.csv", probes);
    }

    void writeLargeImages() const {
        std::vector<GreyImage> prints, known, marks;
        for (int index = 0; index < scale_ + 3; ++index) {
            const GeneratedFinger one = finger(index);
            prints.push_back(one.impression({.seed = 4}).image);
            known.push_back(one.impression({.seed = 5}).image);
            marks.push_back(one.mark({.seed = 6, .ppi = 1000, .difficulty = 0.3F}).image);
        }
        const double side = std::sqrt(scale_);
        write("print.png", tiled(prints, QSize(400, 500) * side));
        write("known.png", tiled(known, QSize(400, 500) * side));
        write("photograph.jpg", tinted(tiled(marks, QSize(1100, 1100) * side)), 1000);
    }

    void writePerson() const {
        std::vector<EnrolItem> items = itemsIn("gallery.csv");
        items.resize(5 * scale_);
        for (EnrolItem& item : items) {
            item.subject = personId(0);
            item.samePerson = true;
        }
        QFile::remove(path("person.whorl"));
        Case target(path("person.whorl"), Case::Mode::Create);
        enrol(target, items, {}, Job(), {});
        ExportOptions options;
        options.routing = {"CAR", "XX1", "XX2"};
        options.overwrite = Overwrite::Yes;
        exportSubject(target, personId(0), path("person.an2"), options, Job());
    }

    void addOthersOnFile(Case& target) const {
        Transaction transaction(target);
        addDistractors(transaction, 1000 * scale_, Job());
        for (const Subject& subject : listSubjects(target))
            for (const char* detail : {"Note", "Place", "Source"})
                amendSubject(transaction, subject.id, {{detail, "Generated for " + subject.reference}}, {});
        transaction.commit();
    }

    /// Last, as it stands for them all.
    void writeCase() const {
        test::ExaminedCase made;
        addOthersOnFile(made.target);
        const auto addMark = [&](const QString& investigation, const QString& file) {
            return importMarks(made.target, investigation, {}, {file}, Job()).marks.at(0).id;
        };
        addMark("scene", path("photograph.jpg"));
        made.freeze(addMark({}, path("mark.png")));
        std::vector<SampleId> examined;
        for (int index = 1; index <= 6 * scale_; ++index) {
            const QString file = made.writeImage(QStringLiteral("mark%1.png").arg(index),
                                                 finger(index).mark({.difficulty = 0.3F}).image);
            if (index <= 3 * scale_)
                examined.push_back(addMark({}, file));
            else
                addMark("unsolved", file);
        }
        made.enrolAll(itemsIn("gallery.csv"));
        made.enrolAll(itemsIn("eyes.csv"));
        for (const SampleId mark : examined) {
            made.freeze(mark);
            made.conclude(mark, made.searchMark(mark), 1, Decision::Identification);
        }
        searchUnsolvedMarks(made.target, UnsolvedScope::AlsoMarks, Job());
        updateIndexes(made.target, Job());
        if (!QFile::copy(made.casePath(), path("case.whorl")))
            fail("cannot write " + path("case.whorl"));
    }

    QDir folder_;
    int scale_;
    std::uint64_t firstPerson_;
};

} // namespace

void makeInputs(const QString& folder, int seed, int scale) {
    if (!QFile::exists(folder + "/case.whorl"))
        InputMaker(folder, seed, scale).make();
}

WorkFolder::WorkFolder(const QString& inputs) : QTemporaryDir(inputs + "-work-XXXXXX") {
    using enum std::filesystem::copy_options;
    if (!isValid())
        fail("cannot make a folder beside " + inputs);
    for (const QFileInfo& input : QDir(inputs).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        QFile copy(filePath(input.fileName()));
        const bool changes = input.suffix() == u"whorl";
        std::filesystem::copy(input.filesystemFilePath(), copy.filesystemFileName(),
                              changes ? none : recursive | create_hard_links);
        // Or the first feature to commit would wait for all of it to reach the disk.
        if (changes && copy.open(QIODevice::ReadOnly))
            fsync(copy.handle());
    }
}

} // namespace whorl::bench
