option(WHORL_WITH_SURF "Build the SURF iris method, which is patented in the US until 2029" ON)

find_path(nanoflann_INCLUDE_DIR nanoflann.hpp REQUIRED)
whorl_library(iris HOT PUBLIC whorl_core PRIVATE OpenCV::features2d PkgConfig::Highway)
target_include_directories(whorl_iris SYSTEM PRIVATE ${nanoflann_INCLUDE_DIR})
set_source_files_properties(texture/surf.cpp colour_index.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WHORL_WITH_SURF)
    # The static library, of which next to nothing is taken: the shared one loads BLAS and X11 at each start.
    find_library(dlib_LIBRARY ${CMAKE_STATIC_LIBRARY_PREFIX}dlib${CMAKE_STATIC_LIBRARY_SUFFIX} REQUIRED)
    target_link_libraries(whorl_iris PRIVATE ${dlib_LIBRARY})
    set_source_files_properties(texture/surf.cpp PROPERTIES COMPILE_DEFINITIONS WHORL_WITH_SURF)
endif()
