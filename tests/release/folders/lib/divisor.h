#define DIVISOR 3.0
