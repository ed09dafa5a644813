// An open device as a JavaScript object; src/runtime/native.ts describes each method. Whatever can wait for the
// device runs on the thread pool, and the rest only queues.
#pragma once

#include <memory>

#include "context.h"
#include "values.h"

namespace upsweep {

using Call = const Napi::CallbackInfo&;
using Shared = std::shared_ptr<Context>;

constexpr size_t kMaxArgumentBytes = 4096;

inline char* rangeOf(Napi::Value view, size_t offset, size_t bytes) {
  Bytes whole = bytesOf(view);
  if (offset > whole.size || bytes > whole.size - offset) throw std::runtime_error("the host array is too short");
  return whole.data + offset;
}

inline void defineMemory(Napi::Object device, Shared context) {
  define(device, "alloc", [context](Call call) {
    return offThread(call.Env(), [context, bytes = integerOf(call[0])] {
      Address address = 0;
      context->run(&Driver::alloc, &address, bytes);
      return answer(context->own(Resource::memory, reinterpret_cast<Handle>(address)));
    });
  });
  define(device, "allocPinned", [context](Call call) {
    return offThread(call.Env(), [context, bytes = integerOf(call[0])] {
      void* address = nullptr;
      context->run(&Driver::allocPinned, &address, bytes, 0u);
      return answer(context->own(Resource::pinned, address));
    });
  });
  define(device, "release", [context](Call call) {
    return offThread(call.Env(), [context, handle = pointerOf(call[0])] {
      context->release(handle);
      return Answer();
    });
  });
  // Node-API has no call for this, but the engine collects at once when it is told of so much memory outside its heap.
  define(device, "collectGarbage", [](Call call) {
    constexpr int64_t kPressure = int64_t{1} << 42;
    Napi::MemoryManagement::AdjustExternalMemory(call.Env(), kPressure);
    Napi::MemoryManagement::AdjustExternalMemory(call.Env(), -kPressure);
  });
  define(device, "close", [context](Call call) {
    return offThread(call.Env(), [context] {
      context->close();
      return Answer();
    });
  });
}

inline void defineCopies(Napi::Object device, Shared context) {
  define(device, "stage", [context](Call call) {
    size_t bytes = integerOf(call[3]);
    const char* from = rangeOf(call[1], integerOf(call[2]), bytes);
    context->enter();
    context->copier.copy(static_cast<char*>(pointerOf(call[0])), from, bytes, unsignedOf(call[4]));
  });
  define(device, "gather", [context](Call call) {
    auto pieces = call[1].As<Napi::Array>();
    auto spanAt = [&](size_t index) {
      // By `napi_typedarray_type`. These are thousands of pieces, so each gets as few calls as will do.
      static constexpr size_t kItemBytes[] = {1, 1, 1, 2, 2, 4, 4, 4, 8, 8, 8, 2};
      napi_value piece = nullptr;
      napi_typedarray_type type = napi_uint8_array;
      size_t length = 0;
      void* data = nullptr;
      napi_get_element(call.Env(), pieces, static_cast<uint32_t>(index), &piece);
      napi_get_typedarray_info(call.Env(), piece, &type, &length, &data, nullptr, nullptr);
      return Copier::Span{static_cast<char*>(data), size_t(type) < std::size(kItemBytes) ? length * kItemBytes[type] : 0};
    };
    context->enter();
    char* to = static_cast<char*>(pointerOf(call[0]));
    if (!context->copier.gather(to, integerOf(call[2]), pieces.Length(), spanAt, unsignedOf(call[3]))) {
      throw std::runtime_error("the host arrays have another length");
    }
  });
  define(device, "unstage", [context](Call call) {
    size_t bytes = integerOf(call[3]);
    char* to = rangeOf(call[1], integerOf(call[2]), bytes);
    context->enter();
    context->copier.copy(to, static_cast<char*>(pointerOf(call[0])), bytes, unsignedOf(call[4]));
  });
  define(device, "upload", [context](Call call) {
    context->run(&Driver::upload, integerOf(call[1]), pointerOf(call[2]), integerOf(call[3]), pointerOf(call[0]));
  });
  define(device, "download", [context](Call call) {
    context->run(&Driver::download, pointerOf(call[1]), integerOf(call[2]), integerOf(call[3]), pointerOf(call[0]));
  });
  define(device, "copy", [context](Call call) {
    context->run(&Driver::copy, integerOf(call[1]), integerOf(call[2]), integerOf(call[3]), pointerOf(call[0]));
  });
  define(device, "fill", [context](Call call) {
    auto value = static_cast<unsigned char>(unsignedOf(call[3]));
    context->run(&Driver::fill, integerOf(call[1]), value, integerOf(call[2]), pointerOf(call[0]));
  });
  define(device, "uploadPageable", [context](Call call) {
    Bytes host = bytesOf(call[1]);
    context->run(&Driver::uploadPageable, integerOf(call[0]), host.data, host.size);
    // The copy returns once its last piece is staged, which is before that piece arrives.
    context->run(&Driver::streamSynchronize, nullptr);
  });
}

inline void defineOrdering(Napi::Object device, Shared context) {
  define(device, "createStream", [context](Call call) {
    Handle stream = nullptr;
    context->run(&Driver::streamCreate, &stream, kStreamNonBlocking);
    return toJs(call.Env(), context->own(Resource::stream, stream));
  });
  define(device, "createEvent", [context](Call call) {
    Handle event = nullptr;
    context->run(&Driver::eventCreate, &event, call[0].ToBoolean() ? 0u : kEventDisableTiming);
    return toJs(call.Env(), context->own(Resource::event, event));
  });
  define(device, "record",
         [context](Call call) { context->run(&Driver::eventRecord, pointerOf(call[1]), pointerOf(call[0])); });
  define(device, "follow",
         [context](Call call) { context->run(&Driver::streamWaitEvent, pointerOf(call[0]), pointerOf(call[1]), 0u); });
  define(device, "poll", [context](Call call) {
    Handle event = pointerOf(call[0]);
    auto until = std::chrono::steady_clock::now() + std::chrono::microseconds(unsignedOf(call[1]));
    context->enter();
    int status;
    do {
      status = context->cuda.eventQuery.call(event);
    } while (status == kNotReady && std::chrono::steady_clock::now() < until);
    if (status != kNotReady) context->cuda.check(status, "queued work");
    return Napi::Boolean::New(call.Env(), status == 0);
  });
  define(device, "elapsed", [context](Call call) {
    float milliseconds = 0;
    context->run(&Driver::eventElapsed, &milliseconds, pointerOf(call[0]), pointerOf(call[1]));
    return toJs(call.Env(), milliseconds);
  });
}

// `shape` holds grid, block and cluster (three words each), the dynamic shared bytes, and whether it is cooperative.
inline void launch(const Context& context, Call call) {
  auto* shape = reinterpret_cast<const unsigned*>(rangeOf(call[2], 0, 11 * sizeof(unsigned)));
  LaunchAttribute attributes[2];
  unsigned count = 0;
  if (shape[6]) attributes[count++] = {kLaunchCluster, {shape[6], shape[7], shape[8]}};
  if (shape[10]) attributes[count++] = {kLaunchCooperative, {1}};
  LaunchConfig config{{shape[0], shape[1], shape[2]},
                      {shape[3], shape[4], shape[5]},
                      shape[9],
                      pointerOf(call[0]),
                      count ? attributes : nullptr,
                      count};

  // The driver reads as many bytes as the kernel declares, so it is given a buffer that no kernel can outgrow.
  Bytes packed = bytesOf(call[3]);
  if (packed.size > kMaxArgumentBytes) throw std::runtime_error("a kernel's arguments exceed 4096 bytes");
  alignas(16) char arguments[kMaxArgumentBytes] = {};
  std::copy_n(packed.data, packed.size, arguments);

  void* whole = arguments;
  std::vector<void*> several;
  if (call[4].IsTypedArray()) {
    auto offsets = call[4].As<Napi::Uint32Array>();
    for (size_t index = 0; index < offsets.ElementLength(); index++) several.push_back(arguments + offsets[index]);
  }
  context.run(&Driver::launch, &config, pointerOf(call[1]), several.empty() ? &whole : several.data(), nullptr);
}

inline void defineKernels(Napi::Object device, Shared context) {
  define(device, "loadModule", [context](Call call) {
    Bytes bytes = bytesOf(call[0]);
    return offThread(call.Env(), [context, image = std::string(bytes.data, bytes.size)] {
      Handle module = nullptr;
      context->run(&Driver::moduleLoad, &module, image.c_str());
      return answer(context->own(Resource::module, module));
    });
  });
  // Off the event loop, because the driver loads a function's code only now.
  define(device, "loadFunction", [context](Call call) {
    return offThread(call.Env(), [context, module = pointerOf(call[0]), symbol = stringOf(call[1])] {
      Handle function = nullptr;
      context->run(&Driver::moduleFunction, &function, module, symbol.c_str());
      return answer(function);
    });
  });
  define(device, "functionAttribute", [context](Call call) {
    int value = 0;
    context->run(&Driver::functionAttribute, &value, unsignedOf(call[1]), pointerOf(call[0]));
    return toJs(call.Env(), value);
  });
  define(device, "setFunctionAttribute", [context](Call call) {
    context->run(&Driver::functionSetAttribute, pointerOf(call[0]), unsignedOf(call[1]), unsignedOf(call[2]));
  });
  define(device, "occupancy", [context](Call call) {
    int blocks = 0;
    context->run(&Driver::occupancy, &blocks, pointerOf(call[0]), unsignedOf(call[1]), integerOf(call[2]));
    return toJs(call.Env(), blocks);
  });
  define(device, "launch", [context](Call call) { launch(*context, call); });
}

inline Napi::Value openDevice(Call call) {
  return offThread(call.Env(), [path = stringOf(call[0]), ordinal = unsignedOf(call[1])]() -> Answer {
    auto context = std::make_shared<Context>(path, static_cast<int>(ordinal));
    char name[256] = {};
    size_t memoryBytes = 0;
    int version = 0;
    context->run(&Driver::deviceName, name, 255, context->device);
    context->run(&Driver::deviceMemory, &memoryBytes, context->device);
    context->run(&Driver::version, &version);

    return [context, name = std::string(name), memoryBytes, version](Napi::Env env) {
      auto device = Napi::Object::New(env);
      device.Set("name", name);
      device.Set("memoryBytes", static_cast<double>(memoryBytes));
      device.Set("driverVersion", version);
      define(device, "attribute", [context](Call call) {
        int value = 0;
        context->run(&Driver::deviceAttribute, &value, unsignedOf(call[0]), context->device);
        return toJs(call.Env(), value);
      });
      defineMemory(device, context);
      defineCopies(device, context);
      defineOrdering(device, context);
      defineKernels(device, context);
      return device;
    };
  });
}

}  // namespace upsweep
