/* Goes before a C or C++ solution, so that a run can choose what its unset variables hold.
 *
 * CLOVE_FILL is 256 * NUMBER + BYTE. The variable of that number, or every variable for 0, is
 * filled with BYTE, and the others with zeros. No header is included, since a solution may use any
 * name that it would declare. */

extern char* clove_getenv(const char*) __asm__("getenv");

__attribute__((unused)) static void clove_fill(long number, void* variable, unsigned long size) {
  static long setting = -1;
  if (setting < 0) {
    const char* digit = clove_getenv("CLOVE_FILL");
    for (setting = 0; digit && *digit; ++digit) setting = 10 * setting + (*digit - '0');
  }
  __builtin_memset(variable, setting < 256 || setting / 256 == number ? (int)(setting % 256) : 0,
                   size);
}

#ifdef __cplusplus
#define CLOVE_UNSET(number, name) \
  if (__is_trivial(__typeof__(name))) clove_fill(number, (void*)&name, sizeof name);
#else
#define CLOVE_UNSET(number, name) clove_fill(number, (void*)&name, sizeof name);
#endif
