whorl_library(workflows
    PUBLIC whorl_cards whorl_storage whorl_documents whorl_formats whorl_extraction whorl_indexing whorl_morphology whorl_synthesis
        whorl_evaluation whorl_plots
        whorl_examination whorl_iris whorl_fusion
    PRIVATE whorl_processor TBB::tbb OpenCV::imgproc)
# oneTBB has a function called emit.
target_compile_definitions(whorl_workflows PRIVATE QT_NO_EMIT WHORL_VERSION="${PROJECT_VERSION}")

file(GLOB layouts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/layouts/*.json)
qt_add_resources(whorl_workflows layouts PREFIX /layouts BASE ${PROJECT_SOURCE_DIR}/resources/layouts FILES ${layouts})
