// Python with the sanitizers' runtime linked in, so that it can load a sanitized module. Preloading
// the runtime instead would pass it on to every program that a test starts.
#include <Python.h>

// Python does not free all its memory at exit.
extern "C" const char* __asan_default_options() {  // NOLINT(readability-identifier-naming)
  return "detect_leaks=0";
}

int main(int argc, char** argv) { return Py_BytesMain(argc, argv); }
