/* Goes before a C or C++ program with probes in it. src/clue/trace/records.ts has the protocol.
   It includes only stdio.h, since other headers would take names that the program may use. */
#include <stdio.h>

#define LATIH_TEXT(x) #x
#define LATIH_QUOTE(x) LATIH_TEXT(x)
#define LATIH_SYMBOL(name) __asm__(LATIH_QUOTE(__USER_LABEL_PREFIX__) name)
#ifdef _WIN32
extern long latih_seek(int, long, int) LATIH_SYMBOL("_lseek");
#else
extern long latih_seek(int, long, int) LATIH_SYMBOL("lseek");
#endif
extern char *latih_getenv(const char *) LATIH_SYMBOL("getenv");

enum { LATIH_ITEMS = 24, LATIH_LETTERS = 60, LATIH_VALUES = 200, LATIH_BEAT = 4096, LATIH_UNSET = 0xFA };
typedef __SIZE_TYPE__ latih_size;
static long long latih_steps, latih_counts[LATIH_LINES], latih_lasts[LATIH_LINES];
static long latih_first, latih_from, latih_zeroes;
static int latih_shows, latih_kept, latih_used, latih_room;
static char latih_record[1 << 18];
static void latih_flush(void);

static void latih_byte(int byte) {
  if (latih_used < (int)sizeof latih_record - 1) latih_record[latih_used++] = (char)byte;
}
static void latih_put(const char *text) {
  while (*text) latih_byte(*text++);
}
static void latih_digits(unsigned long long number) {
  if (number > 9) latih_digits(number / 10);
  latih_byte('0' + (int)(number % 10));
}
static void latih_number(long long number) {
  latih_put(number < 0 ? ",-" : ",");
  latih_digits(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}
static void latih_begin(const char *kind, long long number) {
  latih_put("\1[\""), latih_put(kind), latih_put("\""), latih_number(number);
}
static void latih_end(void) {
  latih_put("]\n");
  fwrite(latih_record, 1, latih_used, stderr), fflush(stderr);
  latih_used = 0;
}
static long latih_setting(const char *name) {
  const char *digit = latih_getenv(name);
  long number = 0;
  while (digit && *digit) number = 10 * number + *digit++ - '0';
  return number;
}

static void latih_tell_counts(void) {
  int line;
  latih_begin("counts", latih_steps);
  for (line = 0; line < LATIH_LINES; line++)
    if (latih_counts[line])
      latih_put(",["), latih_digits(line), latih_number(latih_counts[line]), latih_number(latih_lasts[line]), latih_put("]");
  latih_end();
}

static void latih_at(int line) {
  if (!latih_steps++) {
    latih_first = latih_setting("LATIH_FIRST");
    latih_from = latih_setting("LATIH_FROM");
    latih_zeroes = latih_setting("LATIH_ZEROES");
  }
  latih_lasts[line] = latih_steps;
  latih_counts[line]++;
  if (!(latih_steps & (latih_steps - 1))) latih_tell_counts();
  if (latih_first && latih_steps % LATIH_BEAT == 0) latih_begin("beat", latih_steps), latih_end();
  latih_shows = latih_steps <= latih_first || (latih_from && latih_steps >= latih_from);
  if (latih_shows) latih_begin("at", line), latih_number(latih_steps), latih_end();
}

static int latih_keep(int result) {
  latih_kept = result;
  return latih_shows;
}

static void latih_step(int line, int result) {
  latih_flush(), fflush(stdout);
  latih_begin("step", line), latih_number(result), latih_number(latih_seek(1, 0, SEEK_CUR));
}
static void latih_name(const char *name) {
  latih_put(",\""), latih_put(name), latih_put("\"");
}
static void latih_variable(const char *name) {
  latih_name(name);
  latih_room = LATIH_VALUES;
}
static void latih_open(const char *kind, long long length) {
  latih_put(",[\""), latih_put(kind), latih_put("\""), latih_number(length);
}
static void latih_close(void) { latih_put("]"); }
static int latih_fits(latih_size index) { return index < LATIH_ITEMS && latih_room-- > 0; }

/* What has no value yet is filled with a pattern, by which it is known later. */
static void latih_unset(void *start, latih_size size, int is_array) {
  latih_size i;
  if (size > 1 << 16) size = 1 << 16;
  for (i = 0; i < size; i++) ((unsigned char *)start)[i] = latih_zeroes && !is_array ? 0 : LATIH_UNSET;
}
static int latih_is_unset(const void *start, latih_size size) {
  while (size > 0 && ((const unsigned char *)start)[size - 1] == LATIH_UNSET) size--;
  return size == 0;
}

static void latih_letters(const char *kind, const char *text, latih_size length) {
  latih_size i;
  latih_open(kind, length), latih_put(",\"");
  for (i = 0; i < length && i < LATIH_LETTERS; i++)
    latih_put("\\u00"), latih_byte("0123456789abcdef"[text[i] >> 4 & 15]), latih_byte("0123456789abcdef"[text[i] & 15]);
  latih_put("\"]");
}

/* A text that starts at index 1, or has a gap, is shown as an array instead. */
static int latih_string(const char *text, latih_size size) {
  latih_size length = 0;
  if (size > 1 && (!text[0] || latih_is_unset(text, 1)) && text[1] && !latih_is_unset(text + 1, 1)) return 0;
  while (length < size && length <= LATIH_LETTERS && text[length] && !latih_is_unset(text + length, 1)) length++;
  if (latih_is_unset(text, 1)) latih_name("?");
  else latih_letters("text", text, length);
  return 1;
}

/* The kind is one of: signed, unsigned, real, char, bool, and 0 for what cannot be shown. */
static void latih_scalar(const void *at, latih_size size, int kind) {
  char text[48];
  unsigned long long bits = 0;
  latih_size i;
  for (i = 0; i < size && i < 8; i++) bits |= (unsigned long long)((const unsigned char *)at)[i] << 8 * i;
  if (!kind) latih_put(",null");
  else if (latih_is_unset(at, size)) latih_name("?");
  else if (kind == 'c') latih_letters("char", (const char *)at, 1);
  else if (kind == 'b') latih_name(bits ? "true" : "false");
  else if (kind == 'r') {
    if (size == 4) sprintf(text, "%.7g", *(const float *)at);
    else sprintf(text, "%.15g", size == 8 ? *(const double *)at : (double)*(const long double *)at);
    latih_open("real", 1), latih_name(text), latih_close();
  } else {
    int is_negative = kind == 's' && bits >> (8 * size - 1);
    latih_put(is_negative ? ",\"-" : ",\"");
    latih_digits(is_negative ? (0 - bits) & (~0ULL >> (64 - 8 * size)) : bits), latih_put("\"");
  }
}

/* It takes an array whose length is a variable, as no template does. */
#define LATIH_ARRAY(x, i, show) if (!sizeof(x) || !LATIH_STRING(x)) { \
  latih_size i, latih_length = sizeof(x) ? sizeof(x) / sizeof((x)[0]) : 0; latih_open("array", latih_length); \
  for (i = 0; i < latih_length && latih_fits(i); i++) { show } latih_close(); }

