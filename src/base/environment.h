/* Declares environ, which <unistd.h> does only on Linux. */
#ifndef TROLLEY_BASE_ENVIRONMENT_H
#define TROLLEY_BASE_ENVIRONMENT_H

#include <unistd.h>

#ifndef __linux__
extern char **environ;
#endif

#endif
