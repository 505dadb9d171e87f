#include "engine/inference/shipped_models.h"

#define WHORL_SHIPPED_MODEL(function, file)                                                                  \
    asm(".pushsection .rodata\n" #function "Start: .incbin \"" WHORL_MODELS "/" file "\"\n" #function        \
        "End:\n.popsection");                                                                                \
    extern "C" [[gnu::visibility("hidden")]] const std::uint8_t function##Start[], function##End[];          \
    const whorl::Model& whorl::function() {                                                                  \
        static const Model model = readModel({function##Start, function##End});                              \
        return model;                                                                                        \
    }

WHORL_SHIPPED_MODEL(ridgeFieldModel, "ridge_field.weights")
WHORL_SHIPPED_MODEL(descriptorModel, "descriptor.weights")
WHORL_SHIPPED_MODEL(cellsModel, "cells.weights")
WHORL_SHIPPED_MODEL(scoreModel, "score.weights")
WHORL_SHIPPED_MODEL(calibrationModel, "calibration.weights")
