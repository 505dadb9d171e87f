#pragma once

#include "engine/compression/dictionary_options.h"
#include "engine/core/bytes.h"
#include "engine/core/grid.h"

#include <QString>

#include <memory>

namespace whorl {

namespace classic {
struct Atoms;
struct Model;
} // namespace classic
namespace sparse {
struct Model;
}

enum class SparseMethod : std::uint8_t { Classic, Sparse };

inline constexpr char dictionaryEnding[] = "whorldict";

/// What a sparse file needs to be decoded. A lab's dictionary serves both codecs; each shipped one serves
/// one. Cheap to copy, and safe on any thread.
class Dictionary {
public:
    static constexpr int idBytes = 6;

    /// From a dictionary file's bytes. Throws Error for a damaged, foreign or newer one.
    explicit Dictionary(Bytes file);
    /// `patches` are the training set, as trainingPatches() gives it.
    static Dictionary of(const QString& name, const QString& parentId, const classic::Model& classic,
                         const sparse::Model& sparse, ByteView patches);
    static const Dictionary& shipped(SparseMethod method);

    /// The start of its SHA-256, as 12 hexadecimal digits. Every file coded with it holds this.
    QString id() const;
    QString name() const;
    /// The id of the dictionary that this one updates; empty if none.
    QString parentId() const;
    bool isShipped() const;
    bool serves(SparseMethod method) const;
    ByteView file() const;
    /// A whole dictionary of the same id, without the pieces of people's prints that it was trained on.
    ByteView fileWithoutPatches() const;

    /// Throws Error unless it serves the codec, as do the next four.
    int atomCount(SparseMethod method) const;
    int patchSide(SparseMethod method) const;
    /// Of unit length.
    Grid<float> atom(SparseMethod method, int index) const;
    const classic::Model& classicModel() const;
    const sparse::Model& sparseModel() const;

    /// The patches that it keeps for later updates, one after another; none in a shipped one.
    ByteView trainingPatches() const;

private:
    struct Content;
    explicit Dictionary(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

    std::shared_ptr<const Content> content_;
};

/// The atoms as tiles on one sheet, each at full contrast, a pixel apart. If there are more than `most`, an
/// even spread of them; for sparse, the strongest of each basis.
GreyImage atomSheet(const Dictionary& dictionary, SparseMethod method, int most = 1024);
GreyImage atomSheet(const classic::Atoms& atoms, int most = 1024);

/// "Lab 2027 (3fa94c01b2de)".
QString describe(const Dictionary& dictionary);

/// Reads a dictionary file, and makes it known (see known_dictionaries.h). Errors name the file.
Dictionary openDictionary(const QString& path);

} // namespace whorl
