/* Entry point of trolley-media, the helper process for sound and gamepads. */
#include "base/text.h"
#include "media/helper/request_loop.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    text_init_locale();
    if (argc == 2 && text_equals(argv[1], TROLLEY_VERSION))
        return request_loop_run();
    fputs("trolley-media: Trolley " TROLLEY_VERSION
          " starts this sound and gamepad helper; do not run it directly\n",
          stderr);
    return 2;
}
