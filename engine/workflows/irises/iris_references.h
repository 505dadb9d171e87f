#pragma once

#include "engine/core/job.h"
#include "engine/indexing/reference_codes.h"
#include "engine/iris/code/code_probe.h"

#include <optional>

namespace whorl {

/// Reference codes for a gallery of irises. The references are generated eyes, so that erasing a person never
/// touches one.
class IrisReferences {
public:
    IrisReferences(std::span<const KnownCode> gallery, const Job& job);

    const ReferenceCoder& coder() const { return *coder_; }
    ByteView codeOfEntry(std::size_t entry) const { return codes_[entry]; }
    Bytes codeOf(const KnownCode& iris) const { return coder_->encode(scoresOf(iris)); }
    /// Euclidean, between the codes' symbols.
    int squaredDistance(ByteView code, std::size_t entry) const;

private:
    std::vector<float> scoresOf(const KnownCode& iris) const;

    std::vector<CodeProbe> references_;
    std::optional<ReferenceCoder> coder_;
    std::vector<Bytes> codes_;
};

} // namespace whorl
