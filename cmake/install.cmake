include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ludex)

install(TARGETS ludex EXPORT ludex-targets)
install(DIRECTORY include/ludex TYPE INCLUDE)
install(EXPORT ludex-targets NAMESPACE ludex:: DESTINATION ${package_dir})
write_basic_package_version_file(ludex-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/ludex-config.cmake cmake/FindLibcsv.cmake cmake/FindUtf8proc.cmake
              ${PROJECT_BINARY_DIR}/ludex-config-version.cmake DESTINATION ${package_dir})

if(LUDEX_PROGRAM)
  install(TARGETS ludex_program)
  if(LUDEX_SERVER)
    install(TARGETS ludex-serve)
  endif()
  install(FILES README.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Ludex maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcsv-dev, libfmt-dev, libutf8proc-dev")  # to link the library
  include(CPack)
endif()
