whorl_library(fusion PUBLIC whorl_core PRIVATE whorl_matching)
