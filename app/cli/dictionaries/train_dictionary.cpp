#include "app/cli/framework/command.h"
#include "engine/workflows/dictionaries/dictionary_training.h"

namespace whorl::cli {

class TrainDictionaryCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(TrainDictionaryCommand)

public:
    void declare(Options& options) override {
        using Limits = DictionaryOptions;
        DictionaryOptions& chosen = training_.options;
        options.describe(tr("Build or update a dictionary for the sparse codecs, from a lab's own prints"),
                         "train-dictionary lab.whorldict prints/");
        options.text("OUT", training_.output, tr("The dictionary to write; end it in .whorldict")).required();
        options.texts("FILE", training_.files, tr("Images, ANSI/NIST files, or folders of them")).required();
        options.text("--name", training_.name, tr("What to call it; by default, as its file"));
        const Option update = options
                                  .text("--update", update_,
                                        tr("Start from this dictionary, or from \"shipped\", and add the "
                                           "patches that it codes badly"))
                                  .valueName("DICTIONARY");
        options
            .choice<DictionaryKind>("--kind", chosen.kind, {"random", "orientation", "ksvd"},
                                    tr("How the atoms are made; ksvd by default"))
            .excludes(update);
        options.text("--patch-size", side_, tr("Pixels a side; 12 by default"))
            .oneOf({"12", "16", "20"})
            .excludes(update);
        options
            .integer("--atoms", chosen.atoms, Limits::minAtoms, Limits::maxAtoms,
                     tr("How many; 4096 by default"))
            .excludes(update);
        options.integer("--patches", chosen.patches, 1, Limits::maxPatches,
                        tr("The most to train on, or to add; 27000 by default"));
        options.integer("--iterations", chosen.iterations, 1, Limits::maxIterations,
                        tr("Of K-SVD; 20 by default"));
        options.integer("--seed", seed_, 0, INT_MAX, tr("Another seed picks other patches"));
        options.text("--case", training_.casePath, tr("Keep it in this case too")).valueName("CASE");
        options.text("--picture", training_.picture, tr("Write a picture of its atoms to this PNG file"))
            .valueName("FILE");
        options.force(training_.overwrite);
    }

    void run(Console& console) override {
        training_.options.patchSide = side_.toInt();
        training_.options.seed = seed_;
        if (!update_.isEmpty())
            training_.update = update_ == u"shipped" ? Dictionary::shipped(SparseMethod::Classic)
                                                     : chooseDictionary(update_, training_.casePath);
        const TrainedDictionary trained = trainDictionary(training_, console.job());
        const Dictionary& dictionary = trained.dictionary;
        if (console.json())
            console.print(QJsonObject{{"file", training_.output},
                                      {"id", dictionary.id()},
                                      {"name", dictionary.name()},
                                      {"atoms", dictionary.atomCount(SparseMethod::Classic)},
                                      {"patch_size", dictionary.patchSide(SparseMethod::Classic)},
                                      {"images", trained.images},
                                      {"patches", trained.patches},
                                      {"new_patches", trained.newPatches}});
        else
            console.print(describe(trained));
        console.warn(trained.warnings);
        console.fail(trained.failures);
    }

private:
    DictionaryTraining training_;
    QString update_;
    QString side_ = "12";
    int seed_ = 1;
};

WHORL_COMMAND("train-dictionary", TrainDictionaryCommand)

} // namespace whorl::cli
