#pragma once

#include "engine/extraction/ridge_field.h"

namespace whorl {

/// Clears the faint ridges that an earlier finger left on the scanner's glass around a print. They may be
/// someone else's.
void dropResidue(FlowField& flow, const Grid<Tone>& tones);

/// Clears islands too small to be more than a stain or a letter.
void dropSpecks(FlowField& flow);

} // namespace whorl
