#pragma once

#include "engine/workflows/time_text.h"