#ifndef __cplusplus

/* The types are named here, before the program can say `#define int long long`. */
typedef struct { _Bool b; char c; unsigned char uc; unsigned short us; unsigned u; unsigned long ul; unsigned long long ull; } latih_types;
#define LATIH_IS(x, field) __builtin_types_compatible_p(__typeof__(x), __typeof__(((latih_types *)0)->field))
#define LATIH_KIND(x) (LATIH_IS(x, b) ? 'b' : LATIH_IS(x, c) ? 'c' : __builtin_classify_type(x) == 8 ? 'r' \
  : LATIH_IS(x, uc) || LATIH_IS(x, us) || LATIH_IS(x, u) || LATIH_IS(x, ul) || LATIH_IS(x, ull) ? 'u' \
  : __builtin_classify_type(x) == 1 && sizeof(x) <= 8 ? 's' : 0)
#define LATIH_SHOW(x) latih_scalar(&(x), sizeof(x), LATIH_KIND(x));
#define LATIH_STRING(x) (LATIH_IS((x)[0], c) && latih_string((const void *)(x), sizeof(x)))
#define LATIH_DECLARED(x, is_array) latih_unset((void *)&(x), sizeof(x), is_array);

#else

/* Of the ways to show a value, the one of the highest rank that its type allows is taken. */
template <int N> struct latih_rank : latih_rank<N - 1> {};
template <> struct latih_rank<0> {};
typedef latih_rank<9> latih_best;
template <class T> void latih_show(const T &, latih_rank<0>) { latih_put(",null"); }
template <class T> struct latih_kind {};
#define LATIH_KIND(type, letter) template <> struct latih_kind<type> { enum { kind = letter }; };
#define LATIH_KINDS(each) each(char, 'c') each(signed char, 's') each(unsigned char, 'u') \
  each(short, 's') each(unsigned short, 'u') each(int, 's') each(unsigned, 'u') each(long, 's') \
  each(unsigned long, 'u') each(long long, 's') each(unsigned long long, 'u') each(float, 'r') \
  each(double, 'r') each(long double, 'r') each(bool, 'b')
