# The game as WebAssembly, with the JavaScript that loads it. web/tools/pack.ts makes a page of them.

starsweep_program(starsweep src/app/browser/entry.cpp)
target_link_libraries(starsweep PRIVATE starsweep::app)
add_dependencies(starsweep starsweep_assets)

# Emscripten's own SSE2 is quicker than SIMDe's, which falls back on loops.
target_compile_options(starsweep_core PRIVATE -msse2)

# A call costs more in WebAssembly, and inlining the simulation's across files saves a third of its
# time. With -flto at the link too, Emscripten would spend minutes building its own libraries so.
foreach(module core engine game)
    target_compile_options(starsweep_${module} PRIVATE -flto)
endforeach()

set(calls start frame away expose pointer_freed mouse_button drop warn in_action verify)
list(TRANSFORM calls PREPEND _starsweep_)
list(JOIN calls "," calls)

set(imports "${PROJECT_SOURCE_DIR}/web/src/imports.js")
set_target_properties(starsweep PROPERTIES SUFFIX .mjs LINK_DEPENDS "${imports}")
target_link_options(starsweep PRIVATE --no-entry -Wno-version-check "--js-library=${imports}"
    -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=64MB -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=${calls},_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=FS,ccall,createContext
    # SDL's own JavaScript uses these, and does not say so.
    [[-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall,$stringToUTF8]])
