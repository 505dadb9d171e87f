whorl_library(core HOT)
