#include "engine/workflows/dictionaries/dictionary_training.h"

#include "engine/compression/classic/training.h"
#include "engine/compression/sparse/model.h"
#include "engine/compression/sparse/sparse.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/sparse/known_dictionaries.h"
#include "engine/storage/case.h"
#include "engine/workflows/dictionaries/training_images.h"
#include "engine/workflows/internal/text.h"

#include <QDate>
#include <QFileInfo>
#include <QLocale>

namespace whorl {
namespace {

/// In thousandths of the work, where each stage ends.
enum TrainingStage : std::int16_t {
    ImagesRead = 80,
    PatchesChosen = 150,
    AtomsMade = 700,
    TablesMade = 850,
    Trained = 1000
};

void checkTrainingOptions(const DictionaryOptions& options) {
    using Limits = DictionaryOptions;
    if (std::ranges::count(Limits::patchSides, options.patchSide) == 0)
        fail(WorkflowText::tr("a patch must be 12, 16 or 20 pixels a side"));
    if (options.atoms < Limits::minAtoms || options.atoms > Limits::maxAtoms)
        fail(WorkflowText::tr("a dictionary must have from %1 to %2 atoms")
                 .arg(Limits::minAtoms)
                 .arg(Limits::maxAtoms));
    if (options.patches < 1 || options.patches > Limits::maxPatches)
        fail(WorkflowText::tr("the training set may take from 1 to %1 patches").arg(Limits::maxPatches));
    if (options.iterations < 1 || options.iterations > Limits::maxIterations)
        fail(WorkflowText::tr("K-SVD may take from 1 to %1 iterations").arg(Limits::maxIterations));
}

/// Empty if the file is no dictionary.
QString dictionaryIdAt(const QString& path) {
    try {
        return openDictionary(path).id();
    } catch (const Error&) {
        return {};
    }
}

/// Ahead of the long work.
void checkDestinations(const DictionaryTraining& training, const QStringList& files) {
    if (training.output.isEmpty() && training.casePath.isEmpty())
        fail(WorkflowText::tr("the dictionary needs a file or a case to go to"));
    if (!training.casePath.isEmpty())
        Case(training.casePath).requireWritable();
    for (const QString& path : {training.output, training.picture}) {
        if (path.isEmpty())
            continue;
        checkDictionaryOutput(path, training.overwrite);
        checkNotOriginal(path, training.casePath);
        for (const QString& file : files)
            checkNotOriginal(path, file);
        if (training.update && dictionaryIdAt(path) == training.update->id())
            fail(at(path, WorkflowText::tr("files depend on the dictionary being updated, so it stays; give "
                                           "the update another name")));
    }
    if (!training.picture.isEmpty() &&
        (training.picture == training.output || imageFormatForWriting(training.picture) != ImageFormat::Png))
        fail(at(training.picture, WorkflowText::tr("the picture needs a name of its own that ends in .png")));
}

QString nameFor(const DictionaryTraining& training) {
    const QString name =
        (training.name.isEmpty() ? QFileInfo(training.output).completeBaseName() : training.name)
            .simplified();
    return name.isEmpty()
               ? WorkflowText::tr("Dictionary of %1").arg(QDate::currentDate().toString(Qt::ISODate))
               : name;
}

int gatherOrFail(classic::Trainer& trainer, const TrainingImages& images, const Job& job) {
    const int added = trainer.gatherPatches(job);
    const QString unread =
        images.failures.isEmpty() ? QString() : QStringLiteral("; ") + images.failures.front();
    if (added == 0)
        fail(WorkflowText::tr(
                 "there is nothing new to learn from: no image has ridges unlike those already known") +
             unread);
    if (!trainer.earlier && trainer.patchCount() < trainer.options.atoms)
        fail(WorkflowText::tr(
                 "%1 different patches are too few for %2 atoms; give more prints, allow more patches "
                 "(--patches), or ask for fewer atoms (--atoms)")
                 .arg(added)
                 .arg(trainer.options.atoms) +
             unread);
    return added;
}

QStringList trainingWarnings(const TrainingImages& images, int patches, int atoms) {
    constexpr int enoughForAnAtom = 3;
    QStringList warnings;
    if (images.lossyImages > 0)
        warnings.append(WorkflowText::tr("%1 of the %2 images were already compressed with loss, so the "
                                         "atoms learn that codec's faults")
                            .arg(images.lossyImages)
                            .arg(images.images));
    if (patches < enoughForAnAtom * atoms)
        warnings.append(
            WorkflowText::tr("%1 patches are few for %2 atoms, which will suit other prints less than these")
                .arg(patches)
                .arg(atoms));
    return warnings;
}

} // namespace

TrainedDictionary trainDictionary(const DictionaryTraining& training, const Job& job) {
    checkTrainingOptions(training.options);
    const QStringList files = trainingFiles(training.files);
    checkDestinations(training, files);
    const std::optional<Dictionary>& earlier = training.update;

    Job reading([&](std::int64_t done, std::int64_t total) {
        job.throwIfCancelled();
        job.report(ImagesRead * done / std::max<std::int64_t>(total, 1), Trained);
    });
    const TrainingImages images = readTrainingImages(files, training, reading);
    if (images.images == 0)
        fail(images.failures.isEmpty() ? WorkflowText::tr("there is no image to train on")
                                       : images.failures.front());

    classic::Trainer trainer{images.tiles, training.options};
    if (earlier) {
        trainer.earlier = &earlier->classicModel().atoms;
        trainer.set.assign(earlier->trainingPatches().begin(), earlier->trainingPatches().end());
    }
    const int added = gatherOrFail(trainer, images, job);
    classic::Atoms atoms = trainer.makeAtoms(job, [&](const classic::Atoms& soFar, int round, int rounds) {
        job.report(PatchesChosen + (AtomsMade - PatchesChosen) * round / std::max(rounds, 1), Trained);
        if (training.showAtoms)
            training.showAtoms(atomSheet(soFar));
    });
    const classic::Model classic = withTables(std::move(atoms), images.tiles, job);
    job.report(TablesMade, Trained);
    const Dictionary& start = earlier && earlier->serves(SparseMethod::Sparse)
                                  ? *earlier
                                  : Dictionary::shipped(SparseMethod::Sparse);
    const Dictionary dictionary =
        Dictionary::of(nameFor(training), earlier ? earlier->id() : QString(), classic,
                       sparse::adapted(start.sparseModel(), images.tiles, job), trainer.set);

    job.throwIfCancelled();
    if (!training.output.isEmpty())
        saveDictionary(dictionary, training.output, training.overwrite);
    if (!training.picture.isEmpty())
        writeFile(training.picture,
                  encodeImage(atomSheet(classic.atoms, classic.atoms.count()), ImageFormat::Png, {}),
                  training.overwrite);
    if (!training.casePath.isEmpty())
        addDictionary(training.casePath, dictionary);
    makeKnown(dictionary);
    job.report(Trained, Trained);
    return {dictionary,           images.images,
            trainer.patchCount(), added,
            images.failures,      trainingWarnings(images, trainer.patchCount(), classic.atoms.count())};
}

QString describe(const TrainedDictionary& trained) {
    const Dictionary& dictionary = trained.dictionary;
    const QLocale locale;
    const QString atoms =
        WorkflowText::tr("%1: %2 atoms of %3 × %3")
            .arg(describe(dictionary), locale.toString(dictionary.atomCount(SparseMethod::Classic)),
                 QString::number(dictionary.patchSide(SparseMethod::Classic)));
    const QString form = dictionary.parentId().isEmpty()
                             ? WorkflowText::tr("%1, from %2 patches of %3 images")
                             : WorkflowText::tr("%1, updated with %2 patches of %3 images");
    return form.arg(atoms, locale.toString(trained.newPatches), locale.toString(trained.images));
}

} // namespace whorl
