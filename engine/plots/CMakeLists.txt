find_package(Qt6 REQUIRED COMPONENTS Svg)
whorl_library(plots PUBLIC whorl_core Qt6::Gui PRIVATE Qt6::Svg)
