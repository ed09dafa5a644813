// Shared libraries opened at run time, so that the addon builds and loads with no CUDA installed.
#pragma once

#include <stdexcept>
#include <string>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace upsweep {

// Never closed: the driver keeps threads of its own, and other contexts may be using it.
class Library {
 public:
  explicit Library(const std::string& path) {
#ifdef _WIN32
    std::wstring wide(MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, nullptr, 0), L'\0');
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    handle_ = LoadLibraryW(wide.c_str());
    if (!handle_) {
      const DWORD code = GetLastError();
      const char* meaning = code == ERROR_MOD_NOT_FOUND ? "it, or a library that it needs, was not found; " : "";
      throw std::runtime_error(path + ": " + meaning + "Windows error " + std::to_string(code));
    }
#else
    handle_ = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle_) throw std::runtime_error(dlerror());
#endif
  }

  void* find(const char* name) const {
#ifdef _WIN32
    void* symbol = reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
#else
    void* symbol = dlsym(handle_, name);
#endif
    if (!symbol) throw std::runtime_error(std::string("the library lacks ") + name);
    return symbol;
  }

 private:
  void* handle_;
};

// One entry point of a library. Every one that we use returns a status, with 0 for success.
template <typename... Parameters>
struct Entry {
  Entry(const Library& library, const char* name)
      : name(name), call(reinterpret_cast<int (*)(Parameters...)>(library.find(name))) {}

  const char* const name;
  int (*const call)(Parameters...);
};

}  // namespace upsweep
