#pragma once

#include "engine/core/bytes.h"
#include "engine/core/grid.h"
#include "engine/core/job.h"

#include <optional>
#include <string_view>

namespace whorl {

/// A lossy coder of grey images. What it writes is a whole file, which opens as any image does.
class Codec {
public:
    virtual ~Codec() = default;

    /// As --codec takes it.
    virtual std::string_view name() const = 0;

    /// The best file of at most `maxBytes`; if there is none, the smallest that the codec can make.
    virtual Bytes compressToSize(const GreyImage& image, std::optional<double> ppi, std::size_t maxBytes,
                                 const Job& job) const = 0;

    /// For a codec whose standard has a bit rate of its own, which is no limit on the size.
    virtual std::optional<Bytes> compressAtBitrate(const GreyImage&, std::optional<double> /*ppi*/,
                                                   double /*bitrate*/) const {
        return std::nullopt;
    }
};

} // namespace whorl
