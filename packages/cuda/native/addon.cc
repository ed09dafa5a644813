// The addon: it allocates, copies, compiles, launches and waits. Every decision is made in TypeScript.
#define NAPI_VERSION 8
#define NAPI_CPP_EXCEPTIONS
#define NODE_ADDON_API_CPP_EXCEPTIONS_ALL
// A worker thread may be terminated while a job is under way, which must not abort the process.
#define NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS

#include "compiler.h"
#include "device.h"

static Napi::Object initialize(Napi::Env, Napi::Object exports) {
  // Raised along with the one in src/runtime/native.ts whenever the interface changes.
  exports.Set("revision", 3);
  upsweep::define(exports, "openDevice", upsweep::openDevice);
  upsweep::define(exports, "openCompiler", upsweep::openCompiler);
  return exports;
}

NODE_API_MODULE(upsweep_cuda, initialize)
