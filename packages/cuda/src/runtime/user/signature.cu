// Follows a user's source, so that the compiler itself checks the declared parameters against the kernel's.
namespace upsweep_signature {

// 'i', 'u' or 'f' for a number, and 0 for anything else.
template <class T> struct Family { enum { value = 0 }; };
template <class T> struct Family<const T> : Family<T> {};
template <class T> struct Family<volatile T> : Family<T> {};
template <class T> struct Family<const volatile T> : Family<T> {};
#define UPSWEEP_FAMILY(T, letter) template <> struct Family<T> { enum { value = letter, bytes = sizeof(T) }; };
#define UPSWEEP_INTEGERS(T) UPSWEEP_FAMILY(signed T, 'i') UPSWEEP_FAMILY(unsigned T, 'u')
UPSWEEP_INTEGERS(char)
UPSWEEP_INTEGERS(short)
UPSWEEP_INTEGERS(int)
UPSWEEP_INTEGERS(long)
UPSWEEP_INTEGERS(long long)
UPSWEEP_FAMILY(float, 'f')
UPSWEEP_FAMILY(double, 'f')

template <class T, int family, int bytes, int found = Family<T>::value>
struct IsScalar { enum { value = found == family && int(Family<T>::bytes) == bytes }; };
template <class T, int family, int bytes>
struct IsScalar<T, family, bytes, 0> { enum { value = false }; };

// A pointer to vectors, to records, to `char` or to `void` may stand for any array.
template <class T, int family, int bytes> struct IsArray { enum { value = false }; };
template <class T, int family, int bytes>
struct IsArray<T*, family, bytes> { enum { value = Family<T>::value == 0 || IsScalar<T, family, bytes>::value }; };

template <int index, class... Types> struct At { using Type = void; };
template <int index, class First, class... Rest> struct At<index, First, Rest...> : At<index - 1, Rest...> {};
template <class First, class... Rest> struct At<0, First, Rest...> { using Type = First; };

template <class Pointer> struct Signature;
template <class... Parameters>
struct Signature<void (*)(Parameters...)> {
  enum { count = sizeof...(Parameters) };
  template <int index> using Parameter = typename At<index, Parameters...>::Type;
};

}  // namespace upsweep_signature
