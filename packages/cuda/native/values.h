// Between JavaScript values and C++ ones, and between the event loop and the thread pool.
#pragma once

#include <napi.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace upsweep {

// Addresses and handles travel as numbers: both stay far below 2^53.
inline uint64_t integerOf(Napi::Value value) { return static_cast<uint64_t>(value.As<Napi::Number>().Int64Value()); }
inline unsigned unsignedOf(Napi::Value value) { return value.As<Napi::Number>().Uint32Value(); }
inline void* pointerOf(Napi::Value value) { return reinterpret_cast<void*>(integerOf(value)); }
inline std::string stringOf(Napi::Value value) { return value.As<Napi::String>().Utf8Value(); }

inline Napi::Value toJs(Napi::Env env, double number) { return Napi::Number::New(env, number); }
inline Napi::Value toJs(Napi::Env env, void* pointer) {
  return toJs(env, static_cast<double>(reinterpret_cast<uintptr_t>(pointer)));
}

inline std::vector<std::string> stringsOf(Napi::Value value) {
  auto array = value.As<Napi::Array>();
  std::vector<std::string> strings;
  for (uint32_t index = 0; index < array.Length(); index++) strings.push_back(stringOf(array.Get(index)));
  return strings;
}

template <typename Item>
Napi::Array arrayOf(Napi::Env env, const std::vector<Item>& items) {
  auto array = Napi::Array::New(env, items.size());
  for (uint32_t index = 0; index < items.size(); index++) array.Set(index, items[index]);
  return array;
}

// Valid only until JavaScript runs again, which may detach or shrink the buffer.
struct Bytes {
  char* data;
  size_t size;
};

inline Bytes bytesOf(Napi::Value view) {
  void* data = nullptr;
  if (view.IsDataView()) {
    size_t size = 0;
    napi_get_dataview_info(view.Env(), view, &size, &data, nullptr, nullptr);
    return {static_cast<char*>(data), size};
  }
  size_t size = view.As<Napi::TypedArray>().ByteLength();
  napi_get_typedarray_info(view.Env(), view, nullptr, nullptr, &data, nullptr, nullptr);
  return {static_cast<char*>(data), size};
}

// Makes the result of a job, back on the event loop.
using Answer = std::function<Napi::Value(Napi::Env)>;

template <typename Value>
Answer answer(Value value) {
  return [value](Napi::Env env) { return toJs(env, value); };
}

// Runs `job` on the thread pool. An empty answer resolves to undefined, and an exception rejects.
inline Napi::Value offThread(Napi::Env env, std::function<Answer()> job) {
  struct Worker : Napi::AsyncWorker {
    Worker(Napi::Env env, std::function<Answer()> job) : AsyncWorker(env), job(std::move(job)), deferred(env) {}
    void Execute() override { result = job(); }
    void OnOK() override { deferred.Resolve(result ? result(Env()) : Env().Undefined()); }
    void OnError(const Napi::Error& error) override { deferred.Reject(error.Value()); }

    std::function<Answer()> job;
    Answer result;
    Napi::Promise::Deferred deferred;
  };
  auto* worker = new Worker(env, std::move(job));
  worker->Queue();
  return worker->deferred.Promise();
}

// Adds a function to `object`. Its closure holds whatever state it needs, so no method can outlive that state.
template <typename Callable>
void define(Napi::Object object, const char* name, Callable callable) {
  object.Set(name, Napi::Function::New(object.Env(), callable, name));
}

}  // namespace upsweep
