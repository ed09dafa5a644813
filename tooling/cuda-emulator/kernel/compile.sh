# Compiles FOLDER/source.cu to FOLDER/module.so: sh compile.sh FOLDER [-DNAME=VALUE]...
set -e
# Node closes its standard streams in children, and a pipe that took their numbers would hang the compiler.
exec </dev/null >&2
here=$(dirname "$0")
cd "$1"
shift

# Dynamic shared memory becomes a pointer to the emulator's one buffer. Each line keeps its number.
align='(__align__|alignas)\([^;]*\) +'
sed -E -e "s/extern +($align)?__shared__ +($align)?([^;]*[ *])(\w+) *\[ *\] *;/static \5* const \6 = (\5*)emulator::dynamicShared;/" \
  -e 's/__shared__ +(alignas\([^;]*\)) /\1 __shared__ /' source.cu >kernel.cu

# Kernels run for less time than they take to compile. Inlining pays for itself, and these passes do not.
skipped=$(printf -- '-fno-%s ' tree-dominator-opts tree-pta thread-jumps tree-loop-optimize tree-dse tree-ch tree-sink \
  tree-slsr tree-reassoc tree-bit-ccp ipa-modref dse dce forward-propagate move-loop-invariants cprop-registers \
  if-conversion if-conversion2 reorder-blocks shrink-wrap)

# The sanitizers only insert calls, before each access, to checks that the emulator defines.
g++ -x c++ -std=c++17 -O1 $skipped -fira-region=one -pipe -w -shared -fPIC -nostdlib -fvisibility=hidden -fno-gnu-unique \
  -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-asynchronous-unwind-tables -fno-omit-frame-pointer \
  -fno-strict-aliasing -fwrapv -ffp-contract=off -fno-math-errno -fmax-errors=5 \
  -fsanitize=kernel-address,alignment,bounds -fno-sanitize-recover=alignment,bounds \
  --param asan-instrumentation-with-call-threshold=0 --param asan-globals=0 --param asan-stack=0 \
  -include "$here/cuda.h" "$@" kernel.cu -x none "$here/libupsweep-cuda-emulator.so" -o module.so
