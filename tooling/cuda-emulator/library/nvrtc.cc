// NVRTC's entry points, on top of compile.sh: a "cubin" here is a shared library for the host.
#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "emulator.h"

namespace emulator {
namespace {

constexpr int kNameNotValid = 10;
constexpr int kCompilationFailed = 6;

struct Program {
  std::string source, image, log;
  std::map<std::string, std::string> symbols;
};

std::string contentsOf(const std::string& path) {
  std::ostringstream contents;
  contents << std::ifstream(path, std::ios::binary).rdbuf();
  return contents.str();
}

std::string scriptPath() {
  Dl_info self;
  dladdr(reinterpret_cast<void*>(&contentsOf), &self);
  return std::filesystem::path(self.dli_fname).replace_filename("compile.sh");
}

bool run(std::vector<std::string> command, const std::string& logPath) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, logPath.c_str(), O_WRONLY | O_CREAT, 0600);
  pid_t child;
  int status = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) return false;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status == 0;
}

int give(const std::string& text, char* into) {
  std::memcpy(into, text.data(), text.size());
  return 0;
}

}  // namespace

API const char* nvrtcGetErrorString(int) { return "NVRTC_ERROR_COMPILATION"; }
API int nvrtcVersion(int* major, int* minor) { return *major = 13, *minor = 0; }
API int nvrtcGetNumSupportedArchs(int* count) { return *count = 1, 0; }
API int nvrtcGetSupportedArchs(int* architectures) { return *architectures = 90, 0; }

API int nvrtcCreateProgram(Program** program, const char* source, const char*, int, const char**, const char**) {
  return *program = new Program{source}, 0;
}

API int nvrtcDestroyProgram(Program** program) { return delete *program, 0; }

API int nvrtcAddNameExpression(Program* program, const char* name) {
  program->symbols.emplace(name, "emulatorKernel" + std::to_string(program->symbols.size()));
  return 0;
}

API int nvrtcGetLoweredName(Program* program, const char* name, const char** symbol) {
  return program->symbols.count(name) ? (*symbol = program->symbols[name].c_str(), 0) : kNameNotValid;
}

API int nvrtcCompileProgram(Program* program, int count, const char** options) {
  std::string folder = std::filesystem::temp_directory_path() / "upsweep-compile-XXXXXX";
  if (!mkdtemp(folder.data())) return kCompilationFailed;
  std::ofstream source(folder + "/source.cu");
  source << program->source << "\n";
  for (const auto& [name, symbol] : program->symbols) {
    source << "extern \"C\" EMULATOR_EXPORT constexpr emulator::Kernel " << symbol << " = emulator::Entry<&" << name
           << " >::describe(R\"name(" << name << ")name\");\n";
  }
  source.close();

  std::vector<std::string> command = {"/bin/sh", scriptPath(), folder};
  for (int index = 0; index < count; index++) {
    if (!std::strncmp(options[index], "-D", 2)) command.push_back(options[index]);
  }
  bool compiled = run(command, folder + "/log");
  std::string library = contentsOf(folder + "/module.so");
  ImageHeader header;
  header.bytes = library.size();
  program->image = std::string(reinterpret_cast<char*>(&header), sizeof header) + library;
  program->log = contentsOf(folder + "/log");
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  return compiled ? 0 : kCompilationFailed;
}

API int nvrtcGetProgramLogSize(Program* program, size_t* size) { return *size = program->log.size(), 0; }
API int nvrtcGetProgramLog(Program* program, char* into) { return give(program->log, into); }
API int nvrtcGetCUBINSize(Program* program, size_t* size) { return *size = program->image.size(), 0; }
API int nvrtcGetCUBIN(Program* program, char* into) { return give(program->image, into); }
API int nvrtcGetPTXSize(Program*, size_t* size) { return *size = 0; }
API int nvrtcGetPTX(Program*, char*) { return 0; }

}  // namespace emulator
