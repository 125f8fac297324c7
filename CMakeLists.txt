# For a project that takes bmpway in by add_subdirectory or FetchContent. It needs no package.
#
#   bmpway::bmpway    the core, bmpway.h
#   bmpway::answers   with it, the layer of answers.h: maps from pixels, requests, and pictures as pixels
#
# The Makefile builds the rest: the files layer, the command and the page.
cmake_minimum_required(VERSION 3.14)

file(STRINGS include/bmpway/bmpway.h version REGEX "define BMPWAY_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(bmpway VERSION ${version} LANGUAGES C)

if(MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "bmpway uses GNU C's vectors. Build it with GCC or Clang; on Windows, with MinGW-w64.")
endif()

include(CheckCCompilerFlag)
include(scripts/cmake/prefix_names.cmake)
find_package(Threads)

# Distances must be the same on every processor, so no product and sum may be reordered or fused into one rounding.
set(options -fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_C_FLAGS MATCHES "-O")
  list(APPEND options -O2)
endif()

# On Windows, GCC does not align the stack for the AVX registers that it keeps there.
if(MINGW)
  check_c_compiler_flag(-Wa,-muse-unaligned-vector-move BMPWAY_CAN_MOVE_UNALIGNED)
  if(BMPWAY_CAN_MOVE_UNALIGNED)
    list(APPEND options -Wa,-muse-unaligned-vector-move)
  endif()
endif()

function(bmpway_add_layer target alias)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} STATIC ${sources})
  add_library(bmpway::${alias} ALIAS ${target})
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden
                                             POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_include_directories(${target} BEFORE PRIVATE src)
  target_include_directories(${target} PUBLIC include)
  target_compile_options(${target} PRIVATE ${options} -include ${PROJECT_BINARY_DIR}/internal_names.h)
endfunction()

set(core_folders base grid wave route)
set(answer_folders map picture query draw)
bmpway_prefix_names(${PROJECT_BINARY_DIR}/internal_names.h ${core_folders} ${answer_folders})

bmpway_add_layer(bmpway bmpway ${core_folders})
target_link_libraries(bmpway PRIVATE ${CMAKE_THREAD_LIBS_INIT} $<$<BOOL:${UNIX}>:m>)

bmpway_add_layer(bmpway_answers answers ${answer_folders})
target_link_libraries(bmpway_answers PUBLIC bmpway)
set_target_properties(bmpway_answers PROPERTIES EXCLUDE_FROM_ALL ON)
