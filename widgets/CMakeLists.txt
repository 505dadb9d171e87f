find_package(Qt6 REQUIRED COMPONENTS Svg)
whorl_library(widgets PUBLIC whorl_core whorl_evaluation whorl_plots Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(whorl_widgets PROPERTIES AUTOMOC ON)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(whorl_widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})

# Halving an image touches every pixel.
set_source_files_properties(canvas/image_pyramid.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)
