# A game's project, which takes bmpway from the folder BMPWAY_SOURCE, or else from where it is installed.
cmake_minimum_required(VERSION 3.14)
project(game LANGUAGES C)

if(BMPWAY_SOURCE)
  include(FetchContent)
  FetchContent_Declare(bmpway SOURCE_DIR ${BMPWAY_SOURCE})
  FetchContent_MakeAvailable(bmpway)
else()
  find_package(bmpway 0.1 REQUIRED)
endif()

add_executable(one_route ../../../samples/one_route.c)
target_link_libraries(one_route PRIVATE bmpway::bmpway)

add_executable(game game.c)
target_link_libraries(game PRIVATE bmpway::answers)
