whorl_library(compression PUBLIC whorl_core)
