pkg_check_modules(ImageCodecs REQUIRED IMPORTED_TARGET GLOBAL
    libpng libtiff-4 libjpeg libopenjp2 libexif libqpdf libavif zlib)
# LibRaw's pkg-config file would bring in OpenMP.
find_library(LibRaw_LIBRARY raw_r REQUIRED)

whorl_library(formats
    PUBLIC whorl_compression whorl_core Qt6::Core
    PRIVATE OpenCV::imgproc TBB::tbb PkgConfig::Highway PkgConfig::ImageCodecs ${LibRaw_LIBRARY} csv)

whorl_links_models(sparse/shipped_dictionaries.cpp whorldict)

# One unity file a subfolder. Those that touch every pixel are optimised in every build type.
set_target_properties(whorl_formats PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources whorl_formats SOURCES)
foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
list(FILTER sources INCLUDE REGEX "_kernel\\.cpp$")
foreach(folder image codecs huffman wsq)
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/whorl_formats.dir/Unity/unity_${folder}_cxx.cxx)
endforeach()
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${WHORL_HOT_OPTIMISATION})
