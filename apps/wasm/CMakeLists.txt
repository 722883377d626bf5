# ludex.js and ludex.wasm, which the site and the npm package share.
add_executable(ludex_module service.cpp)
set_target_properties(ludex_module PROPERTIES OUTPUT_NAME ludex)
target_link_libraries(ludex_module PRIVATE ludex_service embind)
target_link_options(ludex_module PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0)
