#pragma once

#include "engine/core/job.h"
#include "engine/storage/ids.h"
#include "engine/workflows/dictionaries/dictionary_files.h"

#include <QStringList>

#include <functional>
#include <optional>

// A lab's own dictionary: built or updated from its prints.
namespace whorl {

struct DictionaryTraining {
    /// Images, ANSI/NIST files, or folders of them.
    QStringList files;
    /// Of the case, in addition to the files.
    std::vector<SampleId> samples = {};
    /// If given, the dictionary is kept in this case.
    QString casePath = {};
    /// If given, it is written to this file.
    QString output = {};
    /// If given, a picture of the atoms is written to this PNG file.
    QString picture = {};
    Overwrite overwrite = Overwrite::No;
    /// By default, the output's name.
    QString name = {};
    DictionaryOptions options = {};
    /// Makes this an update: the patches that it codes badly join its training set, and K-SVD starts from its
    /// atoms, whose size and number stay. Dictionary::shipped(SparseMethod::Classic) will do.
    std::optional<Dictionary> update = {};
    /// Called on a working thread with atomSheet()'s picture of the atoms so far.
    std::function<void(const GreyImage& sheet)> showAtoms = {};
};

struct TrainedDictionary {
    Dictionary dictionary;
    int images = 0;
    /// In the training set, and how many of those this run added.
    int patches = 0;
    int newPatches = 0;
    /// Files that could not be read, each with the cause. They were left out.
    QStringList failures;
    QStringList warnings;
};

/// Makes the atoms of sparse-classic, and fits the bases of sparse to the same prints. Throws Error.
TrainedDictionary trainDictionary(const DictionaryTraining& training, const Job& job);

/// "Lab 2027 (3fa94c01b2de): 4,096 atoms of 12 × 12, from 27,000 patches of 40 images".
QString describe(const TrainedDictionary& trained);

} // namespace whorl
