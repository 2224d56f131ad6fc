# Builds `lesson`, the program behind scripts/learn: the course's checks and its scenes.

# These are the game's own tests, as they stand.
set(taught
    collision/box_tests collision/broad_phase collision/messages core/event_emitter core/numbers
    engine/world files/scores game/catch game/classic_default game/classic_rules game/explosions
    game/formation game/objects game/power_ups game/runner view/sound_cues)
list(TRANSFORM taught REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/tests/\\1_test.cpp")
add_library(taught_tests OBJECT ${taught})

# These are for what a student adds to the game.
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
add_library(lesson_checks OBJECT ${checks})

foreach(target taught_tests lesson_checks)
    starsweep_test_options(${target})
    target_link_libraries(${target} PRIVATE test_support)
endforeach()

file(GLOB program CONFIGURE_DEPENDS program/*.cpp)
starsweep_program(lesson ${program})
target_include_directories(lesson PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(lesson PRIVATE STARSWEEP_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(lesson PRIVATE taught_tests lesson_checks test_support starsweep::app)
add_dependencies(lesson starsweep_assets)

# The example and the recipes, so that the linter sees them. A workspace has none.
file(GLOB_RECURSE samples CONFIGURE_DEPENDS recipes/*.cpp [0-9]*/*.cpp ../examples/*.cpp)
if(samples)
    add_library(samples OBJECT EXCLUDE_FROM_ALL ${samples})
    set_target_properties(samples PROPERTIES UNITY_BUILD OFF)
    starsweep_compile_options(samples)
    target_include_directories(samples PRIVATE recipes/include)
    target_link_libraries(samples PRIVATE starsweep::app)
endif()
