#pragma once

#include "engine/iris/code/code_probe.h"
#include "engine/iris/texture/iris_texture.h"
#include "engine/storage/searches.h"
#include "engine/workflows/irises/eye.h"

namespace whorl {

/// A query iris, ready for one method. Searches and single comparisons both go through it, which is why their
/// scores agree.
struct IrisProbe {
    /// Throws Error if this build lacks the method.
    IrisProbe(const Eye& eye, IrisMethod how);

    /// `knownTexture` is by the same method, and is not looked at for codes.
    double score(const KnownCode& knownCode, const IrisTexture& knownTexture) const;
    PrintMatch matchOf(const KnownCode& knownCode, const IrisTexture& knownTexture,
                       const IrisOutline& knownOutline) const;

    IrisMethod method;
    IrisOutline outline;
    std::optional<IrisColour> colour;
    CodeProbe code;
    /// The query as a known iris, which is how references see it.
    KnownCode asKnown;
    IrisTexture texture;
};

/// Empty for the method Code.
IrisTexture textureOf(const Eye& eye, IrisMethod method);

PrintMatch compareEyes(const Eye& query, const Eye& known, IrisMethod method);

} // namespace whorl
