#pragma once

#include "engine/workflows/dictionaries/dictionary_training.h"

namespace whorl {

/// Pieces of the images to train on: all of them, or an even sample where they are too many to hold.
struct TrainingImages {
    std::vector<GreyImage> tiles;
    int images = 0;
    int lossyImages = 0;
    QStringList failures;
};

/// The files, with the images in each folder in place of it.
QStringList trainingFiles(const QStringList& paths);

TrainingImages readTrainingImages(const QStringList& files, const DictionaryTraining& training,
                                  const Job& job);

} // namespace whorl
