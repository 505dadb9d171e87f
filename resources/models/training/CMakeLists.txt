add_library(whorl_training_bridge MODULE bridge.cpp)
target_link_libraries(whorl_training_bridge PRIVATE whorl_extraction whorl_matching)
add_library(whorl_codec_bridge MODULE codec_bridge.cpp)
target_link_libraries(whorl_codec_bridge PRIVATE whorl_compression)

foreach(bridge whorl_training_bridge whorl_codec_bridge)
    target_compile_options(${bridge} PRIVATE -O2)
    set_target_properties(${bridge} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/training)
endforeach()
