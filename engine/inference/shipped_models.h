#pragma once

#include "engine/inference/model.h"

// The trained models of resources/models, linked into the program and unpacked on first use.
namespace whorl {

const Model& ridgeFieldModel();
const Model& descriptorModel();
const Model& cellsModel();
const Model& scoreModel();
const Model& calibrationModel();

} // namespace whorl