LATIH_KINDS(LATIH_KIND)
template <class T, int K = latih_kind<T>::kind> void latih_show(const T &x, latih_rank<8>) { latih_scalar(&x, sizeof x, K); }

inline bool latih_as_string(const void *, latih_size) { return false; }
inline bool latih_as_string(const char *x, latih_size size) { return latih_string(x, size); }
template <class T> void latih_array(const T *x, latih_size length) {
  if (length && latih_as_string(x, length)) return;
  latih_open("array", length);
  for (latih_size i = 0; i < length && latih_fits(i); i++) latih_show(x[i], latih_best());
  latih_close();
}
template <class T, latih_size N> void latih_show(const T (&x)[N], latih_rank<8>) { latih_array(x, N); }
template <class T> auto latih_show(const T &x, latih_rank<7>) -> decltype(x.latih_fields()) {
  latih_open("record", 0), x.latih_fields(), latih_close();
}
template <class T> auto latih_show(const T &x, latih_rank<6>) -> decltype(latih_letters("", x.c_str(), x.size())) {
  latih_letters("text", x.c_str(), x.size());
}
template <class T> auto latih_show(const T &x, latih_rank<6>) -> decltype(void(x.first), void(x.second)) {
  latih_open("tuple", 2), latih_show(x.first, latih_best()), latih_show(x.second, latih_best()), latih_close();
}
template <class T> void latih_items(const char *kind, const T &x) {
  latih_size i = 0;
  latih_open(kind, x.size());
  for (auto at = x.begin(); at != x.end() && latih_fits(i++); ++at)
    latih_show(static_cast<const typename T::value_type &>(*at), latih_best());
  latih_close();
}
template <class T, class = typename T::mapped_type> void latih_show(const T &x, latih_rank<5>) { latih_items("map", x); }
template <class T, class = typename T::key_type> void latih_show(const T &x, latih_rank<4>) { latih_items("set", x); }
template <class T, class = typename T::value_type>
auto latih_show(const T &x, latih_rank<3>) -> decltype(void(x.begin() != x.end()), void(x.size())) { latih_items("list", x); }
/* A stack or a queue keeps its items in a protected member. */
template <class T, class Items = typename T::container_type> void latih_show(const T &x, latih_rank<2>) {
  struct Opened : T { static const Items &of(const T &x) { return x.*&Opened::c; } };
  latih_items("list", Opened::of(x));
}

#define LATIH_SHOW(x) latih_show(x, latih_best());
#define LATIH_STRING(x) latih_as_string((x), sizeof(x))
#define LATIH_DECLARED(x, is_array) if (__is_trivial(__typeof__(x))) latih_unset((void *)&(x), sizeof(x), is_array);

#endif
