/* Fuzzes the tuning loader: any text either loads or is rejected with printable error messages. */
#include "base/alloc.h"
#include "fuzz/fuzzer.h"
#include "support/fixture.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Label path;
    if (!*path.text) {
        text_init_locale();
        path = fixture_join_path(fixture_create_directory(), "fuzz.ini");
    }
    FILE *stream = check_allocation(fopen(path.text, "w"));
    fwrite(data, 1, size, stream);
    fclose(stream);
    Tuning *tuning =
        tuning_load(&(ConfigSources){.explicit_file = path.text}, fixture_get_assets());
    const ErrorList *errors = &tuning->config.errors;
    for (int i = 0; i < min_int(errors->count, MAX_STORED_ERRORS); i++)
        if (!text_is_printable(errors->messages[i]))
            abort();
    if (errors->count == 0)
        tuning_has_changed_rules(tuning, MODE_MALL, &(RaceSetup){});
    tuning_free(tuning);
    return 0;
}
