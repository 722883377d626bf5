pybind11_add_module(ludex_python NO_EXTRAS)
ludex_sources(ludex_python module)
target_include_directories(ludex_python PRIVATE .)
target_link_libraries(ludex_python PRIVATE ludex_database ludex_stats)
target_link_options(ludex_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(ludex_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ludex)
install(TARGETS ludex_python DESTINATION ludex COMPONENT python EXCLUDE_FROM_ALL)

# With these beside the module, this folder of the build serves as PYTHONPATH.
file(GLOB package_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ludex/*.py*)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/ludex)
foreach(name ${package_files})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
endforeach()
