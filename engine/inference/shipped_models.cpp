#include "engine/inference/shipped_models.h"

#include "engine/core/linked_file.h"

#define WHORL_SHIPPED_MODEL(function, file)                                                                  \
    WHORL_LINK_FILE(function, file);                                                                         \
    const whorl::Model& whorl::function() {                                                                  \
        static const Model model = readModel({function##Start, function##End});                              \
        return model;                                                                                        \
    }

WHORL_SHIPPED_MODEL(ridgeFieldModel, "ridge_field.weights")
WHORL_SHIPPED_MODEL(descriptorModel, "descriptor.weights")
WHORL_SHIPPED_MODEL(cellsModel, "cells.weights")
WHORL_SHIPPED_MODEL(scoreModel, "score.weights")
WHORL_SHIPPED_MODEL(calibrationModel, "calibration.weights")
