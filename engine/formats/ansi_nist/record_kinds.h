#pragma once

// Record types that share a layout.
namespace whorl::ansi_nist {

/// Types 3 to 6: a fingerprint behind a fixed header.
constexpr bool isBinaryPrintType(int type) {
    return type >= 3 && type <= 6;
}

/// Marks, fingers, palms and soles: the impression type is in field 3, and the position in field 13.
constexpr bool isTaggedPrintType(int type) {
    return (type >= 13 && type <= 15) || type == 19;
}

/// Size, scale and compression are in fields 6 to 11.
constexpr bool isTaggedImageType(int type) {
    return isTaggedPrintType(type) || type == 10 || type == 16 || type == 17 || type == 20;
}

/// The standard's impression types for latent prints, palms and soles.
constexpr bool isMarkImpression(int code) {
    return (code >= 4 && code <= 7) || (code >= 12 && code <= 15) || (code >= 32 && code <= 39);
}

inline constexpr int unknownImpression = 29;

} // namespace whorl::ansi_nist
