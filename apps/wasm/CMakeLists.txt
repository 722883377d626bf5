# ludex.js and ludex.wasm, which the site and the npm package share.
add_executable(ludex_module library.cpp service.cpp)
set_target_properties(ludex_module PROPERTIES OUTPUT_NAME ludex)
target_link_libraries(ludex_module PRIVATE ludex_service embind)
target_link_options(ludex_module PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0)
shrink_wasm(ludex_module)

# command.js and command.wasm: the program itself, for Node.js and its real files.
set(cli bots cards/cards command_line console contest/validate flags inputs judge main
        record_output study/archives study/diagram study/explore study/report study/solve)
list(TRANSFORM cli REPLACE .+ ../cli/\\0.cpp)
add_executable(ludex_command command.cpp ${cli})
set_target_properties(ludex_command PROPERTIES
  OUTPUT_NAME command UNITY_BUILD ${LUDEX_UNITS} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(ludex_command PRIVATE ..)
target_link_libraries(ludex_command PRIVATE ludex_database CLI11::CLI11 embind)
target_link_options(ludex_command PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=node -sINCOMING_MODULE_JS_API=preRun -sNODERAWFS
  -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS)
shrink_wasm(ludex_command)
