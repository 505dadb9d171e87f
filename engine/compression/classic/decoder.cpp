#include "engine/compression/classic/classic.h"
#include "engine/compression/classic/patch_coder.h"
#include "engine/compression/classic/smoothing.h"
#include "engine/core/error.h"

namespace whorl::classic {
namespace {

const Setting& takeSetting(const Model& model, RangeDecoder& decoder) {
    const std::uint32_t number = decoder.takeBits(settingBits);
    if (number >= settingCount)
        throw Error("there are no such quantisers");
    return model.settings[number];
}

/// A stream as far as it has been read.
struct PatchReader {
    int format;
    RangeDecoder decoder;
    const Setting& setting;
    PatchLayout layout;
    GreyImage decoded;
    AtomOdds atomOdds;
    PatchCoder coder;

    PatchReader(const Model& model, int streamFormat, ByteView stream, int width, int height)
        : format(streamFormat),
          decoder(stream),
          setting(takeSetting(model, decoder)),
          layout(width, height, model.atoms.side),
          decoded(width, height),
          atomOdds(model, setting),
          coder(model, setting, atomOdds, decoded) {}

    void readUpTo(int patch) {
        while (coder.history().next() < patch)
            coder.take(decoder, format);
    }
};

} // namespace

GreyImage decode(const Model& model, int format, ByteView stream, int width, int height) {
    PatchReader reader(model, format, stream, width, height);
    reader.readUpTo(reader.layout.count());
    const Smoothing smoothing = format == 1 ? Smoothing{} : takeSmoothing(reader.decoder);
    reader.decoder.finish();
    return smoothed(reader.decoded, model.atoms.side, smoothing);
}

PatchAccount explain(const Model& model, int format, ByteView stream, int width, int height, int x, int y) {
    PatchReader reader(model, format, stream, width, height);
    const int wanted = reader.layout.patchAt(x, y);
    reader.readUpTo(wanted);
    const double bitsBefore = reader.decoder.bits();
    const PatchHistory before = reader.coder.history();
    const PatchCode code = reader.coder.take(reader.decoder, format);

    PatchAccount account;
    account.x = reader.layout.pixelOf(wanted, 0).x;
    account.y = reader.layout.pixelOf(wanted, 0).y;
    account.base = GreyImage(model.atoms.side, model.atoms.side,
                             static_cast<std::uint8_t>(before.meanOf(code.meanSymbol)));
    for (std::size_t term = 0; const auto [atom, level] : code.terms)
        account.add({atom, reader.setting.forTerm(term++).valueOf(level), model.atoms.shape(atom)});
    account.bits = reader.decoder.bits() - bitsBefore;
    account.packedEdge = reader.layout.isPacked(wanted);
    return account;
}

} // namespace whorl::classic
