/* Read before each of Chipmunk's files. On Linux the compiler makes one call to sincos of its sin
 * and cos, which the linker sends to src/physics. For Windows it does not, so this does. */
#include <math.h>

void __wrap_sincos(double radians, double *sine, double *cosine);

static inline double wrapped_part(double radians, int part)
{
    double parts[2];
    __wrap_sincos(radians, &parts[0], &parts[1]);
    return parts[part];
}

#define sin(radians) wrapped_part(radians, 0)
#define cos(radians) wrapped_part(radians, 1)
