#include "engine/workflows/dictionaries/training_images.h"

#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/stored_print.h"

#include <QDirIterator>

#include <random>

namespace whorl {
namespace {

/// A whole number of patches of every size.
constexpr int tileSide = 240;
constexpr std::size_t mostTiles = 800;

/// Keeps each tile that it is shown with the same odds, in random order.
class TileSample {
public:
    TileSample(std::vector<GreyImage>& tiles, std::uint32_t seed) : tiles_(tiles), random_(seed) {}

    void add(const GreyImage& image) {
        const int width = std::min(tileSide, image.width()), height = std::min(tileSide, image.height());
        // The last tile of a row or column overlaps its neighbour, unless it would be mostly overlap.
        for (int top = 0; top + height / 4 < image.height(); top += height)
            for (int left = 0; left + width / 4 < image.width(); left += width) {
                const std::size_t place = random_() % ++seen_;
                if (tiles_.size() < mostTiles)
                    tiles_.emplace(tiles_.begin() + place);
                if (place >= tiles_.size())
                    continue;
                GreyImage& tile = tiles_[place] = GreyImage(width, height);
                for (int y = 0; y < height; ++y)
                    std::copy_n(&image(std::min(left, image.width() - width),
                                       std::min(top, image.height() - height) + y),
                                width, tile.row(y));
            }
    }

private:
    std::vector<GreyImage>& tiles_;
    std::mt19937 random_;
    std::size_t seen_ = 0;
};

std::vector<DecodedImage> imagesOfFile(const QString& path, const QString& casePath) {
    const Bytes bytes = readPrintFile(path, casePath);
    return naming(path, [&] {
        const PrintFile file(bytes, {path});
        std::vector<DecodedImage> images;
        for (const PrintFile::Part& part : file.parts())
            if (part.hasImage && !isIris(part.position)) {
                const DecodedRaster decoded = file.readRaster(part);
                images.push_back({decoded.info, toGrey(decoded.raster)});
            }
        if (images.empty())
            fail(WorkflowText::tr("it holds no image of a print"));
        return images;
    });
}

} // namespace

QStringList trainingFiles(const QStringList& paths) {
    QStringList endings = imageFileEndings() + ansi_nist::transactionFileEndings();
    for (const QString& ending : imageFileEndings(ImageFormat::RawGrey))
        endings.removeAll(ending);
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        if (!QFileInfo(path).isDir())
            found.append(path);
        else
            for (QDirIterator entry(path, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();)
                if (const QFileInfo file = entry.nextFileInfo(); endings.contains(file.suffix().toLower()))
                    found.append(file.filePath());
        found.sort();
        files.append(found);
    }
    return files;
}

TrainingImages readTrainingImages(const QStringList& files, const DictionaryTraining& training,
                                  const Job& job) {
    TrainingImages result;
    TileSample sample(result.tiles, training.options.seed);
    runInOrder(files.size() + training.samples.size(), job, [&](std::size_t index) -> Delivery {
        auto images = std::make_shared<std::vector<DecodedImage>>();
        try {
            if (index < static_cast<std::size_t>(files.size())) {
                *images = imagesOfFile(files[index], training.casePath);
            } else {
                const Case source(training.casePath);
                const Sample stored = requireSample(source, training.samples[index - files.size()]);
                if (stored.hasImage && !isIris(stored.position)) {
                    const auto page = loadPage(source, stored);
                    images->push_back({page->info, stored.cut ? loadImage(source, stored) : page->grey});
                }
            }
        } catch (const Error& error) {
            return [&result, message = messageOf(error)] { result.failures.append(message); };
        }
        return [&result, &sample, images] {
            for (const DecodedImage& image : *images) {
                sample.add(image.grey);
                ++result.images;
                result.lossyImages += image.info.lossy;
            }
        };
    });
    return result;
}

} // namespace whorl
