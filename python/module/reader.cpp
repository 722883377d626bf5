#include <condition_variable>
#include <mutex>
#include <thread>

#include "database/stored_runs.h"
#include "module/module.h"
#include "platform/system.h"

namespace ludex::python {
namespace {

using Reading = std::variant<v1::Record, Diagnostic>;

void read_input(const Source& input, const Options& options, bool is_file, const OnReading& put) {
  arena::StoredRuns runs;
  const Result<Source> records = runs.records_of(input, is_file ? options.file : "");
  if (!records) put(in_file(options.file, records.error()));
  if (!records || !*records) return;
  read_records(*records, options, is_file ? neighbours_of(options.file) : nullptr, put);
}

/// Records, and pairs of whether a remark is an error and the remark.
py::list to_list(std::vector<Reading> readings) {
  py::list all;
  for (Reading& reading : readings) {
    if (const auto* remark = std::get_if<Diagnostic>(&reading))
      all.append(py::make_tuple(remark->severity == Severity::error, error_object(*remark)));
    else
      all.append(std::get<v1::Record>(std::move(reading)));
  }
  return all;
}

py::list parse(std::string_view bytes, const Options& options) {
  return to_list(interruptible([&](const KeepGoing& keep_going) {
    std::vector<Reading> readings;
    read_input(memory_source(bytes), options, false, [&](const Reading& reading) {
      readings.push_back(reading);
      return keep_going();
    });
    return readings;
  }));
}

/// The referee hands out a file's records, and Python asks for them. So it reads on a thread of its
/// own, a little ahead. That thread never touches the interpreter.
class Reader {
 public:
  Reader(int descriptor, Options options)
      : file_(duplicate(descriptor)), options_(std::move(options)) {
    if (file_.get() < 0) throw Error(in_file(options_.file, system_failure("open").value()));
    start();
  }

  /// A forked process has the reader, but not its thread.
  [[nodiscard]] bool is_forked() const { return process_id() != owner_; }

  /// It is empty at the end.
  py::list take() {
    if (is_forked())
      refuse("this file was opened by another process; call read() again in this one");
    std::vector<Reading> taken;
    while (!wait_for(taken)) {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    }
    if (taken.empty() && failure_) std::rethrow_exception(failure_);
    return to_list(std::move(taken));
  }

 private:
  static constexpr std::size_t most_ahead = 256;

  void read(const std::stop_token& stop) {
    const auto from_file = [&](std::span<char> buffer) -> Result<std::size_t> {
      while (!stop.stop_requested()) {
        if (is_readable(file_.get(), signal_glance.count()))
          return descriptor_source(file_.get())(buffer);
      }
      return fail("stopped");
    };
    const auto put = [&](const Reading& reading) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, stop, [&] { return ready_.size() < most_ahead; });
      ready_.push_back(reading);
      changed_.notify_all();
      return !stop.stop_requested();
    };
    read_input(from_file, options_, true, put);
  }

  void start() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
      try {
        read(stop);
      } catch (...) {
        failure_ = std::current_exception();
      }
      const std::scoped_lock lock(mutex_);
      has_ended_ = true;
      changed_.notify_all();
    });
  }

  /// False if nothing has come within a glance.
  bool wait_for(std::vector<Reading>& taken) {
    const Unlocked unlocked;
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, signal_glance, [&] { return !ready_.empty() || has_ended_; }))
      return false;
    taken.swap(ready_);
    changed_.notify_all();
    return true;
  }

  int owner_ = process_id();
  Descriptor file_;
  Options options_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Reading> ready_;
  std::exception_ptr failure_;
  bool has_ended_ = false;
  std::jthread thread_;  // last, so that it is stopped and joined first
};

/// Ending a forked reader would wait for ever.
struct DeleteUnlessForked {
  void operator()(const Reader* reader) const {
    if (!reader->is_forked()) delete reader;
  }
};

}  // namespace

void bind_reader(py::module_& module) {
  py::class_<Options>(module, "Options")
      .def(py::init<std::string, std::string, std::string, std::map<std::string, std::string>>());
  py::class_<Reader, std::unique_ptr<Reader, DeleteUnlessForked>>(module, "Reader")
      .def(py::init<int, Options>())
      .def("take", &Reader::take);
  module.def("parse", parse);
}

}  // namespace ludex::python
