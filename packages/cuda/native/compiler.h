// NVRTC as a JavaScript object. It needs no driver and no card.
#pragma once

#include <signal.h>

#include <memory>
#include <mutex>
#include <set>

#include "library.h"
#include "values.h"

namespace upsweep {

struct Nvrtc {
  using Program = void*;

  explicit Nvrtc(const std::string& path) : library(path) {}

  template <typename... Parameters, typename... Arguments>
  void run(const Entry<Parameters...>& entry, Arguments... arguments) const {
    if (int status = entry.call(arguments...)) throw std::runtime_error(describe(status) + " in " + entry.name);
  }

  std::string describe(int status) const {
    return reinterpret_cast<const char* (*)(int)>(library.find("nvrtcGetErrorString"))(status);
  }

  std::string fetch(Program program, const Entry<Program, size_t*>& size, const Entry<Program, char*>& get) const {
    size_t bytes = 0;
    run(size, program, &bytes);
    std::string text(bytes, '\0');
    if (bytes) run(get, program, text.data());
    return text;
  }

  Library library;
  Entry<int*, int*> version{library, "nvrtcVersion"};
  Entry<int*> architectureCount{library, "nvrtcGetNumSupportedArchs"};
  Entry<int*> architectures{library, "nvrtcGetSupportedArchs"};
  Entry<Program*, const char*, const char*, int, const char* const*, const char* const*> create{library,
                                                                                                "nvrtcCreateProgram"};
  Entry<Program*> destroy{library, "nvrtcDestroyProgram"};
  Entry<Program, const char*> addName{library, "nvrtcAddNameExpression"};
  Entry<Program, const char*, const char**> loweredName{library, "nvrtcGetLoweredName"};
  Entry<Program, int, const char* const*> compile{library, "nvrtcCompileProgram"};
  Entry<Program, size_t*> logSize{library, "nvrtcGetProgramLogSize"};
  Entry<Program, char*> log{library, "nvrtcGetProgramLog"};
  Entry<Program, size_t*> cubinSize{library, "nvrtcGetCUBINSize"};
  Entry<Program, char*> cubin{library, "nvrtcGetCUBIN"};
  Entry<Program, size_t*> ptxSize{library, "nvrtcGetPTXSize"};
  Entry<Program, char*> ptx{library, "nvrtcGetPTX"};
};

// NVRTC's first compile borrows the handlers of SIGINT and SIGTERM, and puts them back without their flags. Node's
// handler then raises its signal to itself for ever. So an empty program goes first, and the flags are mended after it.
inline void keepSignals(const Nvrtc& nvrtc) {
#ifndef _WIN32
  static std::mutex mutex;
  static std::set<void*> started;
  std::lock_guard<std::mutex> lock(mutex);
  if (!started.insert(reinterpret_cast<void*>(nvrtc.compile.call)).second) return;

  const int signals[] = {SIGINT, SIGTERM};
  struct sigaction before[2], after;
  for (int i = 0; i < 2; i++) sigaction(signals[i], nullptr, &before[i]);
  Nvrtc::Program program = nullptr;
  nvrtc.run(nvrtc.create, &program, "", "empty.cu", 0, nullptr, nullptr);
  nvrtc.compile.call(program, 0, nullptr);
  nvrtc.destroy.call(&program);
  for (int i = 0; i < 2; i++) {
    // A handler that the program has set meanwhile stays.
    sigaction(signals[i], nullptr, &after);
    if (after.sa_handler == before[i].sa_handler) sigaction(signals[i], &before[i], nullptr);
  }
#endif
}

inline Answer compile(const Nvrtc& nvrtc, const std::string& source, const std::vector<std::string>& names,
                      const std::vector<std::string>& flags) {
  keepSignals(nvrtc);
  Nvrtc::Program program = nullptr;
  nvrtc.run(nvrtc.create, &program, source.c_str(), "kernel.cu", 0, nullptr, nullptr);
  std::unique_ptr<Nvrtc::Program, int (*)(Nvrtc::Program*)> destroyer(&program, nvrtc.destroy.call);
  for (const std::string& name : names) nvrtc.run(nvrtc.addName, program, name.c_str());

  std::vector<const char*> options;
  for (const std::string& flag : flags) options.push_back(flag.c_str());
  int status = nvrtc.compile.call(program, static_cast<int>(options.size()), options.data());
  std::string log = nvrtc.fetch(program, nvrtc.logSize, nvrtc.log).c_str();
  if (status != 0) throw std::runtime_error(nvrtc.describe(status) + "\n" + log);

  // A virtual architecture gives no machine code, only PTX for the driver to finish.
  std::string image = nvrtc.fetch(program, nvrtc.cubinSize, nvrtc.cubin);
  if (image.empty()) image = nvrtc.fetch(program, nvrtc.ptxSize, nvrtc.ptx);
  std::vector<std::string> symbols;
  for (const std::string& name : names) {
    const char* symbol = nullptr;
    nvrtc.run(nvrtc.loweredName, program, name.c_str(), &symbol);
    symbols.push_back(symbol);
  }

  return [image, symbols, log](Napi::Env env) {
    auto result = Napi::Object::New(env);
    result.Set("image", Napi::Buffer<char>::Copy(env, image.data(), image.size()));
    result.Set("symbols", arrayOf(env, symbols));
    result.Set("log", log);
    return result;
  };
}

inline Napi::Value openCompiler(const Napi::CallbackInfo& call) {
  return offThread(call.Env(), [path = stringOf(call[0]), companions = stringsOf(call[1])]() -> Answer {
    auto nvrtc = std::make_shared<Nvrtc>(path);
    // NVRTC asks for its builtins by bare name, which finds them off the search path only if they are loaded.
    for (const std::string& companion : companions) Library{companion};
    int major = 0, minor = 0, count = 0;
    nvrtc->run(nvrtc->version, &major, &minor);
    nvrtc->run(nvrtc->architectureCount, &count);
    std::vector<int> architectures(count);
    nvrtc->run(nvrtc->architectures, architectures.data());

    return [=](Napi::Env env) {
      auto compiler = Napi::Object::New(env);
      compiler.Set("version", major * 1000 + minor * 10);
      compiler.Set("architectures", arrayOf(env, architectures));
      define(compiler, "compile", [nvrtc](const Napi::CallbackInfo& call) {
        return offThread(call.Env(), [nvrtc, source = stringOf(call[0]), names = stringsOf(call[1]),
                                      flags = stringsOf(call[2])] { return compile(*nvrtc, source, names, flags); });
      });
      return compiler;
    };
  });
}

}  // namespace upsweep
