# No fused multiply-adds behind our back: a score must be the same on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
# __FILE__ without the checkout's own path, so that the compiler cache serves every clone.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_link_options(LINKER:--as-needed)

# Every source under the calling folder. Highway compiles a *_kernel.cpp once for each instruction set by
# including it again, so those stay out of the unity build.
function(whorl_folder_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    set(kernels ${sources})
    list(FILTER kernels INCLUDE REGEX "_kernel\\.cpp$")
    set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# The calling folder as the library whorl_<name>. HOT code is optimised in every build type.
function(whorl_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "PUBLIC;PRIVATE")
    whorl_folder_sources(sources)
    add_library(whorl_${name} STATIC ${sources})
    target_include_directories(whorl_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(whorl_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_HOT)
        target_compile_options(whorl_${name} PRIVATE -O3)
    endif()
endfunction()

# The calling folder as one test program. Each <x>_test.cpp in it is the CTest test <name>.<x>.
function(whorl_tests name)
    whorl_folder_sources(sources)
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE whorl_test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test$" "" subject ${stem})
        add_test(NAME ${name}.${subject} COMMAND test_${name} ${stem})
        set_tests_properties(${name}.${subject} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
    endforeach()
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
function(whorl_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
